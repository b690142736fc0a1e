"""A snapshot's look-up tables: names to concepts, and fact ids to facts with their evidence."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any, NamedTuple

import orjson

from kgqa.connections import Connections
from kgqa.facts import Concept, Evidence, Fact
from kgqa.graph.store import SnapshotReplacedError

TABLES = """
CREATE TABLE concepts (id TEXT PRIMARY KEY, type, name, en, zh, aliases, codes, reasons, degree) WITHOUT ROWID;
CREATE TABLE names (key TEXT, concept TEXT, written TEXT, PRIMARY KEY (key, concept, written)) WITHOUT ROWID;
CREATE TABLE facts (id TEXT, head TEXT, relation TEXT, tail TEXT, negated, qualifiers, confidence, evidence);
CREATE TABLE sources (number INTEGER PRIMARY KEY, label, title, year);
CREATE TABLE shapes (head_type, relation, tail_type, facts);
CREATE TABLE candidates (first, second, type, score, reason);
"""
INDEXES = """
CREATE UNIQUE INDEX facts_by_id ON facts (id);
CREATE INDEX facts_by_head ON facts (head);
CREATE INDEX facts_by_tail ON facts (tail);
"""
IN_LIST = "IN (SELECT value FROM json_each(?))"


class Name(NamedTuple):
    key: str  # kgqa.names.name_key of `written`
    concept: str
    written: str


class Shape(NamedTuple):
    head_type: str
    relation: str
    tail_type: str


class Catalog:
    def __init__(self, path: Path) -> None:
        self._connections = Connections(partial(_connect, path.resolve()))

    def select(self, sql: str, *values: Any) -> sqlite3.Cursor:
        """For reads that the methods below do not cover; `TABLES` has the columns."""
        return self._connections.get().execute(sql, values)

    @cached_property
    def shapes(self) -> dict[Shape, int]:
        """How many facts each combination of types and relation has."""
        return {Shape(*shape): facts for *shape, facts in self.select("SELECT * FROM shapes")}

    @cached_property
    def _sources(self) -> dict[int, tuple[str, str, int | None]]:
        return {number: (label, title, year) for number, label, title, year in self.select("SELECT * FROM sources")}

    def named(self, keys: Iterable[str]) -> list[Name]:
        """The names with one of these keys. Record and literal types have none."""
        return [Name(*row) for row in self.select(f"SELECT * FROM names WHERE key {IN_LIST}", as_list(keys))]

    def names(self) -> list[Name]:
        return [Name(*row) for row in self.select("SELECT * FROM names")]

    def concepts(self, ids: Iterable[str]) -> dict[str, Concept]:
        return {concept.id: concept for concept in self._concepts(f"WHERE id {IN_LIST}", as_list(ids))}

    def all_concepts(self) -> Iterator[Concept]:
        return self._concepts("")

    def _concepts(self, where: str, *values: Any) -> Iterator[Concept]:
        for identity, node_type, name, en, zh, aliases, codes, reasons, _ in self.select(
            f"SELECT * FROM concepts {where}", *values
        ):
            yield Concept(identity, node_type, name, en, zh, from_list(aliases), from_list(codes), from_list(reasons))

    def facts(self, ids: Iterable[str]) -> list[Fact]:
        return self._facts(
            self.select(f"SELECT * FROM facts WHERE id {IN_LIST} ORDER BY rowid", as_list(ids)).fetchall()
        )

    def facts_about(self, concept: str) -> list[Fact]:
        found = self.select("SELECT * FROM facts WHERE head = ? OR tail = ? ORDER BY rowid", concept, concept)
        return self._facts(found.fetchall())

    def all_facts(self) -> Iterator[Fact]:
        cursor = self.select("SELECT * FROM facts ORDER BY rowid")
        while batch := cursor.fetchmany(20_000):
            yield from self._facts(batch)

    def _facts(self, found: Sequence[tuple[Any, ...]]) -> list[Fact]:
        concepts = self.concepts({row[1] for row in found} | {row[3] for row in found})
        return [
            Fact(
                identity,
                concepts[head],
                relation,
                concepts[tail],
                bool(negated),
                orjson.loads(qualifiers) if qualifiers else {},
                confidence,
                [self._evidence(*place) for place in orjson.loads(evidence)],
            )
            for identity, head, relation, tail, negated, qualifiers, confidence, evidence in found
        ]

    def _evidence(
        self,
        source: int,
        page: int | None,
        line: int,
        start: int,
        end: int,
        quote: str,
        claim: str,
        head: Any,
        tail: Any,
    ) -> Evidence:
        label, title, year = self._sources[source]
        return Evidence(
            label, page, line, start, end, quote, title, year, claim, head and tuple(head), tail and tuple(tail)
        )


def _connect(path: Path) -> sqlite3.Connection:
    if not path.exists():
        raise SnapshotReplacedError("the graph was replaced meanwhile; try again")
    return sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True, check_same_thread=False)


def as_list(values: Iterable[str]) -> str:
    return orjson.dumps(list(values)).decode()


def from_list(stored: str | None) -> tuple[str, ...]:
    return tuple(orjson.loads(stored)) if stored else ()
