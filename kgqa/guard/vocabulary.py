"""Checks a query's labels, properties and arrows against the schema."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import product
from typing import Literal

from kgqa.graph.store import EDGE_PROPERTIES, NODE_PROPERTIES
from kgqa.guard.syntax import RefusedError
from kgqa.schema import Schema

Direction = Literal["right", "left", "either"]


@dataclass(frozen=True)
class Binding:
    """What a variable stands for, as far as the query says."""

    kind: Literal["node", "edge", "hops", "path", "value"] = "value"
    labels: tuple[str, ...] = ()  # none: any


def spelled(name: str, known: Collection[str], what: str) -> str:
    """The schema's spelling of a name that was written in any letter case."""
    by_case = {candidate.casefold(): candidate for candidate in known}
    if found := by_case.get(name.casefold()):
        return found
    close = [by_case[key] for key in get_close_matches(name.casefold(), by_case)]
    raise RefusedError(f"there is no {what} {name}; choose from {', '.join(close or known)}")


def property_of(binding: Binding, name: str) -> str:
    if binding.kind == "node":
        return spelled(name, NODE_PROPERTIES, "node property")
    if binding.kind in ("edge", "hops"):
        return spelled(name, EDGE_PROPERTIES, "edge property")
    return name


def checked_direction(schema: Schema, left: Binding, edge: Binding, right: Binding, direction: Direction) -> Direction:
    """A reversed arrow would silently find nothing, and a symmetric relation is stored in one direction only."""
    relations = edge.labels
    if not relations:
        return direction
    symmetric = [relation for relation in relations if schema.relations[relation].symmetric]
    if len(symmetric) == len(relations):
        direction = "either"
    elif symmetric and direction != "either":
        raise RefusedError(f"{symmetric[0]} has no direction: match it on its own, or without an arrow")
    if edge.kind == "hops" and direction == "either":
        return direction
    forward = leads(schema, left, relations, right, chained=edge.kind == "hops")
    backward = leads(schema, right, relations, left, chained=edge.kind == "hops")
    if {"right": forward, "left": backward, "either": forward or backward}[direction]:
        return direction
    problem = "the arrow points the wrong way" if forward or backward else "the relation does not join these labels"
    shapes = (
        f"(:{'|'.join(schema.head_types[relation])})-[:{relation}]->(:{'|'.join(schema.tail_types[relation])})"
        for relation in relations
    )
    raise RefusedError(f"{problem}; the graph has {', '.join(shapes)}")


def leads(schema: Schema, head: Binding, relations: Sequence[str], tail: Binding, *, chained: bool) -> bool:
    """Over several hops, the first relation and the last may differ."""
    ends = product(relations, repeat=2) if chained else zip(relations, relations, strict=True)
    return any(fits(head, schema.head_types[first]) and fits(tail, schema.tail_types[last]) for first, last in ends)


def fits(node: Binding, types: Collection[str]) -> bool:
    return not node.labels or any(label in types for label in node.labels)
