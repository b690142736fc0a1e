"""Nodes, edges and paths as plain JSON, and any value as text."""

from collections.abc import Iterator
from typing import Any

import orjson

from kgqa.graph.catalog import IN_LIST, as_list
from kgqa.graph.snapshot import Snapshot


class Element(dict[str, Any]):
    """Tells what the graph holds from a look-alike map that the query wrote."""


class PlainValues:
    """Replaces Ladybug's nodes, edges and paths, whose edges know their ends only by position."""

    def __init__(self, snapshot: Snapshot, rows: list[list[Any]]) -> None:
        edges = {part["id"] for part in dictionaries(rows) if part.get("_SRC")}
        found = snapshot.catalog.select(f"SELECT id, head, tail FROM facts WHERE id {IN_LIST}", as_list(edges))
        self._ends = {fact: ends for fact, *ends in found}
        self._concepts = snapshot.catalog.concepts({end for ends in self._ends.values() for end in ends})

    def of(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self.of(member) for member in value]
        if not isinstance(value, dict):
            return value
        if "_RELS" in value:
            return self._path(value)
        if "_LABEL" not in value:
            return {key: self.of(member) for key, member in value.items()}
        if value["id"] is None:
            return None
        if "_SRC" in value:
            return self._edge(value)
        return node(value["id"], value["_LABEL"], value["name"], value["en"], value["zh"])

    def _edge(self, edge: dict[str, Any]) -> Element:
        head, tail = (self._concepts[end] for end in self._ends[edge["id"]])
        return Element(
            element="edge",
            id=edge["id"],
            head=node(head.id, head.type, head.name, head.en, head.zh),
            relation=edge["_LABEL"],
            tail=node(tail.id, tail.type, tail.name, tail.en, tail.zh),
            negated=edge["negated"],
            qualifiers=orjson.loads(edge["qualifiers"] or "{}"),
            confidence=edge["confidence"],
        )

    def _path(self, path: dict[str, Any]) -> Element | None:
        nodes, edges = self.of(path["_NODES"]), self.of(path["_RELS"])
        # An OPTIONAL MATCH that found nothing still gives the stump of a path.
        return Element(element="path", nodes=nodes, edges=edges) if edges and all(edges) else None


def node(identity: str, node_type: str, name: str, en: str | None, zh: str | None) -> Element:
    return Element(element="node", id=identity, type=node_type, name=name, en=en or "", zh=zh or "")


def is_element(value: Any, kind: str) -> bool:
    return isinstance(value, Element) and value["element"] == kind


def dictionaries(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for member in value:
            yield from dictionaries(member)


def as_text(value: Any) -> str:
    """A value as one cell of a table."""
    if is_element(value, "node"):
        return f"({value['name']})"
    if is_element(value, "edge"):
        return f"{as_text(value['head'])}-[{'NOT ' * value['negated']}{value['relation']}]->{as_text(value['tail'])}"
    if is_element(value, "path"):
        return as_text(value["edges"])
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {as_text(member)}" for key, member in value.items()) + "}"
    if isinstance(value, list):
        return ", ".join(map(as_text, value))
    return "" if value is None else str(value)
