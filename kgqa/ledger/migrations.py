"""The ledger's format. A released migration never changes: add the next one below it."""

import sqlite3
from collections.abc import Callable
from typing import TYPE_CHECKING

from kgqa.errors import KgqaError

if TYPE_CHECKING:
    from sqlite_utils import Database


def create_tables(db: "Database") -> None:
    owned = [("source", "sources", "id")]
    place = {"start": int, "end": int, "page": int, "line": int, "quote": str}
    db.create_table("settings", {"key": str, "value": str}, pk="key")
    db.execute("INSERT INTO settings VALUES ('identity', lower(hex(randomblob(4))))")
    db.create_table(
        "sources",
        {"id": int, "path": str, "kind": str, "title": str, "year": int, "fingerprint": str, "original": str},
        pk="id",
    ).create_index(["path"], unique=True)
    db.create_table("documents", {"source": int, "text": str, "layout": str}, pk="source", foreign_keys=owned)
    claims = (
        {"source": int, "id": str, "head": str, "head_type": str, "relation": str, "tail": str, "tail_type": str}
        | {"negated": int, "qualifiers": str, "confidence": float, "extractor": str, "status": str, "reason": str}
        | place
        | {"head_start": int, "head_end": int, "tail_start": int, "tail_end": int}
    )
    db.create_table("claims", claims, foreign_keys=owned).create_index(["source", "status"])
    passages = db.create_table(
        "passages", {"id": int, "source": int, "words": str} | place, pk="id", foreign_keys=owned
    )
    passages.create_index(["source"])
    passages.enable_fts(["words"], tokenize="porter", create_triggers=True)
    terms = {"source": int, "code": str, "name": str, "type": str, "definition": str}
    db.create_table("terms", terms | {"synonyms": str, "parents": str, "xrefs": str}, foreign_keys=owned).create_index(
        ["source"]
    )
    db.create_table(
        "decisions", {"id": int, "action": str, "target": str, "payload": str, "who": str, "at": str}, pk="id"
    )


MIGRATIONS: list[Callable[["Database"], None]] = [create_tables]
FORMAT = len(MIGRATIONS)


def stored_format(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT:
        raise KgqaError(
            f"the ledger has format {version}, but this release reads up to {FORMAT}; upgrade Clinical KGQA"
        )
    return version


def migrate(connection: sqlite3.Connection) -> None:
    """Bring the ledger to today's format, wholly or not at all."""
    if stored_format(connection) == FORMAT:
        return
    from sqlite_utils import Database

    connection.execute("PRAGMA journal_mode = WAL")
    db = Database(connection)
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Asked again under the write lock: another process may have migrated meanwhile.
        for migration in MIGRATIONS[stored_format(connection) :]:
            migration(db)
        connection.execute(f"PRAGMA user_version = {FORMAT}")
