"""One published state of a knowledge base. Its files never change; a newer snapshot replaces it by name."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from kgqa.facts import Fact
from kgqa.graph.catalog import Catalog
from kgqa.graph.store import GraphStore
from kgqa.ledger.ledger import Ledger
from kgqa.schema import Schema

SNAPSHOTS = "snapshots"
POINTER = "CURRENT"
GRAPH_FILE = "graph.lbug"
CATALOG_FILE = "catalog.sqlite"


def current_name(folder: Path) -> str | None:
    try:
        return (folder / SNAPSHOTS / POINTER).read_text(encoding="ascii")
    except FileNotFoundError:
        return None


class Snapshot:
    def __init__(self, ledger: Ledger, name: str) -> None:
        self.name = name
        self.folder = ledger.folder / SNAPSHOTS / name
        self.graph_path = self.folder / GRAPH_FILE
        self.catalog = Catalog(self.folder / CATALOG_FILE)
        self.schema: Schema = ledger.schema()
        self.ledger = ledger

    @cached_property
    def graph(self) -> GraphStore:
        if os.environ.get("NEO4J_URI"):
            from kgqa.graph.neo4j_graph import Neo4jGraph

            return Neo4jGraph(self.name)
        from kgqa.graph.embedded import EmbeddedGraph

        return EmbeddedGraph(self.graph_path)

    def facts(self, ids: Iterable[str]) -> list[Fact]:
        return list(self._unrejected(self.catalog.facts(ids)))

    def facts_about(self, concept: str) -> list[Fact]:
        return list(self._unrejected(self.catalog.facts_about(concept)))

    def all_facts(self) -> Iterator[Fact]:
        return self._unrejected(self.catalog.all_facts())

    def _unrejected(self, facts: Iterable[Fact]) -> Iterator[Fact]:
        """A rejection holds at once, before the next snapshot is published."""
        rejected = self.ledger.verdicts().rejected
        for fact in facts:
            if not rejected:
                yield fact
            elif evidence := [place for place in fact.evidence if place.claim not in rejected]:
                yield replace(fact, evidence=evidence)
