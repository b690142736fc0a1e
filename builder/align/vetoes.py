"""Reasons why two names cannot be one thing, however alike they look."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

from builder.align.similarity import jaccard
from kgqa.datafiles import DataModel, load_data
from kgqa.names import fold, is_abbreviation, name_key

LOOK_ALIKE = 0.5
_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_LETTER = re.compile(
    r"(?<![a-z'])[a-h](?![a-z.'])|(?<![a-z'])[kt](?![a-z.'])|[甲乙丙丁戊](?=型|肝|流)|[αβγδ]|\b(?:alpha|beta|gamma)\b"
)
_LETTER_NAMES = dict(zip("甲乙丙丁戊αβγδ", [*"abcde", "alpha", "beta", "gamma", "delta"], strict=True))


class Vetoes(DataModel):
    dimensions: dict[str, dict[str, re.Pattern[str]]]
    never_added: tuple[str, ...]
    narrowing: tuple[str, ...]


@cache
def _vetoes() -> Vetoes:
    return load_data(Path(__file__).with_name("vetoes.yaml"), Vetoes)


@lru_cache(maxsize=1 << 16)
def _marks(name: str) -> dict[str, frozenset[str]]:
    """The values that the name carries, by dimension."""
    folded = fold(name)
    marks = {
        dimension: [value for value, cue in cues.items() if cue.search(folded)]
        for dimension, cues in _vetoes().dimensions.items()
    }
    marks["number"] = _NUMBER.findall(name_key(name))
    marks["letter"] = [_LETTER_NAMES.get(letter, letter) for letter in _LETTER.findall(folded)]
    return {dimension: frozenset(values) for dimension, values in marks.items() if values}


def opposition(first: str, second: str) -> str | None:
    """The dimension in which each name says something that the other does not: left and right, type 1 and type 2."""
    ours, theirs = _marks(first), _marks(second)
    shared = (dimension for dimension in ours if dimension in theirs)
    return next((d for d in shared if ours[d] - theirs[d] and theirs[d] - ours[d]), None)


def difference(first: str, second: str) -> str | None:
    """The first dimension in which the names do not say exactly the same."""
    ours, theirs = _marks(first), _marks(second)
    return next((dimension for dimension in ours | theirs if ours.get(dimension) != theirs.get(dimension)), None)


def veto(first: str, second: str) -> str | None:
    """Why a statement that these are synonyms is not believed. Names that look nothing alike, such as a brand and its
    generic name, may well differ in cues."""
    if dimension := opposition(first, second):
        return dimension
    ours, theirs = name_key(first), name_key(second)
    return (
        difference(first, second) if ours in theirs or theirs in ours or jaccard(ours, theirs) >= LOOK_ALIKE else None
    )


def synonym_veto(name: str, alias: str) -> str | None:
    """An abbreviation drops most of what its name says, so only a contradiction counts against it."""
    return opposition(name, alias) if is_abbreviation(alias) else veto(name, alias)


def added_to_all(alias: str, names: Sequence[str]) -> str | None:
    """A dimension that the alias speaks of, and none of a thing's known names does."""
    added = (d for d in _marks(alias) if d in _vetoes().narrowing and not any(d in _marks(name) for name in names))
    return next(added, None)


def coding_veto(name: str, term: str) -> str | None:
    """Why `name` cannot be a case of `term`."""
    ours, theirs = _marks(name), _marks(term)
    if "negation" in ours and "negation" not in theirs and _negates(name, term):
        return "negation"
    added = (d for d in _vetoes().never_added if theirs.get(d, frozenset()) - ours.get(d, frozenset()))
    return opposition(name, term) or next(added, None)


def _negates(name: str, term: str) -> bool:
    """Whether a negation in the name stands right before words of the term: 非小细胞肺癌 against 小细胞癌."""
    folded, term_key = fold(name), name_key(term)
    cues = (match for cue in _vetoes().dimensions["negation"].values() for match in cue.finditer(folded))
    negated = (name_key(folded[match.end() :]) for match in cues)
    return any(rest[: 4 if rest.isascii() else 2] in term_key for rest in negated if rest)
