"""Replies on disk, so that a build that is run again pays for none of them twice."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from platformdirs import user_cache_path

from kgqa.errors import KgqaError


class ReplyCache:
    """Keyed by a digest of the model and the request; the request itself is not kept."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def get(self, key: str) -> str | None:
        with self._opened() as replies:
            found = replies.execute("SELECT reply FROM replies WHERE key = ?", [key]).fetchone()
        return found[0] if found else None

    def put(self, key: str, reply: str) -> None:
        with self._opened() as replies:
            replies.execute("REPLACE INTO replies VALUES (?, ?)", [key, reply])

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        try:
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with closing(sqlite3.connect(self._path, timeout=30)) as replies, replies:
                replies.execute("CREATE TABLE IF NOT EXISTS replies (key TEXT PRIMARY KEY, reply TEXT) WITHOUT ROWID")
                yield replies
        except (OSError, sqlite3.Error) as error:
            raise KgqaError(f"cannot use the reply cache {self._path}: {error}; set KGQA_LLM_CACHE") from error


def configured_cache() -> ReplyCache | None:
    setting = os.environ.get("KGQA_LLM_CACHE")
    if setting == "off":
        return None
    return ReplyCache(Path(setting) if setting else user_cache_path("clinical-kgqa") / "replies.sqlite")
