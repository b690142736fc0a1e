"""Neo4j as the graph store.

A knowledge base has two slots in the database, each a set of labels of its own. Queries read one slot while the next
snapshot is loaded into the other, so they see neither half a snapshot nor anyone else's nodes.
"""

import atexit
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import neo4j
from neo4j.exceptions import AuthError, DriverError, Neo4jError, ServiceUnavailable

from kgqa.errors import KgqaError
from kgqa.graph.store import QUERY_SECONDS, SnapshotReplacedError

CONNECT_SECONDS = 5
FIND_SLOT = "MATCH (slot:KgqaSlot {snapshot: $snapshot}) RETURN slot.name"


@dataclass(frozen=True)
class Server:
    uri: str
    user: str
    password: str = field(repr=False)
    database: str | None

    @classmethod
    def from_settings(cls) -> "Server":
        setting = os.environ.get
        user = setting("NEO4J_USERNAME") or setting("NEO4J_USER") or "neo4j"
        return cls(os.environ["NEO4J_URI"], user, setting("NEO4J_PASSWORD", ""), setting("NEO4J_DATABASE") or None)

    @contextmanager
    def connect(self, access: str) -> Iterator[neo4j.Session]:
        """The session's failures come out as KgqaError."""
        where = f"Neo4j at {self.uri}"
        try:
            with driver_for(self).session(database=self.database, default_access_mode=access) as session:
                yield session
        except AuthError as error:
            raise KgqaError(f"{where} refused the user {self.user}; check NEO4J_USERNAME and NEO4J_PASSWORD") from error
        except ServiceUnavailable as error:
            raise KgqaError(f"{where} does not answer; start it, or unset NEO4J_URI to do without it") from error
        except (Neo4jError, DriverError) as error:
            raise KgqaError(f"{where} failed: {error}") from error


@cache
def driver_for(server: Server) -> neo4j.Driver:
    driver = neo4j.GraphDatabase.driver(
        server.uri,
        auth=(server.user, server.password) if server.password else None,
        connection_timeout=CONNECT_SECONDS,
        liveness_check_timeout=30,
        telemetry_disabled=True,
        notifications_min_severity="OFF",
    )
    atexit.register(driver.close)
    return driver


def slot_label(slot: str, node_type: str) -> str:
    return f"`{slot}_{node_type}`"


class Neo4jGraph:
    def __init__(self, snapshot: str) -> None:
        self._snapshot, self._server = snapshot, Server.from_settings()
        with self._server.connect(neo4j.READ_ACCESS) as session:
            self._slot = self._find_slot(session)

    def label(self, node_type: str) -> str:
        return slot_label(self._slot, node_type)

    def run(self, cypher: str, parameters: Mapping[str, Any]) -> list[list[Any]]:
        with (
            self._server.connect(neo4j.READ_ACCESS) as session,
            session.begin_transaction(timeout=QUERY_SECONDS) as transaction,
        ):
            found = transaction.run(cypher, dict(parameters)).values()
            # A slot is unnamed before it is emptied, so one that is still named was whole throughout the query.
            self._find_slot(transaction)
        return found

    def _find_slot(self, runner: neo4j.Session | neo4j.Transaction) -> str:
        slots: list[str] = runner.run(FIND_SLOT, snapshot=self._snapshot).value()
        if not slots:
            raise SnapshotReplacedError("Neo4j does not hold this knowledge base's graph; `kgqa publish` loads it")
        return slots[0]
