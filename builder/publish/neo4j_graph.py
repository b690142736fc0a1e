"""Loads a snapshot into the free one of a knowledge base's two Neo4j slots; see `kgqa.graph.neo4j_graph`."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import neo4j

from builder.publish.contents import Contents, concepts_by_type, edge_columns, node_columns
from kgqa.graph.neo4j_graph import FIND_SLOT, Server, slot_label

BATCH = 10_000


@contextmanager
def loaded_into_neo4j(owner: str, previous: str | None, snapshot: str, contents: Contents) -> Iterator[None]:
    """Inside, the server holds both snapshots whole; afterwards only the new one."""
    first, second = f"Kgqa{owner}A", f"Kgqa{owner}B"
    by_type = concepts_by_type(contents)
    with Server.from_settings().connect(neo4j.WRITE_ACCESS) as session:
        in_use = session.run(FIND_SLOT, snapshot=previous).value()
        slot, other = (second, first) if first in in_use else (first, second)
        empty(session, slot)
        for node_type in by_type:
            session.run(
                f"CREATE CONSTRAINT {slot_label(slot, node_type)} IF NOT EXISTS "
                f"FOR (n:{slot_label(slot, node_type)}) REQUIRE n.id IS UNIQUE"
            ).consume()
        session.run("CREATE INDEX KgqaConcept_name IF NOT EXISTS FOR (n:KgqaConcept) ON (n.name)").consume()
        for node_type, concepts in by_type.items():
            create(session, f"CREATE (n:`{slot}`:{slot_label(slot, node_type)}) SET n = row", node_columns(concepts))
        for (head_type, relation, tail_type), edges in contents.edges.items():
            columns = edge_columns(edges)
            properties = ", ".join(f"`{name}`: row.`{name}`" for name in columns if name not in ("head", "tail"))
            ends = (
                f"MATCH (head:{slot_label(slot, head_type)} {{id: row.head}}) "
                f"MATCH (tail:{slot_label(slot, tail_type)} {{id: row.tail}})"
            )
            create(session, f"{ends} CREATE (head)-[:`{relation}` {{{properties}}}]->(tail)", columns)
        session.run(
            "CREATE (:KgqaSlot {name: $name, snapshot: $snapshot, types: $types})",
            name=slot,
            snapshot=snapshot,
            types=list(by_type),
        ).consume()
        yield
        move_plain_labels(session, other, slot)
        empty(session, other)


def create(session: neo4j.Session, statement: str, columns: Mapping[str, list[Any]]) -> None:
    for start in range(0, len(columns["id"]), BATCH):
        batch = zip(*(values[start : start + BATCH] for values in columns.values()), strict=True)
        rows = [{name: value for name, value in zip(columns, row, strict=True) if value is not None} for row in batch]
        session.run(f"UNWIND $rows AS row {statement}", rows=rows).consume()


def move_plain_labels(session: neo4j.Session, old: str, new: str) -> None:
    """`:Disease` and its kin are for people who query the server themselves. They move in one transaction."""
    with session.begin_transaction() as transaction:
        for slot, change in ((old, "REMOVE"), (new, "SET")):
            listed = transaction.run("MATCH (s:KgqaSlot {name: $name}) UNWIND s.types AS type RETURN type", name=slot)
            for node_type in listed.value():
                transaction.run(
                    f"MATCH (n:{slot_label(slot, node_type)}) {change} n:KgqaConcept:`{node_type}`"
                ).consume()


def empty(session: neo4j.Session, slot: str) -> None:
    session.run("MATCH (slot:KgqaSlot {name: $name}) DELETE slot", name=slot).consume()
    batched = f"IN TRANSACTIONS OF {BATCH} ROWS"
    session.run(
        f"MATCH (:`{slot}`)-[r]->(:`{slot}`) WHERE r.support IS NOT NULL CALL {{ WITH r DELETE r }} {batched}"
    ).consume()
    # A node that someone else has linked to stays for them, out of every query of ours.
    for (labels,) in session.run(f"MATCH (n:`{slot}`) WHERE EXISTS {{ (n)--() }} RETURN DISTINCT labels(n)").values():
        own = "".join(f":`{label}`" for label in labels if label.startswith(slot))
        session.run(f"MATCH (n{own}) WHERE EXISTS {{ (n)--() }} REMOVE n{own}:KgqaConcept SET n:KgqaRetired").consume()
    session.run(f"MATCH (n:`{slot}`) CALL {{ WITH n DELETE n }} {batched}").consume()
