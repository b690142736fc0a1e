"""Reading and writing the ledger. Each write is one transaction, so a killed process leaves no half of one."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any
from uuid import uuid4

import orjson

from kgqa.claims import Claim, Status, StoredClaim
from kgqa.connections import Connections
from kgqa.documents import Document
from kgqa.errors import KgqaError
from kgqa.facts import Evidence
from kgqa.ledger import rows
from kgqa.ledger.decisions import Action, Decision, Verdicts, in_force
from kgqa.ledger.migrations import migrate
from kgqa.ledger.passages import match_expression, searchable_passages
from kgqa.ledger.sources import Source, find_source, label_sources
from kgqa.ledger.terms import Term
from kgqa.schema import Schema, default_schema

FILE_NAME = "ledger.sqlite"
ORIGINALS = "originals"
WAIT_FOR_WRITER_SECONDS = 600


class Ledger:
    """Safe to share between threads, and between processes on one machine."""

    def __init__(self, folder: Path, *, create: bool = False) -> None:
        self.folder = folder
        self.path = folder / FILE_NAME
        self._connections = Connections(
            partial(sqlite3.connect, self.path, WAIT_FOR_WRITER_SECONDS, isolation_level=None, check_same_thread=False)
        )
        self._sources: tuple[str | None, dict[str, Source]] = None, {}
        self._verdicts: tuple[int | None, Verdicts] = None, Verdicts(())
        if not create and not self.path.is_file():
            raise KgqaError(
                f"there is no knowledge base in {folder}; make one with `kgqa build PATH... --db {folder}`, "
                f"or try the sample with `kgqa build --sample --db {folder}`"
            )
        try:
            folder.mkdir(parents=True, exist_ok=True)
            migrate(self._connection)
        except (OSError, sqlite3.DatabaseError) as error:
            raise KgqaError(f"cannot open the ledger {self.path}: {error}") from error

    @property
    def _connection(self) -> sqlite3.Connection:
        return self._connections.get()

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._connection as connection:
                connection.execute("PRAGMA secure_delete = ON")
                connection.execute("BEGIN IMMEDIATE")
                yield connection
                connection.execute("REPLACE INTO settings VALUES ('revision', ?)", [uuid4().hex])
        except (OSError, sqlite3.OperationalError) as error:
            raise KgqaError(f"cannot write to {self.folder}: {error}; what was stored before is kept") from error

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """Inside, this thread sees one state of the ledger, whatever others write."""
        with self._connection as connection:
            connection.execute("BEGIN")
            yield

    def setting(self, key: str) -> str | None:
        row = self._connection.execute("SELECT value FROM settings WHERE key = ?", [key]).fetchone()
        return row[0] if row else None

    def set(self, key: str, value: str) -> None:
        if self.setting(key) != value:
            with self._writing() as connection:
                connection.execute("REPLACE INTO settings VALUES (?, ?)", [key, value])

    @property
    def revision(self) -> str:
        """Changes with every write."""
        return self.setting("revision") or ""

    @property
    def identity(self) -> str:
        """Tells this knowledge base from others on a shared server, wherever its folder moves."""
        return self.setting("identity") or ""

    def schema(self) -> Schema:
        own = self.setting("schema")
        return Schema.model_validate_json(own) if own else default_schema()

    def fingerprint(self, path: str) -> str | None:
        row = self._connection.execute("SELECT fingerprint FROM sources WHERE path = ?", [path]).fetchone()
        return row[0] if row else None

    def store(
        self,
        document: Document,
        claims: Iterable[Claim],
        fingerprint: str,
        *,
        terms: Iterable[Term] = (),
        pdf: bytes | None = None,
    ) -> None:
        """Replace everything that the ledger holds of this source."""
        original = f"{ORIGINALS}/{sha256(document.source.encode() + pdf).hexdigest()}.pdf" if pdf else None
        with self._writing() as connection:
            replaced = self._delete(document.source)
            if original and pdf and original != replaced:
                (self.folder / original).parent.mkdir(exist_ok=True)
                (self.folder / original).write_bytes(pdf)
            number = connection.execute(
                "INSERT INTO sources (path, kind, title, year, fingerprint, original) VALUES (?, ?, ?, ?, ?, ?)",
                [document.source, document.kind, document.title, document.year, fingerprint, original],
            ).lastrowid
            connection.execute(
                "INSERT INTO documents VALUES (?, ?, ?)", [number, document.text, rows.layout_of(document)]
            )
            self._insert("claims", rows.CLAIM_COLUMNS, number, (rows.claim_row(claim, document) for claim in claims))
            self._insert(
                "terms", ", ".join(Term._fields), number, ((*term[:4], *map(rows.dump, term[4:])) for term in terms)
            )
            if document.kind == "prose":
                passages = (
                    (words, start, end, *document.position(start), document.text[start:end])
                    for (start, end), words in searchable_passages(document)
                )
                self._insert("passages", 'words, "start", "end", page, line, quote', number, passages)
        if replaced and replaced != original:
            (self.folder / replaced).unlink(missing_ok=True)

    def remove(self, source: Source) -> None:
        with self._writing():
            self._delete(source.path)
        if source.original:
            source.original.unlink(missing_ok=True)

    def erase_traces(self) -> None:
        """The search index and the write-ahead log keep the words of deleted sources until they are rewritten."""
        with self._writing() as connection:
            connection.execute("INSERT INTO passages_fts (passages_fts) VALUES ('optimize')")
        self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def _insert(self, table: str, columns: str, source: int | None, values: Iterable[tuple[Any, ...]]) -> None:
        marks = ", ".join("?" * (columns.count(",") + 1))
        self._connection.executemany(f"INSERT INTO {table} (source, {columns}) VALUES ({source}, {marks})", values)

    def _delete(self, path: str) -> str | None:
        """Returns the name of the source's copied original, for the caller to delete once this is committed."""
        row = self._connection.execute("SELECT id, original FROM sources WHERE path = ?", [path]).fetchone()
        if row is None:
            return None
        for table in ("claims", "passages", "terms", "documents"):
            self._connection.execute(f"DELETE FROM {table} WHERE source = ?", row[:1])
        self._connection.execute("DELETE FROM sources WHERE id = ?", row[:1])
        original: str | None = row[1]
        return original

    def sources(self) -> dict[str, Source]:
        """By path, sorted."""
        revision, sources = self._sources
        if revision != (current := self.revision):
            found = self._connection.execute("SELECT path, kind, title, year, original FROM sources ORDER BY path")
            details = {path: rest for path, *rest in found}
            labels = label_sources(details)
            sources = {
                path: Source(path, labels[path], kind, title, year, self.folder / original if original else None)
                for path, (kind, title, year, original) in details.items()
            }
            self._sources = current, sources
        return sources

    def source(self, spelling: str) -> Source:
        sources = self.sources()
        labelled = next((source for source in sources.values() if source.label == spelling), None)
        return labelled or find_source(spelling, sources)

    def document(self, source: Source) -> Document:
        text, layout = self._of_source("SELECT text, layout FROM documents", source).fetchone()
        return rows.stored_document(source, text, layout)

    def claims(self, source: Source, status: Status | None = None) -> list[StoredClaim]:
        """As they were extracted; `kgqa.ledger.reviewed` applies the decisions."""
        select = f"SELECT {rows.CLAIM_COLUMNS} FROM claims"
        found = self._of_source(select, source, "AND status = ?" if status else "", "ORDER BY rowid", status)
        return [rows.stored_claim(row, source.path) for row in found]

    def claims_with_ids(self, ids: Iterable[str]) -> list[StoredClaim]:
        found = self._connection.execute(
            f"SELECT (SELECT path FROM sources WHERE sources.id = source), {rows.CLAIM_COLUMNS} FROM claims "
            'WHERE id IN (SELECT value FROM json_each(?)) ORDER BY 1, "start"',
            [rows.dump(list(ids))],
        )
        return [rows.stored_claim(row[1:], row[0]) for row in found]

    def tally(self, source: Source) -> list[tuple[Status, str, int]]:
        """How many of the source's claims have each status and reason."""
        return self._of_source("SELECT status, reason, count(*) FROM claims", source, "", "GROUP BY 1, 2").fetchall()

    def terms(self) -> dict[str, list[Term]]:
        """Each terminology's terms, by its path."""
        return {
            source.path: [
                Term(code, name, node_type, definition, *(tuple(orjson.loads(value)) for value in lists))
                for code, name, node_type, definition, *lists in self._of_source(
                    f"SELECT {', '.join(Term._fields)} FROM terms", source, "", "ORDER BY rowid"
                )
            ]
            for source in self.sources().values()
            if source.kind == "terms"
        }

    def _of_source(
        self, select: str, source: Source, condition: str = "", ending: str = "", value: str | None = None
    ) -> sqlite3.Cursor:
        return self._connection.execute(
            f"{select} WHERE source = (SELECT id FROM sources WHERE path = ?) {condition} {ending}",
            [source.path, value] if condition else [source.path],
        )

    def search(
        self, required: Sequence[Sequence[str]], preferred: Sequence[str] = (), limit: int = 5
    ) -> list[Evidence]:
        """The best passages that hold one phrase of every `required` group; `preferred` phrases raise the rank."""
        if not (expression := match_expression(required, preferred)):
            return []
        found = self._connection.execute(
            'SELECT path, page, line, "start", "end", quote FROM passages_fts '
            "JOIN passages ON passages.id = passages_fts.rowid JOIN sources ON sources.id = passages.source "
            'WHERE passages_fts MATCH ? ORDER BY rank, path, "start" LIMIT ?',
            [expression, limit],
        ).fetchall()
        sources = self.sources()
        return [
            Evidence(source.label, page, line, start, end, quote, source.title, source.year)
            for path, page, line, start, end, quote in found
            if (source := sources.get(path))
        ]

    def decide(self, who: str, decisions: Iterable[tuple[Action, str, dict[str, Any]]]) -> list[int]:
        """Append (action, target, payload) decisions together, and return their ids."""
        now = datetime.now(UTC).isoformat(timespec="seconds")
        insert = "INSERT INTO decisions (action, target, payload, who, at) VALUES (?, ?, ?, ?, ?) RETURNING id"
        with self._writing() as connection:
            return [
                connection.execute(insert, [action, target, rows.dump(payload), who, now]).fetchall()[0][0]
                for action, target, payload in decisions
            ]

    def history(self) -> list[Decision]:
        found = self._connection.execute("SELECT id, action, target, payload, who, at FROM decisions ORDER BY id")
        return [
            Decision(number, action, target, orjson.loads(payload), who, at)
            for number, action, target, payload, who, at in found
        ]

    def decisions(self) -> list[Decision]:
        """Those that were not undone, oldest first."""
        return in_force(self.history())

    def verdicts(self) -> Verdicts:
        known, verdicts = self._verdicts
        if known != (last := self._connection.execute("SELECT max(id) FROM decisions").fetchone()[0]):
            verdicts = Verdicts(self.decisions())
            self._verdicts = last, verdicts
        return verdicts

    def copy_to(self, path: Path) -> None:
        """A consistent copy, even during a build."""
        self._connection.execute("VACUUM INTO ?", [str(path)])

    def close(self) -> None:
        """Releases this thread's hold on the file; it is opened again on demand."""
        self._connections.close()
