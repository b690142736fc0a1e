"""A server of the measurement's own, in its own process on loopback."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

import orjson
import psutil

from kgqa.errors import KgqaError

LOOPBACK = "127.0.0.1"
KGQA = (sys.executable, str(Path(__file__).parents[2] / "app.py"))
WAIT_SECONDS = 120
MEGABYTE = 1e6


@dataclass
class Server:
    process: psutil.Process
    port: int
    ready_seconds: float = 0.0  # from its start until it had served the app's page and a first answer

    def connect(self) -> HTTPConnection:
        return HTTPConnection(LOOPBACK, self.port, timeout=WAIT_SECONDS)

    def fetch(self, path: str, body: dict[str, Any] | None = None) -> bytes:
        with closing(self.connect()) as connection:
            return fetch(connection, path, body)

    def megabytes(self) -> float:
        return float(self.process.memory_info().rss / MEGABYTE)

    def cpu_seconds(self) -> float:
        return float(sum(self.process.cpu_times()[:2]))

    def has_torch(self) -> bool | None:
        """Elsewhere than on Linux the library has another name, or is not listed."""
        return any("libtorch" in part.path for part in self.process.memory_maps()) if psutil.LINUX else None


def fetch(connection: HTTPConnection, path: str, body: dict[str, Any] | None = None) -> bytes:
    connection.request(
        "POST" if body else "GET", path, orjson.dumps(body) if body else None, {"Content-Type": "application/json"}
    )
    response = connection.getresponse()
    reply = response.read()
    if response.status != 200:
        raise KgqaError(f"the server answered {path} with status {response.status}")
    return reply


def start_kgqa(*arguments: object, quiet: bool = False) -> "subprocess.Popen[bytes]":
    """With templates on the embedded store: a copy must never be published to the user's Neo4j."""
    own = {name: value for name, value in os.environ.items() if not name.startswith(("NEO4J_", "KGQA_", "SPACE_"))}
    output = subprocess.DEVNULL if quiet else None
    return subprocess.Popen([*KGQA, *map(str, arguments)], env=own, stdout=output, stderr=output)


@contextmanager
def running_server(db: Path, first_question: str) -> Iterator[Server]:
    with socket.create_server((LOOPBACK, 0)) as probe:
        port = probe.getsockname()[1]
    started = time.monotonic()
    with start_kgqa("serve", "--db", db, "--port", port, "--no-browser") as process:
        try:
            server = Server(psutil.Process(process.pid), port)
            while not has_page(server):
                if process.poll() is not None or time.monotonic() - started > WAIT_SECONDS:
                    raise KgqaError("the server did not start")
                time.sleep(0.1)
            server.fetch("/api/ask", {"question": first_question})
            server.ready_seconds = time.monotonic() - started
            yield server
        finally:
            process.terminate()


def has_page(server: Server) -> bool:
    try:
        return bool(server.fetch("/en/"))
    except OSError:
        return False
