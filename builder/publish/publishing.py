"""Computes a snapshot from the ledger and swaps it in. Readers keep the old one until then."""

import gc
import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import chain
from pathlib import Path
from uuid import uuid4

from filelock import FileLock

from builder.align.alignment import align
from builder.cases.casebook import write_casebook
from builder.publish.catalog import write_catalog
from builder.publish.contents import gather
from builder.publish.embedded import write_embedded
from builder.release import PUBLICATION, digest_of
from kgqa.claims import content_id
from kgqa.console import Progress, no_progress
from kgqa.errors import KgqaError
from kgqa.graph.snapshot import CATALOG_FILE, GRAPH_FILE, POINTER, SNAPSHOTS, current_name
from kgqa.ledger.ledger import Ledger
from kgqa.ledger.reviewed import reviewed_claims

LOCK_FILE = "publish.lock"
STEPS = 4
GRACE_SECONDS = 0.5  # for the questions that are being answered from the earlier snapshot


def publish(
    ledger: Ledger, progress: Progress = no_progress, *, force: bool = False, embedded_only: bool = False
) -> None:
    """Does nothing where the current snapshot already shows the ledger, unless forced."""
    snapshots = ledger.folder / SNAPSHOTS
    snapshots.mkdir(exist_ok=True)
    neo4j = "" if embedded_only else os.environ.get("NEO4J_URI", "")
    with FileLock(ledger.folder / LOCK_FILE), collector_paused():
        previous = current_name(ledger.folder)
        with ledger.frozen():
            state = content_id(ledger.revision, digest_of(PUBLICATION), neo4j)
            if not force and previous and previous.startswith(state) and (snapshots / previous).is_dir():
                return
            progress("Publishing", 0, STEPS)
            schema, sources = ledger.schema(), ledger.sources()
            claims = reviewed_claims(ledger, "published")
            alignment = align(claims, ledger, schema)
            contents = gather(chain(claims, alignment.hierarchy), alignment, schema)
        name = state + uuid4().hex[:8]
        try:
            (snapshots / name).mkdir()
            progress("Publishing", 1, STEPS)
            write_catalog(snapshots / name / CATALOG_FILE, contents, sources, schema)
            write_casebook(snapshots / name, contents, ledger)
            progress("Publishing", 2, STEPS)
            write_embedded(snapshots / name / GRAPH_FILE, contents, schema)
            progress("Publishing", 3, STEPS)
            with ExitStack() as stores:
                if neo4j:
                    from builder.publish.neo4j_graph import loaded_into_neo4j

                    stores.enter_context(loaded_into_neo4j(ledger.identity, previous, name, contents))
                point_to(snapshots, name)
        except (OSError, sqlite3.Error, RuntimeError) as error:
            raise KgqaError(
                f"cannot publish in {snapshots}: {error}; the ledger and the last graph are kept"
            ) from error
        finally:
            # The one before stays for the questions that are being answered from it.
            prune(snapshots, keep={previous, current_name(ledger.folder)})
        progress("Publishing", STEPS, STEPS)


def drop_earlier_snapshot(ledger: Ledger) -> None:
    """It still holds the passages of a withdrawn source."""
    time.sleep(GRACE_SECONDS)
    with FileLock(ledger.folder / LOCK_FILE):
        prune(ledger.folder / SNAPSHOTS, keep={current_name(ledger.folder)})


def point_to(snapshots: Path, name: str) -> None:
    staged = snapshots / name / POINTER
    staged.write_text(name, encoding="ascii")
    staged.replace(snapshots / POINTER)


def prune(snapshots: Path, keep: set[str | None]) -> None:
    for folder in snapshots.iterdir():
        if folder.is_dir() and folder.name not in keep:
            # Windows refuses while a reader has it open; the next publication tries again.
            shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def collector_paused() -> Iterator[None]:
    """Millions of acyclic objects would otherwise be traversed again and again while they are being made."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
