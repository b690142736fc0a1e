"""Joins tokens into the names that the herb table does not hold: formulas, and herbs outside it."""

import re
from itertools import groupby, pairwise

from kgqa.names import fold
from kgqa.prescriptions.herbs import resolve
from kgqa.prescriptions.tokens import Token
from kgqa.prescriptions.wording import wording

LONGEST_JOINED_HERB = 5
SHORTEST_FORMULA = 3
_SPOILT_DOSE = re.compile(r"[^一-龥]{1,4}[克钱两枚片个]?")
_NAME_PARTS = ("herb", "unknown")
# 桂枝去芍药加附子汤 is one name.
_FORMULA_PARTS = (*_NAME_PARTS, "add", "remove", "note")


def join_names(tokens: list[Token], text: str) -> list[Token]:
    """A known name inside a longer one is not that herb: 土人参 is no 人参, and 桂枝汤 is no 桂枝."""
    if all(token.kind not in ("unknown", "formula_end") for token in tokens):
        return tokens
    joined: list[Token] = []
    run: list[Token] = []
    tokens = _with_further_parts(tokens, text)
    for token in _with_stray_characters(_with_formulas(_with_whole_names(tokens, text)), text):
        # What stands in place of a dose (法半夏0克) is no part of a name.
        apart = token.kind not in _NAME_PARTS or _SPOILT_DOSE.fullmatch(text, token.start, token.end)
        if run and (apart or not _touching(run[-1], token, text)):
            joined += _join_run(run)
            run = []
        (joined if apart else run).append(token)
    return joined + _join_run(run)


def _touching(first: Token, second: Token, text: str) -> bool:
    """A line may end within a name."""
    cut_off = any(token.kind == "unknown" and token.end - token.start == 1 for token in (first, second))
    return first.end == second.start or (
        cut_off and first.kind == second.kind and "\n" in text[first.end : second.start]
    )


def _with_further_parts(tokens: list[Token], text: str) -> list[Token]:
    """瓜蒌皮、仁各10g and 桑枝叶各10g name a second part of one plant."""
    result = list(tokens)
    for index, token in enumerate(tokens[1:-1], 1):
        part = text[token.start : token.end]
        if token.kind == "unknown" and len(part) == 1 and tokens[index + 1].kind == "each":
            herb = tokens[max(index - 1 - (tokens[index - 1].kind == "comma"), 0)]
            name = fold(text[herb.start : herb.end])
            if herb.kind == "herb" and (naming := resolve(name[:-1] + fold(part))):
                result[index] = Token("herb", token.start, token.end, naming)
    return result


def _with_whole_names(tokens: list[Token], text: str) -> list[Token]:
    """雪上一枝蒿 between two commas is one name, although it holds what looks like a dose."""
    result: list[Token] = []
    for _, group in groupby(tokens, lambda token: token.kind in ("comma", "stop", "bracket")):
        clause = list(group)
        name = clause[:-1] if clause[-1].kind == "dose" else clause
        kinds = [token.kind for token in name]
        written = text[name[0].start : name[-1].end] if name else ""
        if (
            "unknown" in kinds
            and written.isalpha()
            and len(written) <= LONGEST_JOINED_HERB
            and kinds[0] not in ("add", "remove")
            and set(kinds) <= {"unknown", "dose", "note", "add", "filler"}
        ):
            clause[: len(name)] = [Token("unknown", name[0].start, name[-1].end)]
        result += clause
    return result


def _with_formulas(tokens: list[Token]) -> list[Token]:
    result: list[Token] = []
    for index, token in enumerate(tokens):
        if token.kind != "formula_end":
            result.append(token)
            continue
        first, edge = len(result), token.start
        while first and result[first - 1].kind in _FORMULA_PARTS and result[first - 1].end == edge:
            first -= 1
            edge = result[first].start
        while first < len(result) and result[first].kind in ("add", "remove"):
            first += 1
        following = tokens[index + 1] if index + 1 < len(tokens) else None
        inside_a_name = following and following.kind == "unknown" and following.end - token.end == 1
        if first == len(result) or inside_a_name or token.end - result[first].start < SHORTEST_FORMULA:
            result.append(token._replace(kind="unknown"))
        else:
            result[first:] = [Token("formula", result[first].start, token.end)]
    return result


def _with_stray_characters(tokens: list[Token], text: str) -> list[Token]:
    """合欢米 and 炒某药 begin with what would be a word of its own before a known herb."""
    result = list(tokens)
    for index, (token, following) in enumerate(pairwise(tokens)):
        written = text[token.start : token.end]
        if token.end != following.start or following.kind != "unknown":
            continue
        lone = token.kind in ("filler", "note") and len(written) == 1 and written.isalpha()
        if lone or written in wording().never_in_names:
            result[index] = token._replace(kind="unknown")
    return result


def _join_run(run: list[Token]) -> list[Token]:
    if all(token.kind == "herb" for token in run):
        return run
    if run[-1].end - run[0].start <= LONGEST_JOINED_HERB:
        return [Token("unknown", run[0].start, run[-1].end)]
    joined: list[Token] = []
    for index, token in enumerate(run):
        previous = joined[-1] if joined else None
        stray_before = previous and previous.kind == "unknown" and previous.end - previous.start == 1
        stray_last = token.kind == "unknown" and token.end - token.start == 1 and index == len(run) - 1
        if previous and (stray_before or stray_last or previous.kind == token.kind == "unknown"):
            joined[-1] = Token("unknown", previous.start, token.end)
        else:
            joined.append(token)
    return joined
