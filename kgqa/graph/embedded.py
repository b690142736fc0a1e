"""The embedded store: one read-only Ladybug file per snapshot."""

import threading
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import ladybug

from kgqa.errors import KgqaError
from kgqa.graph.store import QUERY_SECONDS

MEGABYTE = 1 << 20
# Left unset, every open database maps 8 TB of address space.
LARGEST_GRAPH = 16384 * MEGABYTE
BUFFER_POOL = 384 * MEGABYTE


def open_database(path: Path, *, read_only: bool = True, buffer_pool: int = BUFFER_POOL) -> ladybug.Database:
    return ladybug.Database(str(path), read_only=read_only, max_db_size=LARGEST_GRAPH, buffer_pool_size=buffer_pool)


class EmbeddedGraph:
    def __init__(self, path: Path) -> None:
        try:
            self._database = open_database(path)
        except RuntimeError as error:
            raise KgqaError(f"cannot open the graph {path}: {error}; `kgqa publish` makes it anew") from error
        self._thread = threading.local()

    def label(self, node_type: str) -> str:
        return f"`{node_type}`"

    def run(self, cypher: str, parameters: Mapping[str, Any]) -> list[list[Any]]:
        if not hasattr(self._thread, "connection"):
            # One thread answers a small query several times faster than many do.
            self._thread.connection = ladybug.Connection(self._database, num_threads=1)
            self._thread.connection.set_query_timeout(QUERY_SECONDS * 1000)
        try:
            with self._thread.connection.execute(cypher, dict(parameters)) as result:
                found: list[list[Any]] = result.get_all()
        except RuntimeError as error:
            raise KgqaError(f"the graph query failed: {error}") from error
        return found
