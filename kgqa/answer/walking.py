"""The templates' Cypher. Names never enter it: concepts go in as parameters, and fact ids come out."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Any

from kgqa.facts import Concept, Fact
from kgqa.graph.snapshot import Snapshot
from kgqa.parse.wording import Side


class Walker:
    """Runs one question's statements, and keeps them for the Answer."""

    def __init__(self, snapshot: Snapshot, case_sources: frozenset[str]) -> None:
        self._snapshot = snapshot
        self._case_sources = case_sources
        self._rows: dict[tuple[str, tuple[str, ...]], list[list[Any]]] = {}
        self.statements: list[str] = []
        self.parameters: dict[str, Any] = {}

    def step(self, concepts: Iterable[Concept], relation: str, side: Side) -> list[Fact]:
        """The facts of this relation that lead from the concepts to something on `side`."""
        schema = self._snapshot.schema
        symmetric = relation in schema.relations and schema.relations[relation].symmetric
        arrow = "-[r:`{}`]-" if symmetric else "<-[r:`{}`]-" if side == "head" else "-[r:`{}`]->"
        rows = []
        for node_type, ids in _by_type(concepts).items():
            reached = self._reached(node_type, relation, side, symmetric)
            general = sorted(reached - schema.record_types)
            # A herb is in thousands of prescriptions: a label keeps the query from visiting them.
            ends = [f"x:{self._label(end)}" for end in general] if len(general) < max(len(reached), 2) else ["x"]
            for end in ends:
                pattern = f"(s:{self._label(node_type)}){arrow.format(relation)}({end})"
                rows += self._run(f"MATCH {pattern} WHERE s.id IN $ids RETURN r.id", ids)
        return self.facts(identity for (identity,) in rows)

    def links(self, concepts: Iterable[Concept]) -> list[list[str]]:
        """(concept id, fact id, neighbour's id) of every affirmed fact about the concepts."""
        match = "MATCH (s:{})-[r]-(x) WHERE s.id IN $ids AND r.negated = false RETURN s.id, r.id, x.id"
        by_type = _by_type(concepts)
        return [row for name, ids in by_type.items() for row in self._run(match.format(self._label(name)), ids)]

    def busiest(self, relation: str, side: Side, types: Collection[str], limit: int) -> list[str]:
        """The ids of the things on `side` that have most facts of the relation."""
        arrow = f"-[r:`{relation}`]->" if side == "head" else f"<-[r:`{relation}`]-"
        present = {shape[0 if side == "head" else 2] for shape in self._snapshot.catalog.shapes if shape[1] == relation}
        rows = []
        for node_type in sorted(present.intersection(types)):
            rows += self._run(
                f"MATCH (x:{self._label(node_type)}){arrow}(o) "
                "WHERE r.negated = false AND (r.kind IS NULL OR r.kind <> 'case') "
                f"RETURN x.id AS id, count(DISTINCT o.id) AS facts ORDER BY facts DESC, id LIMIT {limit:d}"
            )
        return [identity for identity, _ in sorted(rows, key=lambda row: (-row[1], row[0]))[:limit]]

    def facts_about(self, concept: Concept) -> list[Fact]:
        return self._snapshot.facts_about(concept.id)

    def facts(self, ids: Iterable[str]) -> list[Fact]:
        """One patient's record says nothing general, so what only case records state is left out."""
        records, ids = self._snapshot.schema.record_types, list(ids)
        facts = [
            fact
            for fact in (self._snapshot.facts(ids) if ids else ())
            if fact.qualifiers.get("kind") != "case" and records.isdisjoint((fact.head.type, fact.tail.type))
        ]
        if not self._case_sources:
            return facts
        return [
            replace(fact, evidence=evidence)
            for fact in facts
            if (evidence := [place for place in fact.evidence if place.source not in self._case_sources])
        ]

    def _reached(self, node_type: str, relation: str, side: Side, symmetric: bool) -> set[str]:
        shapes = [shape for shape in self._snapshot.catalog.shapes if shape.relation == relation]
        heads = {shape.head_type for shape in shapes if shape.tail_type == node_type}
        tails = {shape.tail_type for shape in shapes if shape.head_type == node_type}
        return heads | tails if symmetric else heads if side == "head" else tails

    def _label(self, node_type: str) -> str:
        return self._snapshot.graph.label(node_type)

    def _run(self, cypher: str, ids: tuple[str, ...] = ()) -> list[list[Any]]:
        if (cypher, ids) not in self._rows:
            # It runs with one parameter name, so that the store can reuse its plan; shown together, each needs its own.
            self._rows[cypher, ids] = self._snapshot.graph.run(cypher, {"ids": list(ids)} if ids else {})
            known = (name for name, value in self.parameters.items() if value == list(ids))
            name = next(known, f"ids{len(self.parameters) + 1}")
            self.statements.append(cypher.replace("$ids", f"${name}"))
            self.parameters |= {name: list(ids)} if ids else {}
        return self._rows[cypher, ids]


def _by_type(concepts: Iterable[Concept]) -> dict[str, tuple[str, ...]]:
    ids: dict[str, set[str]] = {}
    for concept in concepts:
        ids.setdefault(concept.type, set()).add(concept.id)
    return {node_type: tuple(sorted(ids[node_type])) for node_type in sorted(ids)}
