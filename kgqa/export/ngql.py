"""An nGQL script for NebulaGraph 3, to be run with `nebula-console -f`."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from kgqa.export.properties import EDGE_COLUMNS, NODE_COLUMNS, Value, edge_properties, node_properties
from kgqa.graph.snapshot import Snapshot

SPACE = "clinical_kgqa"
# A new space or schema takes effect after two heartbeats of ten seconds.
WAIT_FOR_SCHEMA = ":sleep 20"
ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r", "\t": "\\t", "\b": "\\b", "\f": "\\f"})


def write_ngql(snapshot: Snapshot, path: Path) -> None:
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(f"{statement}\n" for statement in statements(snapshot))


def statements(snapshot: Snapshot) -> Iterator[str]:
    yield f"CREATE SPACE IF NOT EXISTS {SPACE} (vid_type = FIXED_STRING(32));"
    yield WAIT_FOR_SCHEMA
    yield f"USE {SPACE};"
    yield from (f"CREATE TAG IF NOT EXISTS `{name}` ({declared(NODE_COLUMNS)});" for name in snapshot.schema.types)
    yield from (f"CREATE EDGE IF NOT EXISTS `{name}` ({declared(EDGE_COLUMNS)});" for name in snapshot.schema.edges)
    yield WAIT_FOR_SCHEMA
    for concept in snapshot.catalog.all_concepts():
        values = listed(node_properties(concept).values())
        yield f'INSERT VERTEX `{concept.type}` ({named(NODE_COLUMNS)}) VALUES "{concept.id}":({values});'
    # An edge overwrites another of the same type and ends unless their ranks differ.
    ranks: Counter[tuple[str, str, str]] = Counter()
    for fact in snapshot.all_facts():
        key = fact.head.id, fact.relation, fact.tail.id
        ends, values = f'"{fact.head.id}"->"{fact.tail.id}"@{ranks[key]}', listed(edge_properties(fact).values())
        yield f"INSERT EDGE `{fact.relation}` ({named(EDGE_COLUMNS)}) VALUES {ends}:({values});"
        ranks[key] += 1


def declared(columns: Mapping[str, str]) -> str:
    return ", ".join(f"`{name}` {'bool' if kind == 'boolean' else kind}" for name, kind in columns.items())


def named(columns: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in columns)


def listed(values: Iterable[Value]) -> str:
    return ", ".join(
        f'"{value.translate(ESCAPES)}"' if isinstance(value, str) else str(value).lower() for value in values
    )
