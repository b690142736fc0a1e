"""Finds herb lists, and changes to them, in running text."""

import re
from collections.abc import Iterator

from kgqa.documents import Span
from kgqa.prescriptions.tokens import DECIMAL_STOP, Token, tokenize
from kgqa.prescriptions.words import join_names

LONGEST_UNLISTED_HERB = 7
LEAST_HERBS_WITHOUT_DOSES = 5
_SENTENCE = re.compile(rf"(?:[^。！？!?|]|{DECIMAL_STOP.pattern})+")
# Cutting text into tokens is slow, and most sentences can be passed over at a glance.
_WORTH_READING = re.compile(
    r"[0-9０-９lO]\s*[克gGｇ]|[一二三四五六七八九十半两贰叁0-9][钱錢两兩分枚升]|[钱錢]半|[^\W\d]\d{1,2}[\s，、]|[上前原守]方"
    r"|甘草|茯苓|半夏|[白赤]芍|当归|[黄山][芪芩连药]|陈皮|[白苍]术"
)
_DOSED = re.compile("[0-9一二三四五六七八九十半][克g钱錢两兩分]")
_NAMES = ("herb", "unknown", "formula")
_WITHIN_A_LIST = frozenset(
    ("herb", "dose", "vague", "each", "note", "bracket", "comma", "stop", "filler", "add", "remove", "change", "swap")
)


def find_prescriptions(text: str) -> list[Span]:
    """Runs of herbs with doses, long runs without, and changes to 上方."""
    return [
        (sentence.start() + start, sentence.start() + end)
        for sentence in _SENTENCE.finditer(text)
        if _WORTH_READING.search(sentence[0])
        for start, end in _lists(sentence[0])
    ]


def _lists(sentence: str) -> Iterator[Span]:
    tokens = join_names(tokenize(sentence), sentence)
    run: list[Token] = []
    for index, token in enumerate(tokens):
        if token.kind in _WITHIN_A_LIST or _belongs(tokens, index, run):
            run.append(token)
        else:
            yield from _as_list(run, sentence)
            run = [token] if token.kind == "previous" else []
    yield from _as_list(run, sentence)


def _belongs(tokens: list[Token], index: int, run: list[Token]) -> bool:
    """An unlisted name with a dose, or a smudge between two herbs, does not end a list."""
    token = tokens[index]
    if token.kind not in _NAMES or token.end - token.start > LONGEST_UNLISTED_HERB:
        return False
    following = [other.kind for other in tokens[index + 1 : index + 6] if other.kind not in ("bracket", "each", "note")]
    listing = any(other.kind == "herb" for other in run[-6:])
    if following[:1] in (["dose"], ["vague"]):
        return listing or "herb" in following[1:3]
    return listing and token.kind == "unknown" and "herb" in following[:2] and run[-1].kind != "comma"


def _as_list(run: list[Token], sentence: str) -> Iterator[Span]:
    kinds = [token.kind for token in run]
    herbs, doses = (
        kinds.count("herb"),
        kinds.count("dose")
        + sum(token.kind == "bracket" and bool(_DOSED.search(sentence, token.start, token.end)) for token in run),
    )
    changes = kinds[:1] == ["previous"] and herbs and bool({"add", "remove", "change", "swap"} & set(kinds))
    dosed = herbs > 1 and (doses > 1 or (doses and "each" in kinds))
    if changes or dosed or herbs >= LEAST_HERBS_WITHOUT_DOSES:
        first = next(token for token in run if token.kind in (*_NAMES, "previous", "add", "remove"))
        last = max(token.end for token in run if token.kind in ("herb", "dose", "vague", "note", "bracket"))
        yield first.start, last
