"""A prose claim's `extractor` field says which rule read it and what vouches for its names."""

import re
from typing import NamedTuple

MODEL = "model"
_FORM = re.compile(r"prose/([\w-]+) \((\w+), (\w+)\)")


class Provenance(NamedTuple):
    source: str  # a rule's name, or MODEL
    head: str  # see names.Origin
    tail: str

    def __str__(self) -> str:
        return f"prose/{self.source} ({self.head}, {self.tail})"


def provenance_of(extractor: str) -> Provenance | None:
    """None for a claim that was not read from prose."""
    found = _FORM.fullmatch(extractor)
    return Provenance(*found.groups()) if found else None
