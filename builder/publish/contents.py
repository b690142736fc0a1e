"""Groups the published claims into facts about concepts."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from builder.align.alignment import Alignment
from kgqa.claims import StoredClaim, content_id
from kgqa.facts import Concept
from kgqa.graph.catalog import Shape
from kgqa.ledger.rows import dump
from kgqa.schema import SYNONYM, Schema


@dataclass(slots=True)
class Edge:
    """A fact on its way into a snapshot."""

    id: str
    head: Concept
    tail: Concept
    qualifiers: str | None  # JSON
    confidence: float
    claims: list[StoredClaim]


@dataclass
class Contents:
    candidates: Sequence[tuple[str, str, str, float, str]]  # merges for a reviewer to decide
    concepts: dict[str, Concept] = field(default_factory=dict)
    degrees: Counter[str] = field(default_factory=Counter)
    edges: dict[Shape, list[Edge]] = field(default_factory=dict)

    @property
    def fact_count(self) -> int:
        return sum(map(len, self.edges.values()))


def gather(claims: Iterable[StoredClaim], alignment: Alignment, schema: Schema) -> Contents:
    contents = Contents(alignment.candidates)
    edges: dict[str, Edge] = {}
    concept_of = alignment.concept_of
    for claim in claims:
        relation = schema.relations.get(claim.relation)
        if relation is None or claim.relation == SYNONYM:
            continue
        head = concept_of(claim.head, claim.head_type, claim.source)
        tail = concept_of(claim.tail, claim.tail_type, claim.source)
        # Two names of one concept: "influenza is a kind of flu" says nothing.
        if head.id == tail.id or head.type not in schema.types or tail.type not in schema.types:
            continue
        if relation.symmetric and (tail.type, tail.name) < (head.type, head.name):
            head, tail = tail, head
            claim.head_span, claim.tail_span = claim.tail_span, claim.head_span
        qualifiers = dump(claim.qualifiers) if claim.qualifiers else None
        identity = content_id(head.id, claim.relation, tail.id, "not" * claim.negated, qualifiers or "")
        if (edge := edges.get(identity)) is None:
            edge = edges[identity] = Edge(identity, head, tail, qualifiers, claim.confidence, [claim])
            contents.edges.setdefault(Shape(head.type, claim.relation, tail.type), []).append(edge)
            contents.concepts[head.id], contents.concepts[tail.id] = head, tail
            continue
        edge.confidence = max(edge.confidence, claim.confidence)
        last = edge.claims[-1]
        if (last.source, last.start, last.end) != (claim.source, claim.start, claim.end):
            edge.claims.append(claim)
    contents.degrees.update(edge.head.id for edge in edges.values())
    contents.degrees.update(edge.tail.id for edge in edges.values())
    return contents


def node_columns(concepts: list[Concept]) -> dict[str, list[object]]:
    """The values of `kgqa.graph.store.NODE_PROPERTIES`."""
    return {
        "id": [concept.id for concept in concepts],
        "name": [concept.name for concept in concepts],
        "en": [concept.en or None for concept in concepts],
        "zh": [concept.zh or None for concept in concepts],
    }


def edge_columns(edges: list[Edge]) -> dict[str, list[object]]:
    """Both ends' ids, then the values of `kgqa.graph.store.EDGE_PROPERTIES`."""
    return {
        "head": [edge.head.id for edge in edges],
        "tail": [edge.tail.id for edge in edges],
        "id": [edge.id for edge in edges],
        "negated": [edge.claims[0].negated for edge in edges],
        "confidence": [edge.confidence for edge in edges],
        "support": [len(edge.claims) for edge in edges],
        **{key: [edge.claims[0].qualifiers.get(key) for edge in edges] for key in ("kind", "grade", "condition")},
        "qualifiers": [edge.qualifiers for edge in edges],
    }


def concepts_by_type(contents: Contents) -> dict[str, list[Concept]]:
    by_type: dict[str, list[Concept]] = {}
    for concept in contents.concepts.values():
        by_type.setdefault(concept.type, []).append(concept)
    return by_type
