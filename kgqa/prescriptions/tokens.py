"""Cuts a prescription into herbs, doses and notes.

Run-together text has many readings (桔梗一钱半夏二钱, 三七三钱), so the cheapest whole reading is chosen, not the
longest first word.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Literal, NamedTuple, cast

from kgqa.names import any_of, fold
from kgqa.prescriptions.doses import DOSE_STARTS, Dose, read_dose, read_number
from kgqa.prescriptions.herbs import Naming, resolve, resolve_misprint
from kgqa.prescriptions.wording import wording

Kind = Literal[
    "herb", "unknown", "formula", "dose", "each", "note", "bracket", "comma", "stop",
    "vague", "instruction", "filler", "previous", "add", "remove", "change", "swap", "formula_end",
]  # fmt: skip

LONGEST_WORD, LONGEST_MISPRINTED = 12, 5
# What a reading pays for each word. A herb costs 1, so two herbs are preferred to one with two prefixes.
_COSTS = {"unknown": 3, "formula_end": 2, "filler": 0.95, "note": 0.9, "add": 0.5, "remove": 0.5, "each": 0.5}
_MISPRINT = 2.9
_AFFIX, _INNER_SPACE, _INNER_LINE_BREAK, _NO_UNIT = 0.6, 0.5, 0.2, 0.1

_PIECES = re.compile(
    r"(?P<bracket>[(\[【〔][^()\[\]【】〔〕]*[)\]】〕])|(?P<stop>[。;!?])|(?P<comma>[,、·()\[\]【】〔〕])"
    r"|[^()\[\]【】〔〕。;!?,、·]+"
)
# Scans print 1O克 and l5克.
_MISPRINTED = re.compile(r"(?<![a-z0-9.])[0-9oli.]{1,5}(?=\s?(?:[克片枚个条撮]|g(?![a-z])))")
_DIGIT = re.compile("[0-9oli]")
DECIMAL_STOP = re.compile(r"(?<=[0-9０-９])。(?=[0-9０-９]\s?[克gｇ])")
_PARTED_NUMBER = re.compile(r"(?<=[一-龥])([1-9]) (0)([克g])")  # 地黄1 0克; 1 5克 may have lost a point
_PARTED_WORD = re.compile(r"[两十一二三四五六七八九]\s")
_REPEATS = re.compile(r"(?<=[克g]) ?[*×x] ?[0-9]{1,2}(?![0-9剂付副帖贴天日d])")  # 黄芪30g*7, on a pharmacy's slip
_NUMBERING = re.compile(r"(?<![^\s,;、])(?:[0-9]{1,2}[.、)]|\([0-9]{1,2}\))(?= ?[一-龥])")
_DIGIT_LOOKALIKES = str.maketrans("oli", "011")
_LATIN_NAME = re.compile(r"[a-z]{2,}(?:[ '-]+[a-z]+)*")


class Token(NamedTuple):
    kind: Kind
    start: int
    end: int
    naming: Naming | None = None
    dose: Dose | None = None


@cache
def _word_kinds() -> re.Pattern[str]:
    words = wording()
    patterns = {kind: [pattern.pattern for pattern in listed] for kind, listed in words.patterns.items()}
    patterns["note"].append(any_of(words.processing.keys() - words.prefix_only))
    patterns["each"] = ["各用?|each"]
    order = sorted(patterns, key=lambda kind: kind != "previous")
    return re.compile("|".join(f"(?P<{kind}>{'|'.join(patterns[kind])})" for kind in order))


@cache
def _split_compounds() -> re.Pattern[str]:
    """The 、 of 赤、白芍. A first character that could be an ingredient (桃、杏仁) needs 各 to show that it is not."""
    words = wording()
    cuts = (
        f"(?<={name[0]})、(?={name[1:]}{'' if name[0] in words.never_alone else '.{0,8}各'})"
        for name in words.compounds
        if len(name) > 2
    )
    return re.compile(f"(?=、)(?:{'|'.join(cuts)})")


def _repaired(text: str) -> str:
    """Folded, and of the same length."""
    folded = fold(text)
    if not _DIGIT.search(folded):
        return folded
    folded = _MISPRINTED.sub(lambda match: match[0].translate(_DIGIT_LOOKALIKES), DECIMAL_STOP.sub(".", folded))
    folded = _PARTED_NUMBER.sub(r"\1\2\3 ", folded)
    for idle in (_REPEATS, _NUMBERING) if _NUMBERING.match(folded.lstrip()) else (_REPEATS,):
        folded = idle.sub(lambda match: " " * len(match[0]), folded)
    return folded


def tokenize(text: str) -> list[Token]:
    folded = _repaired(text)
    # 大黄、赤、白芍 has a compound, and 紫苏、子叶 has none: its first character must stand alone.
    folded = _split_compounds().sub(lambda cut: "、" if _ends_herb(folded, cut.start()) else "\n", folded)
    tokens: list[Token] = []
    position = 0
    while piece := _PIECES.match(folded, position):
        start, position = piece.span()
        if piece.lastgroup == "bracket" and not (tokens and _annotates(piece[0], tokens[-1])):
            position = start + 1  # It follows no herb, so it may hold a list: 玉屏风散（黄芪30g…）.
        elif piece.lastgroup:
            tokens.append(Token(cast(Kind, piece.lastgroup), start, position))
        else:
            tokens += (Token(kind, start + a, start + b, *rest) for kind, a, b, *rest in _cheapest(piece[0]))  # type: ignore[arg-type]
    return tokens


_ANNOTATED = frozenset(("herb", "unknown", "dose", "vague", "note", "bracket"))


def _annotates(bracket: str, before: Token) -> bool:
    if before.kind == "formula_end":
        return all(token.kind != "herb" for token in tokenize(bracket[1:-1]))
    return before.kind in _ANNOTATED


def _ends_herb(folded: str, end: int) -> bool:
    return any(resolve(folded[max(end - size, 0) : end]) for size in (2, 3, 4))


@lru_cache(maxsize=1 << 15)
def _cheapest(chunk: str) -> tuple[Token, ...]:
    places = [index for index, character in enumerate(chunk) if not character.isspace()]
    compact = "".join(chunk[index] for index in places)
    best: list[tuple[float, int, Token | None]] = [(0.0, 0, None)]
    best += [(float("inf"), 0, None)] * len(compact)
    for first in range(len(compact)):
        for last, cost, token in _words_at(chunk, compact, places, first):
            if best[first][0] + cost < best[last][0]:
                best[last] = best[first][0] + cost, first, token
    tokens: list[Token] = []
    _, first, word = best[-1]
    while word:
        if tokens and word.kind == tokens[-1].kind == "unknown" and word.end == tokens[-1].start:
            word = word._replace(end=tokens.pop().end)
        tokens.append(word)
        _, first, word = best[first]
    return tuple(reversed(tokens))


def _words_at(chunk: str, compact: str, places: list[int], first: int) -> Iterator[tuple[int, float, Token]]:
    """Every word that starts at `compact[first]`: where it ends there, its cost and its token."""
    start = places[first]
    yield first + 1, _COSTS["unknown"], Token("unknown", start, start + 1)
    if latin := _LATIN_NAME.match(chunk, start, start + 60):
        naming = resolve(name := latin[0].replace(" ", ""))
        token = Token("herb" if naming else "unknown", start, latin.end(), naming)
        yield first + len(name), 1 if naming else _COSTS["unknown"], token
    for last in range(first + 1, min(first + LONGEST_WORD, len(compact)) + 1):
        word, end = compact[first:last], places[last - 1] + 1
        written = chunk[start:end]
        if _cuts_a_run(chunk, start) or _cuts_a_run(chunk, end) or re.search(r"[0-9]\s+(?:[1-9]|0\.)", written):
            continue
        gaps = 0.0 if len(written) == len(word) else _INNER_LINE_BREAK if "\n" in written else _INNER_SPACE
        if naming := resolve(word):
            # The 油 of "猪板油 蜂蜜" says nothing of the next herb.
            if naming.affixes and gaps == _INNER_SPACE and chunk[start - 1 : start].isalpha():
                continue
            yield last, 1 + _AFFIX * naming.affixes + gaps, Token("herb", start, end, naming)
        elif len(word) <= LONGEST_MISPRINTED and (naming := resolve_misprint(word)):
            yield last, _MISPRINT + _AFFIX * naming.affixes + gaps, Token("herb", start, end, naming)
        elif word in wording().single_characters and _before_a_dose(compact, last):
            name = wording().single_characters[word]
            yield last, 2, Token("herb", start, end, resolve(name) or Naming(((name, ()),)))
        if word[0] in DOSE_STARTS and (dose := read_dose(word)):
            yield last, 1 + gaps / 5 + _NO_UNIT * (dose.unit is None), Token("dose", start, end, dose=dose)
        elif compact[first - 1 : first] == "各" and word in "一二三四五六七八九十" and len(word) == 1:
            yield last, 2, Token("dose", start, end, dose=Dose(read_number(word)))  # 姜枣各二
        # 一两 日一剂 holds no "two days".
        if (match := _word_kinds().fullmatch(compact, first, last)) and not _PARTED_WORD.search(written):
            kind = cast(Kind, match.lastgroup)
            yield last, _COSTS.get(kind, 1) + gaps, Token(kind, start, end)


def _before_a_dose(compact: str, place: int) -> bool:
    return compact[place : place + 1] in DOSE_STARTS or compact.startswith(("少许", "适量"), place)


def _cuts_a_run(chunk: str, position: int) -> bool:
    """Whether `position` lies inside a number or inside a Latin word."""
    pair = chunk[position - 1 : position + 1] if position else ""
    return len(pair) == 2 and pair.isascii() and (pair.isdigit() or pair.isalpha())
