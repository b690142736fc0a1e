"""One fact a line or row."""

import csv
from pathlib import Path

import orjson

from kgqa.export.properties import EDGE_COLUMNS, NODE_COLUMNS, edge_properties, node_properties
from kgqa.graph.snapshot import Snapshot
from kgqa.spreadsheets import write_csv


def write_json_lines(snapshot: Snapshot, path: Path) -> None:
    with path.open("wb") as file:
        file.writelines(orjson.dumps(fact.to_json(), option=orjson.OPT_APPEND_NEWLINE) for fact in snapshot.all_facts())


def write_triples(snapshot: Snapshot, path: Path) -> None:
    """The columns that `kgqa build` reads, then the evidence. A fact has one row per passage."""
    used = snapshot.catalog.select("SELECT DISTINCT key FROM facts, json_each(qualifiers) ORDER BY key")
    qualifiers = [key for (key,) in used]
    header = ["head", "head_type", "relation", "tail", "tail_type", "negated", *qualifiers, "source", "page", "quote"]
    rows = (
        [
            *(fact.head.name, fact.head.type, fact.relation, fact.tail.name, fact.tail.type, str(fact.negated).lower()),
            *(fact.qualifiers.get(key) for key in qualifiers),
            *(evidence.source, evidence.page, evidence.quote),
        ]
        for fact in snapshot.all_facts()
        for evidence in fact.evidence
    )
    write_csv(path, header, rows)


def write_neo4j_admin(snapshot: Snapshot, folder: Path) -> None:
    """nodes.csv and relationships.csv for `neo4j-admin database import full`."""
    folder.mkdir(exist_ok=True)
    with (folder / "nodes.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow([":LABEL", *("id:ID" if name == "id" else name for name in NODE_COLUMNS)])
        writer.writerows(
            [concept.type, *node_properties(concept).values()] for concept in snapshot.catalog.all_concepts()
        )
    with (folder / "relationships.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow([":START_ID", ":END_ID", ":TYPE", *(f"{name}:{kind}" for name, kind in EDGE_COLUMNS.items())])
        for fact in snapshot.all_facts():
            # The importer reads every spelling but lower-case "true" as false.
            properties = edge_properties(fact) | {"negated": str(fact.negated).lower()}
            writer.writerow([fact.head.id, fact.tail.id, fact.relation, *properties.values()])
