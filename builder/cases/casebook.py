"""Writes a snapshot's casebook; `kgqa.mine.casebook` reads it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from builder.publish.contents import Contents, Edge
from kgqa.claims import StoredClaim
from kgqa.facts import Concept
from kgqa.ledger.ledger import Ledger
from kgqa.ledger.reviewed import reviewed_claims
from kgqa.mine.casebook import COLUMNS, Casebook, Numbers, Term
from kgqa.names import fold
from kgqa.prescriptions.doses import read_amount
from kgqa.prescriptions.findings import standard_outcome
from kgqa.prescriptions.herbs import processed_form
from kgqa.prescriptions.records import EDGES, term_key

_MEDICINE = "CONTAINS a drug"
_KINDS = {relation: kind for kind, (relation, _) in EDGES.items()} | {"BASED_ON": "formula", "CONTAINS": "medicine"}
Row = tuple[Any, ...]


def write_casebook(folder: Path, contents: Contents, ledger: Ledger) -> None:
    """Writes nothing where there are no case records."""
    by_relation: defaultdict[str, list[Edge]] = defaultdict(list)
    for shape, edges in contents.edges.items():
        if shape.head_type in ("CaseRecord", "Visit", "Prescription"):
            by_relation[_MEDICINE if shape.tail_type == "Drug" else shape.relation] += edges
    if by_relation["HAS_VISIT"]:
        unread = {claim.head for claim in reviewed_claims(ledger, "review") if claim.relation == "CONTAINS"}
        labels = {path: source.label for path, source in ledger.sources().items()}
        _Tabulator(by_relation).casebook(labels, unread).save(folder)


class _Places(dict[Any, int]):
    """Numbers what it is asked for, from 0."""

    def __missing__(self, key: Any) -> int:
        self[key] = len(self)
        return self[key]


class _Tabulator:
    def __init__(self, edges: defaultdict[str, list[Edge]]) -> None:
        self.edges = edges
        self.words, self.terms = _Places({"": 0}), _Places()
        self.spellings: defaultdict[int, Counter[str]] = defaultdict(Counter)
        self.concepts: defaultdict[int, dict[str, Concept]] = defaultdict(dict)
        self.term_of: dict[tuple[str, str], int] = {}
        # Nodes go by source too: one case in two files is two cases, as it is twice in one file.
        self.cases = _Places()
        self.visits: dict[tuple[str, str], int] = {}
        self.visits_of: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
        self.prescriptions: dict[tuple[str, str], tuple[int, int]] = {}

    def casebook(self, labels: dict[str, str], unread: set[str]) -> Casebook:
        visits = _table("visits", self._visits())
        prescriptions = _table("prescriptions", self._prescriptions(unread))
        findings, herbs = _table("findings", self._findings()), _table("herbs", self._herbs())
        cases = _table("cases", ((self.words[name], self.words[labels[source]]) for source, name in self.cases))
        terms = [self._described(kind, number) for (kind, _), number in self.terms.items()]
        return Casebook(list(self.words), terms, cases, visits, findings, prescriptions, herbs)

    def _claims(self, *relations: str) -> list[tuple[StoredClaim, Edge]]:
        return [(claim, edge) for relation in relations for edge in self.edges[relation] for claim in edge.claims]

    def _visits(self) -> Iterator[Row]:
        found = sorted(self._claims("HAS_VISIT"), key=lambda pair: (pair[0].source, pair[0].start))
        numbered = [(self.cases[claim.source, claim.head], _sequence(claim), claim, edge) for claim, edge in found]
        for row, (case, sequence, claim, edge) in enumerate(sorted(numbered, key=lambda visit: visit[:2])):
            self.visits[claim.source, claim.tail] = row
            self.visits_of[claim.source, claim.head].append(row)
            yield case, sequence, int(edge.id, 16), int(claim.id, 16)

    def _prescriptions(self, unread: set[str]) -> Iterator[Row]:
        found = [(self.visits.get((claim.source, claim.head), -1), claim, e) for claim, e in self._claims("PRESCRIBED")]
        for visit, claim, edge in sorted(found, key=lambda row: (row[0], row[1].start)):
            if visit >= 0:
                self.prescriptions[claim.source, claim.tail] = len(self.prescriptions), visit
                yield visit, "modified" in claim.qualifiers, claim.tail in unread, int(edge.id, 16), int(claim.id, 16)

    def _findings(self) -> list[Row]:
        rows: list[tuple[Any, Row]] = []
        for claim, edge in self._claims(*_KINDS.keys() - {"CONTAINS"}, _MEDICINE, "HAS_ATTRIBUTE"):
            kind = _KINDS.get(claim.relation) or claim.qualifiers.get("attribute", "attribute")
            name = standard_outcome(fold(claim.tail)) if kind == "outcome" else claim.tail
            detail = claim.qualifiers.get("severity") or claim.qualifiers.get("result", "")
            values = self._term(kind, name, edge.tail), self.words[claim.tail], self.words[detail], claim.negated
            ids = int(edge.id, 16), int(claim.id, 16)
            rows += (((visit, claim.start, claim.id), (visit, *values, *ids)) for visit in self._visits_under(claim))
        return _in_order(rows)

    def _visits_under(self, claim: StoredClaim) -> list[int]:
        """Sex and age belong to the case, and so to each of its visits."""
        head = claim.source, claim.head
        if head in self.visits:
            return [self.visits[head]]
        return [self.prescriptions[head][1]] if head in self.prescriptions else self.visits_of.get(head, [])

    def _herbs(self) -> list[Row]:
        rows, words = [], self.words
        for claim, edge in self._claims("CONTAINS"):
            if (place := self.prescriptions.get((claim.source, claim.head))) is None:
                continue
            name, given = claim.tail, claim.qualifiers.get
            preparation = given("preparation", "")
            amount, most, unit = _dose(given("amount", ""), given("unit"))
            names = words[processed_form(name, preparation)], words[given("written", name)], words[preparation]
            row = place[0], self._term("herb", name, edge.tail), *names, amount, most, words[unit]
            rows.append(((place[0], claim.start), (*row, int(edge.id, 16), int(claim.id, 16))))
        return _in_order(rows)

    def _term(self, kind: str, name: str, concept: Concept) -> int:
        """One for each concept, except that 肺气虚寒 and 肺气虚寒证 are one syndrome."""
        number = self.term_of.get((kind, name))
        if number is None:
            own = name if concept.type == "Attribute" else concept.id
            identity = term_key(kind, concept.zh or concept.name) if kind == "syndrome" else own
            number = self.term_of[kind, name] = self.terms[kind, identity]
            if concept.type != "Attribute":
                self.concepts[number][concept.id] = concept
        self.spellings[number][name] += 1
        return number

    def _described(self, kind: str, number: int) -> Term:
        spellings, concepts = self.spellings[number], self.concepts[number].values()
        names = {*spellings, *(name for c in concepts for name in (c.name, c.en, c.zh, *c.aliases) if name)}
        commonest = min(spellings, key=lambda name: (-spellings[name], len(name), name))
        english = max((concept.en for concept in concepts), default="")
        return Term(kind, commonest, english, sorted({term_key(kind, name) for name in names}))


def _sequence(claim: StoredClaim) -> int:
    written = claim.qualifiers.get("sequence", "")
    return min(int(written), np.iinfo(np.int16).max) if written.isdecimal() else 1


@lru_cache(maxsize=1 << 12)
def _dose(amount: str, unit: str | None) -> tuple[float, float, str]:
    dose = read_amount(amount, unit)
    return dose.amount or np.nan, dose.most or np.nan, dose.unit or ""


def _in_order(rows: list[tuple[Any, Row]]) -> list[Row]:
    return [row for _, row in sorted(rows, key=lambda pair: pair[0])]


def _table(name: str, rows: Iterable[Row]) -> Numbers:
    return np.array(list(rows), COLUMNS[name])
