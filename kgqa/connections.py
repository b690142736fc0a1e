"""One SQLite connection for each thread."""

import sqlite3
import threading
import weakref
from collections.abc import Callable


class Connections:
    """A connection closes when its thread or this object ends. Left alone, it would wait for a full collection."""

    def __init__(self, connect: Callable[[], sqlite3.Connection]) -> None:
        """`connect` must pass check_same_thread=False: whichever thread drops this object closes them all."""
        self._connect = connect
        self._thread = threading.local()

    def get(self) -> sqlite3.Connection:
        if not hasattr(self._thread, "held"):
            self._thread.held = _Held(self._connect())
        connection: sqlite3.Connection = self._thread.held.connection
        return connection

    def close(self) -> None:
        """This thread's."""
        vars(self._thread).clear()


class _Held:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection
        weakref.finalize(self, connection.close)
