"""What a question gets."""

from dataclasses import dataclass, field
from typing import Any, Literal

from kgqa.answer.entries import tabled_name
from kgqa.answer.lines import Line
from kgqa.answer.voice import name_for
from kgqa.facts import Concept, Evidence, Fact
from kgqa.names import language_of
from kgqa.parse.situation import Applies
from kgqa.schema import Language

AnswerStatus = Literal["answered", "not_found", "clarify"]
Route = Literal["template", "llm", "none"]

# unknown: the sources give that use, but are silent about the stated patient.
Verdict = Literal["yes", "no", "mixed", "unknown"]


@dataclass(slots=True)
class Item:
    """One thing in an answer, with the facts that put it there."""

    name: str
    type: str
    aliases: list[str] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    applies: Applies = "yes"  # to the stated patient
    notes: list[str] = field(default_factory=list)  # why it is ruled out, what it inherits, whom it is given with
    related: list[Fact] = field(default_factory=list)  # its doses, warnings and regimens, and what contradicts it
    concept: Concept | None = None  # None for a value that a query computed
    grounds: dict[str, list[Fact]] = field(default_factory=dict)  # the facts that a note rests on

    @classmethod
    def of(cls, concept: Concept, facts: list[Fact], language: Language) -> "Item":
        name, tabled = name_for(concept, language), tabled_name(concept, facts)
        if tabled and language_of(tabled) == language_of(name):
            name = tabled
        names = dict.fromkeys((concept.name, concept.en, concept.zh, *concept.aliases))
        return cls(name, concept.type, [other for other in names if other and other != name], facts, concept=concept)

    def to_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "type": self.type,
            "aliases": self.aliases,
            "applies": self.applies,
            "facts": [fact.to_json() for fact in self.facts],
            "notes": self.notes,
            "related": [fact.to_json() for fact in self.related],
        }


@dataclass(frozen=True, slots=True)
class Citation:
    """What `[number]` in the text points to: one passage, and the facts that were read from it."""

    number: int
    evidence: Evidence
    facts: list[Fact]  # empty for a search hit

    def to_json(self) -> dict[str, Any]:
        return {"number": self.number, **self.evidence.to_json(), "facts": [fact.id for fact in self.facts]}


@dataclass(slots=True)
class Answer:
    question: str
    status: AnswerStatus
    text: str = ""  # plain text; it ends with the caveats, and may show only the first of the items
    reading: str = ""
    route: Route = "template"
    language: Language = "en"
    cypher: str = ""
    parameters: dict[str, Any] = field(default_factory=dict)
    items: list[Item] = field(default_factory=list)  # complete
    against: list[Item] = field(default_factory=list)
    caveats: list[str] = field(default_factory=list)
    passages: list[Evidence] = field(default_factory=list)
    verdict: Verdict | None = None  # of a yes/no question
    citations: list[Citation] = field(default_factory=list)  # in the order of their numbers
    subjects: list[Concept] = field(default_factory=list)  # what the question named
    suggestions: list[str] = field(default_factory=list)  # whole questions: to ask next, or to choose among
    lines: list[Line] = field(default_factory=list)  # the text without its caveats, for a page to lay out

    @property
    def total(self) -> int:
        return len(self.items)

    def to_json(self) -> dict[str, Any]:
        return {
            "question": self.question,
            "status": self.status,
            "reading": self.reading,
            "route": self.route,
            "language": self.language,
            "text": self.text,
            "cypher": self.cypher,
            "parameters": self.parameters,
            "verdict": self.verdict,
            "total": self.total,
            "items": [item.to_json() for item in self.items],
            "against": [item.to_json() for item in self.against],
            "caveats": self.caveats,
            "passages": [passage.to_json() for passage in self.passages],
            "citations": [citation.to_json() for citation in self.citations],
            "subjects": [{"id": concept.id, "name": concept.name, "type": concept.type} for concept in self.subjects],
            "suggestions": self.suggestions,
        }
