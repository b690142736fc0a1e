"""Browsing a knowledge base as one kind of user. Every page, route and tool reads through a Viewer."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import TYPE_CHECKING

from kgqa.documents import Document
from kgqa.errors import InputError, KgqaError
from kgqa.facts import Concept, Fact
from kgqa.knowledge_base import KnowledgeBase
from kgqa.ledger.sources import Source
from kgqa.names import name_key
from kgqa.quotes import stored_document

if TYPE_CHECKING:
    from kgqa.answer.model import Answer
    from kgqa.guard.guarded import Result
    from kgqa.mine.request import Request
    from kgqa.mine.results import Result as Mined

LONGEST_NAME = 200
CANDIDATES = 200
# Equal names first, then those that start with the text, then the better connected.
SEARCH = """
SELECT concept FROM names JOIN concepts ON concepts.id = concept WHERE instr(key, ?1) GROUP BY concept
ORDER BY min(key != ?1), min(instr(key, ?1) > 1), degree DESC, concept
"""
BEST_CONNECTED = """
SELECT id FROM concepts WHERE ?1 IN ('', type) AND id IN (SELECT concept FROM names) ORDER BY degree DESC, id
"""


class NotFoundError(InputError):
    """There is no such thing, or this user may not know of it."""


class LoginNeededError(KgqaError):
    """What was asked for would show case records."""


@dataclass(frozen=True)
class Viewer:
    kb: KnowledgeBase
    records: bool = True  # whether case records, and whatever only they state, can be seen

    def ask(self, question: str, history: Sequence[str] = ()) -> "Answer":
        return self.kb.ask(question, history, records=self.records)

    def cypher(self, query: str) -> "Result":
        from kgqa.guard.guarded import run_guarded

        return run_guarded(self.kb.snapshot(), query, records=self.records)

    def mine(self, request: "Request") -> "Mined":
        if not self.records:
            raise LoginNeededError("prescription patterns come from case records; log in to see them")
        from kgqa.mine.mining import mine

        return mine(self.kb, request)

    def search(self, text: str, limit: int = 20) -> list[Concept]:
        """The concepts with a name or alias that holds the text."""
        if len(text) > LONGEST_NAME:
            raise InputError(f"a name may have {LONGEST_NAME} characters; this one has {len(text)}")
        if not (key := name_key(text)):
            return []
        return self._first_visible(limit, SEARCH, key)

    def best_connected(self, limit: int, node_type: str = "") -> list[Concept]:
        return self._first_visible(limit, BEST_CONNECTED, node_type)

    def _first_visible(self, limit: int, select: str, *values: str) -> list[Concept]:
        catalog = self.kb.snapshot().catalog
        ids = [identity for (identity,) in catalog.select(f"{select} LIMIT ?", *values, max(limit, CANDIDATES))]
        if self.hides_records:
            ids = list(islice(filter(self.facts_about, ids), limit))
        concepts = catalog.concepts(ids[:limit])
        return [concepts[identity] for identity in ids[:limit]]

    def concept(self, identity: str) -> tuple[Concept, list[Fact]]:
        if not (facts := self.facts_about(identity)):
            raise NotFoundError("there is no such concept; the graph may have changed")
        return facts[0].head if facts[0].head.id == identity else facts[0].tail, facts

    def facts_about(self, concept: str) -> list[Fact]:
        return self._visible(self.kb.snapshot().facts_about(concept))

    def facts(self, ids: Iterable[str]) -> list[Fact]:
        return self._visible(self.kb.snapshot().facts(ids))

    def fact(self, identity: str) -> Fact:
        if not (facts := self.facts([identity])):
            raise NotFoundError("there is no such fact; it may have been rejected, or its source removed")
        return facts[0]

    def sources(self) -> list[Source]:
        return [source for source in self.kb.ledger.sources().values() if self.records or source.kind != "cases"]

    def source(self, label: str) -> Source:
        """By its exact label: a visitor's text is never resolved as a path."""
        for source in self.sources():
            if source.label == label:
                return source
        raise NotFoundError("there is no such source; it may have been removed")

    def document(self, source: Source) -> Document:
        return stored_document(self.kb.ledger, source)

    @property
    def hides_records(self) -> bool:
        """Whether the published graph holds anything that this user may not see."""
        if self.records:
            return False
        snapshot = self.kb.snapshot()
        return any(shape.head_type in snapshot.schema.record_types for shape in snapshot.catalog.shapes) or any(
            source.kind == "cases" for source in self.kb.ledger.sources().values()
        )

    def _visible(self, facts: list[Fact]) -> list[Fact]:
        if not self.hides_records:
            return facts
        record_types = self.kb.snapshot().schema.record_types
        # Listed by what is open, so a source that the ledger no longer knows stays hidden.
        open_sources = {source.label for source in self.sources()}
        return [
            replace(fact, evidence=evidence)
            for fact in facts
            if record_types.isdisjoint((fact.head.type, fact.tail.type))
            and (evidence := [place for place in fact.evidence if place.source in open_sources])
        ]
