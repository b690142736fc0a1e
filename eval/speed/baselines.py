"""The usual ways to do the same jobs."""

import time
from pathlib import Path

import ladybug

from eval.speed.inputs import SHAPES, triples
from kgqa.graph.embedded import open_database

ROWS_TIMED = 500


def merging_seconds(folder: Path, count: int) -> float:
    """One MERGE statement a triple, as graph-building scripts do. Its first rows are timed and scaled to `count`."""
    with open_database(folder / "merged.lbug", read_only=False) as database, ladybug.Connection(database) as graph:
        graph.execute("CREATE NODE TABLE Concept (name STRING PRIMARY KEY)")
        for relation, *_ in SHAPES:
            graph.execute(f"CREATE REL TABLE {relation} (FROM Concept TO Concept)")
        started = time.perf_counter()
        for head, _, relation, tail, _ in triples(ROWS_TIMED):
            merge = f"MERGE (h:Concept {{name: $head}}) MERGE (t:Concept {{name: $tail}}) MERGE (h)-[:{relation}]->(t)"
            graph.execute(merge, {"head": head, "tail": tail})
        return (time.perf_counter() - started) * count / ROWS_TIMED
