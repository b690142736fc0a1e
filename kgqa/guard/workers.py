"""Runs a query in another process, and kills that process at the limits. The database's own limits do not hold."""

import atexit
import json
import subprocess
import sys
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

import psutil

from kgqa.errors import KgqaError
from kgqa.graph.store import QUERY_SECONDS
from kgqa.guard.syntax import QueryError

MEGABYTE = 1 << 20
MOST_WORKERS = 2
STARTUP_SECONDS = 60
WATCH_SECONDS = 0.02
LARGEST_IDLE_WORKER = 250 * MEGABYTE


@dataclass(frozen=True)
class Limits:
    seconds: float = QUERY_SECONDS
    megabytes: int = 512
    rows: int = 1000
    result_megabytes: int = 16


class Worker:
    def __init__(self) -> None:
        # Not multiprocessing: it would run the user's script again in the child.
        command = [sys.executable, "-P", str(Path(__file__).with_name("worker.py"))]
        self._child: Any = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()
        try:
            self._process = psutil.Process(json.loads(self._lines.get(timeout=STARTUP_SECONDS))["pid"])
        except (Empty, ValueError, psutil.Error) as error:
            self._child.kill()
            raise KgqaError(f"the query worker did not start; to see why, run {' '.join(command)}") from error

    def _listen(self) -> None:
        with self._child.stdout as lines:
            for line in lines:
                self._lines.put(line)
        self._lines.put(b"")

    @property
    def alive(self) -> bool:
        return self._child.poll() is None

    @property
    def memory(self) -> int:
        try:
            return int(self._process.memory_info().rss)
        except psutil.Error:
            return 0

    def run(self, path: Path, cypher: str, limits: Limits) -> dict[str, Any]:
        request = {"path": str(path.resolve()), "cypher": cypher, "seconds": limits.seconds}
        request |= {"most_rows": limits.rows, "most_bytes": limits.result_megabytes * MEGABYTE}
        deadline = time.monotonic() + limits.seconds
        with suppress(OSError):  # A worker that has died is reported below.
            self._child.stdin.write(json.dumps(request).encode() + b"\n")
            self._child.stdin.flush()
        while True:
            with suppress(Empty):
                line = self._lines.get(timeout=WATCH_SECONDS)
                break
            if time.monotonic() > deadline:
                raise QueryError(f"the query was stopped: it ran for more than {limits.seconds:g} seconds")
            if self.memory > limits.megabytes * MEGABYTE:
                raise QueryError(f"the query was stopped: it took more than {limits.megabytes} MB of memory")
        if not line.endswith(b"\n"):
            raise QueryError("the query failed: it crashed the process that ran it")
        # JSON has no NaN or infinity.
        reply: dict[str, Any] = json.loads(line, parse_constant=lambda _: None)
        return reply

    def stop(self) -> None:
        with suppress(psutil.Error):
            self._process.kill()
        self._child.wait()
        with suppress(OSError):
            self._child.stdin.close()


class Workers:
    """Keeps workers between queries, and runs only so many at once."""

    def __init__(self) -> None:
        self._idle: list[Worker] = []
        self._places = threading.BoundedSemaphore(MOST_WORKERS)

    def run(self, path: Path, cypher: str, limits: Limits) -> tuple[list[list[Any]], bool]:
        """The rows, and whether there were more."""
        if not self._places.acquire(timeout=3 * QUERY_SECONDS):
            raise KgqaError("too many queries are running; try again shortly")
        try:
            reply = self._run(self._take(), path, cypher, limits)
        finally:
            self._places.release()
        if "error" in reply:
            raise QueryError(f"the query failed: {reply['error']}")
        return reply["rows"], reply["truncated"]

    def _take(self) -> Worker:
        with suppress(IndexError):
            while not (worker := self._idle.pop()).alive:
                worker.stop()
            return worker
        return Worker()

    def _run(self, worker: Worker, path: Path, cypher: str, limits: Limits) -> dict[str, Any]:
        try:
            reply = worker.run(path, cypher, limits)
        except BaseException:
            worker.stop()
            raise
        if worker.memory > LARGEST_IDLE_WORKER:
            worker.stop()
        else:
            self._idle.append(worker)
        return reply

    def stop_idle(self) -> None:
        with suppress(IndexError):
            while True:
                self._idle.pop().stop()


WORKERS = Workers()
atexit.register(WORKERS.stop_idle)
