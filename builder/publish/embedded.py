"""Writes a snapshot's Ladybug file."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import ladybug
import pyarrow

from builder.publish.contents import Contents, concepts_by_type, edge_columns, node_columns
from kgqa.errors import KgqaError
from kgqa.graph.embedded import MEGABYTE, open_database
from kgqa.graph.store import EDGE_PROPERTIES, NODE_PROPERTIES
from kgqa.schema import Schema

ARROW_TYPES = {
    "STRING": pyarrow.string(),
    "BOOLEAN": pyarrow.bool_(),
    "DOUBLE": pyarrow.float64(),
    "INT64": pyarrow.int64(),
}
# Neo4j's spellings, which people and LLMs write by habit.
MACROS = ("type(r) AS label(r)", "labels(x) AS [label(x)]")


def write_embedded(path: Path, contents: Contents, schema: Schema) -> None:
    buffer_pool = 512 * MEGABYTE + 400 * contents.fact_count
    with (
        open_database(path, read_only=False, buffer_pool=buffer_pool) as database,
        ladybug.Connection(database) as graph,
    ):
        graph.execute(";".join(["BEGIN TRANSACTION", *definitions(contents, schema), "COMMIT"]))
        for node_type, concepts in concepts_by_type(contents).items():
            graph.execute(f"COPY `{node_type}` FROM $rows", {"rows": as_arrow(node_columns(concepts), NODE_PROPERTIES)})
        for (head_type, relation, tail_type), edges in contents.edges.items():
            rows = as_arrow(edge_columns(edges), {"head": "STRING", "tail": "STRING", **EDGE_PROPERTIES})
            graph.execute(f"COPY `{relation}` FROM $rows (from='{head_type}', to='{tail_type}')", {"rows": rows})
        counted: Any = graph.execute("MATCH ()-[r]->() RETURN count(*)")
        with counted:
            (stored,) = counted.get_next()
    if stored != contents.fact_count:
        raise KgqaError(f"the new graph holds {stored} of {contents.fact_count} facts, so the old one stays in use")


def definitions(contents: Contents, schema: Schema) -> list[str]:
    """Every type and relation gets a table, so that asking for an absent one finds nothing instead of failing."""
    nodes = ", ".join(f"`{name}` {kind}" for name, kind in NODE_PROPERTIES.items())
    edges = ", ".join(f"`{name}` {kind}" for name, kind in EDGE_PROPERTIES.items())
    statements = [f"CREATE NODE TABLE `{node_type}` ({nodes}, PRIMARY KEY (id))" for node_type in schema.types]
    for relation in schema.edges:
        # Each pair of types is a table of its own on disk, so only those in use are made.
        pairs = [(shape.head_type, shape.tail_type) for shape in contents.edges if shape.relation == relation]
        pairs = pairs or [(schema.head_types[relation][0], schema.tail_types[relation][0])]
        ends = ", ".join(f"FROM `{head}` TO `{tail}`" for head, tail in pairs)
        statements.append(f"CREATE REL TABLE `{relation}` ({ends}, {edges})")
    return statements + [f"CREATE MACRO {macro}" for macro in MACROS]


def as_arrow(columns: Mapping[str, list[object]], properties: Mapping[str, str]) -> pyarrow.Table:
    return pyarrow.table(columns, schema=pyarrow.schema({name: ARROW_TYPES[kind] for name, kind in properties.items()}))
