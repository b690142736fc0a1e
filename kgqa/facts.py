"""What is published: Concepts, and the Facts about them with their Evidence."""

from dataclasses import dataclass
from typing import Any

from kgqa.claims import Qualifiers
from kgqa.documents import Span
from kgqa.schema import Language


@dataclass(frozen=True, slots=True)
class Concept:
    """The names of one thing, of one type."""

    id: str
    type: str
    name: str  # the preferred one among those that the sources wrote
    en: str = ""
    zh: str = ""
    aliases: tuple[str, ...] = ()
    codes: tuple[str, ...] = ()
    reasons: tuple[str, ...] = ()  # why its names were merged

    def name_in(self, language: Language) -> str:
        return (self.en if language == "en" else self.zh) or self.name


@dataclass(slots=True)
class Evidence:
    source: str  # the file name, or as much of the path as tells it from the other sources
    page: int | None
    line: int
    start: int
    end: int
    quote: str
    title: str = ""
    year: int | None = None
    claim: str | None = None  # None for a search hit
    head_span: Span | None = None
    tail_span: Span | None = None

    def to_json(self) -> dict[str, Any]:
        return {
            "source": self.source,
            "page": self.page,
            "line": self.line,
            "start": self.start,
            "end": self.end,
            "quote": self.quote,
            "title": self.title,
            "year": self.year,
            "claim": self.claim,
        }


@dataclass(slots=True)
class Fact:
    """The claims that say the same of the same concepts under the same qualifiers."""

    id: str
    head: Concept
    relation: str
    tail: Concept
    negated: bool
    qualifiers: Qualifiers
    confidence: float
    evidence: list[Evidence]
    reason: str = ""  # why it is not published

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "head": self.head.name,
            "head_type": self.head.type,
            "relation": self.relation,
            "tail": self.tail.name,
            "tail_type": self.tail.type,
            "negated": self.negated,
            "qualifiers": self.qualifiers,
            "confidence": round(self.confidence, 3),
            "evidence": [evidence.to_json() for evidence in self.evidence],
        } | ({"reason": self.reason} if self.reason else {})
