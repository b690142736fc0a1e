"""Writes a snapshot's catalog; `kgqa.graph.catalog` reads it."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

import orjson

from builder.publish.contents import Contents
from kgqa.graph.catalog import INDEXES, TABLES, as_list
from kgqa.ledger.sources import Source
from kgqa.names import name_key
from kgqa.schema import Schema


def write_catalog(path: Path, contents: Contents, sources: Mapping[str, Source], schema: Schema) -> None:
    numbers = {source: number for number, source in enumerate(sources)}
    with closing(sqlite3.connect(path)) as connection:
        # No journal: an unfinished snapshot is never pointed to.
        connection.executescript(f"PRAGMA journal_mode = OFF; PRAGMA cache_size = -200000; {TABLES}")

        def insert(table: str, width: int, values: Iterable[tuple[Any, ...]]) -> None:
            connection.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * width)})", values)

        insert("sources", 4, ((numbers[s.path], s.label, s.title, s.year) for s in sources.values()))
        insert("shapes", 4, ((*shape, len(edges)) for shape, edges in contents.edges.items()))
        insert("candidates", 5, contents.candidates)
        insert("concepts", 9, concept_rows(contents))
        insert("names", 3, sorted(name_rows(contents, schema)))
        insert("facts", 8, fact_rows(contents, numbers))
        connection.executescript(INDEXES)


def concept_rows(contents: Contents) -> Iterator[tuple[Any, ...]]:
    for identity in sorted(contents.concepts):
        concept = contents.concepts[identity]
        lists = (as_list(values) if values else None for values in (concept.aliases, concept.codes, concept.reasons))
        yield identity, concept.type, concept.name, concept.en, concept.zh, *lists, contents.degrees[identity]


def name_rows(contents: Contents, schema: Schema) -> set[tuple[str, str, str]]:
    return {
        (name_key(name), concept.id, name)
        for concept in contents.concepts.values()
        if not (schema.types[concept.type].record or schema.types[concept.type].literal)
        for name in (concept.name, concept.en, concept.zh, *concept.aliases)
        if name
    }


def fact_rows(contents: Contents, source_numbers: Mapping[str, int]) -> Iterator[tuple[Any, ...]]:
    for shape, edges in contents.edges.items():
        for edge in edges:
            evidence = [
                (source_numbers[c.source], c.page, c.line, c.start, c.end, c.quote, c.id, c.head_span, c.tail_span)
                for c in edge.claims
            ]
            yield (
                *(edge.id, edge.head.id, shape.relation, edge.tail.id, edge.claims[0].negated),
                *(edge.qualifiers, edge.confidence, orjson.dumps(evidence)),
            )
