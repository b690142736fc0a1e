"""The limits that a sentence puts on what it says, as written and parsed into fields."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from builder.extract.prose.text import Text, overlap
from builder.extract.prose.wording.loading import any_entry, word, wording
from kgqa.claims import Qualifiers
from kgqa.documents import Span
from kgqa.names import fold, language_of

FIELDS = ("population", "stage", "biomarker", "line", "prior", "window", "range", "exception")
SEPARATOR = "; "
_WORD = re.compile(r"[a-z]+|[\d.]+|[^\s,;:()-]")


class Condition(NamedTuple):
    text: str
    at: Span


@cache
def _patterns(chinese: bool) -> list[re.Pattern[str]]:
    return [any_entry((entry,)) for entry in wording().words["condition"] if (language_of(entry) == "zh") == chinese]


def find_conditions(text: Text) -> list[Condition]:
    """In reading order. Conditions that overlap are one."""
    spans: list[Span] = []
    for pattern in _patterns(text.chinese):
        for found in pattern.finditer(text.folded):
            at = found.span("kept")
            if not word("empty_condition").fullmatch(text.folded, *at):
                touching = [span for span in spans if overlap(span, at)]
                spans = [span for span in spans if span not in touching]
                spans.append((min(span[0] for span in (at, *touching)), max(span[1] for span in (at, *touching))))
    return [Condition(text.written[start:end].strip(" ,.，"), (start, end)) for start, end in sorted(spans)]


def _is_superseded(index: int, conditions: Sequence[str]) -> bool:
    """Another says all that this one does, or this is a heading's line of treatment and a nearer one follows."""
    folded = [fold(condition) for condition in conditions]
    if word("line").fullmatch(folded[index]) and any(word("line").search(later) for later in folded[index + 1 :]):
        return True
    words = [set(_WORD.findall(word("condition_filler").sub(" ", condition))) for condition in folded]
    return any(
        words[index] < other or (words[index] == other and position > index)
        for position, other in enumerate(words)
        if position != index
    )


def condition_fields(conditions: Iterable[str]) -> Qualifiers:
    """`condition` holds them all, each once; the other fields hold the parts that could be told apart."""
    distinct = list({fold(condition): condition for condition in conditions if condition}.values())
    kept = [condition for index, condition in enumerate(distinct) if not _is_superseded(index, distinct)]
    if not kept:
        return {}
    written = SEPARATOR.join(kept)
    folded = fold(written)
    qualifiers = {"condition": written}
    for name in FIELDS:
        # "Except in children" names no population that the statement is for.
        matches = word(name).finditer(folded)
        excepted = [] if name == "exception" else [found.span() for found in word("exception").finditer(folded)]
        parts = [written[slice(*m.span())].strip() for m in matches if not any(overlap(m.span(), e) for e in excepted)]
        if parts:
            qualifiers[name] = SEPARATOR.join({fold(part): part for part in parts}.values())
    return qualifiers
