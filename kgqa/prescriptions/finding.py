"""Finds herb lists in running text."""

import re
from collections.abc import Iterator

from kgqa.documents import Span
from kgqa.prescriptions.tokens import Token, tokenize
from kgqa.prescriptions.words import join_names

LONGEST_UNLISTED_HERB = 6
_SENTENCE = re.compile(r"[^。！？!?]+")
_DOSE_LIKE = re.compile(
    r"[0-9０-９lO]\s*[克gGｇ]|[一二三四五六七八九十半两贰叁0-9][钱錢两兩分枚升]|[钱錢]半|[^\W\d]\d{1,2}\s"
)
_WITHIN_A_LIST = frozenset(("herb", "dose", "vague", "each", "note", "bracket", "comma", "stop", "filler"))


def find_prescriptions(text: str) -> list[Span]:
    """Runs of herbs in which at least two known ones have doses."""
    return [
        (sentence.start() + start, sentence.start() + end)
        for sentence in _SENTENCE.finditer(text)
        if _DOSE_LIKE.search(sentence[0])
        for start, end in _lists(sentence[0])
    ]


def _lists(sentence: str) -> Iterator[Span]:
    tokens = join_names(tokenize(sentence), sentence)
    run: list[Token] = []
    for index, token in enumerate(tokens):
        if token.kind in _WITHIN_A_LIST or (_is_dosed_name(tokens, index) and (run or _starts_clause(tokens, index))):
            run.append(token)
        else:
            yield from _as_list(run)
            run = []
    yield from _as_list(run)


def _starts_clause(tokens: list[Token], index: int) -> bool:
    return not index or tokens[index - 1].end < tokens[index].start


def _is_dosed_name(tokens: list[Token], index: int) -> bool:
    token = tokens[index]
    following = [other for other in tokens[index + 1 : index + 4] if other.kind not in ("bracket", "each", "note")]
    short = token.kind == "formula" or (token.kind == "unknown" and token.end - token.start <= LONGEST_UNLISTED_HERB)
    return short and bool(following) and following[0].kind in ("dose", "vague")


def _as_list(run: list[Token]) -> Iterator[Span]:
    names = [token for token in run if token.kind in ("herb", "unknown", "formula")]
    doses = [token for token in run if token.kind == "dose"]
    known = sum(token.kind == "herb" for token in names)
    if known > 1 and (len(doses) > 1 or (doses and any(token.kind == "each" for token in run))):
        last = max(token.end for token in run if token.kind in ("herb", "dose", "vague", "note", "bracket"))
        yield names[0].start, last
