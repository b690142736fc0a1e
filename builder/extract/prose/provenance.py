"""A prose claim's `extractor` field says how it was read. The checks, and a verifier trained later, rely on it."""

import re
from typing import NamedTuple

MODEL = "model"
NEARBY = "near-"
REGIMEN = "regimen"  # a member of a regimen that another claim speaks of
_FORM = re.compile(r"prose/([\w-]+) under (\w+) \((\w+), (\w+)\) ([\d.]+)")


class Provenance(NamedTuple):
    source: str  # a rule's name, or MODEL
    section: str  # the role of the nearest heading that has one
    head: str  # see names.Origin
    tail: str
    confidence: float  # the model's; 0 where it did not read this

    def __str__(self) -> str:
        return f"prose/{self.source} under {self.section} ({self.head}, {self.tail}) {self.confidence:.2f}"


def is_guess(source: str) -> bool:
    return source == MODEL or source.startswith(NEARBY)


def provenance_of(extractor: str) -> Provenance | None:
    """None for a claim that was not read from prose."""
    found = _FORM.fullmatch(extractor)
    return Provenance(found[1], found[2], found[3], found[4], float(found[5])) if found else None
