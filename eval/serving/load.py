"""Many users at once against a server of its own, on loopback, while a build publishes."""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPException
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Event
from typing import Any

import orjson
import psutil

from eval.serving.questions import Question, draw_questions
from kgqa.console import Progress, no_progress
from kgqa.errors import KgqaError
from kgqa.knowledge_base import KnowledgeBase

LOOPBACK = "127.0.0.1"
KGQA = (sys.executable, str(Path(__file__).parents[2] / "app.py"))
START_SECONDS = 120
BUILD_SECONDS = 600
MEGABYTE = 1e6
NEW_ROW = "head,head_type,relation,tail,tail_type\nload test drug,Drug,TREATS,load test disease,Disease\n"


@dataclass
class Tally:
    outcomes: Counter[str] = field(default_factory=Counter)
    seconds: list[float] = field(default_factory=list)


def measure(db: Path, users: int, seconds: int, *, build: bool, progress: Progress = no_progress) -> dict[str, Any]:
    """Works on a copy. The run lasts `seconds`, or until the build has published if that takes longer."""
    questions = draw_questions(KnowledgeBase(db).snapshot())
    with TemporaryDirectory() as scratch:
        copy = shutil.copytree(db, Path(scratch) / "db")
        with running_server(copy) as (server, port, ready), ThreadPoolExecutor(users) as pool:
            stop, started, cpu = Event(), time.monotonic(), cpu_seconds(server)
            asking = [pool.submit(keep_asking, port, questions[n::users] or questions, stop) for n in range(users)]
            try:
                memory = watch(server, copy if build else None, seconds, progress)
            finally:
                stop.set()
            tallies = [user.result() for user in asking]
            elapsed, cpu = time.monotonic() - started, cpu_seconds(server) - cpu
            sees_build = get(port, "/api/concepts?q=load+test+drug") != b"[]"
            # Elsewhere the library has another name, or is not listed.
            torch = any("libtorch" in part.path for part in server.memory_maps()) if psutil.LINUX else None
    outcomes = sum((tally.outcomes for tally in tallies), Counter())
    percentiles = quantiles([taken for tally in tallies for taken in tally.seconds], n=100)
    fifth = max(len(memory) // 5, 1)
    return {
        "users": users,
        "seconds": round(elapsed, 1),
        "ready_seconds": round(ready, 1),
        "right_per_second": round(outcomes["right"] / elapsed, 1),
        **{outcome: outcomes[outcome] for outcome in ("right", "not_right", "errors")},
        "p50_ms": round(1000 * percentiles[49], 1),
        "p95_ms": round(1000 * percentiles[94], 1),
        "server_cpu_ms_per_answer": round(1000 * cpu / outcomes.total(), 2),
        "memory_mb_by_fifth": [round(median(memory[n : n + fifth])) for n in range(0, len(memory), fifth)][:5],
        "peak_memory_mb": round(max(memory)),
        "torch_loaded": torch,
        "published_meanwhile": sees_build,
    }


def own_environment() -> dict[str, str]:
    """Templates on the embedded store: the copy must never be published to the user's Neo4j."""
    return {name: value for name, value in os.environ.items() if not name.startswith(("NEO4J_", "KGQA_", "SPACE_"))}


@contextmanager
def running_server(db: Path) -> Iterator[tuple[psutil.Process, int, float]]:
    """The process, its port, and the seconds until it served the app's page."""
    with socket.create_server((LOOPBACK, 0)) as probe:
        port = probe.getsockname()[1]
    started = time.monotonic()
    command = [*KGQA, "serve", "--db", str(db), "--port", str(port), "--no-browser"]
    with subprocess.Popen(command, env=own_environment()) as server:
        try:
            while not is_ready(port):
                if server.poll() is not None or time.monotonic() - started > START_SECONDS:
                    raise KgqaError("the server did not start")
                time.sleep(0.1)
            yield psutil.Process(server.pid), port, time.monotonic() - started
        finally:
            server.terminate()


def is_ready(port: int) -> bool:
    try:
        return b"gradio" in get(port, "/en/")
    except OSError:
        return False


def get(port: int, path: str) -> bytes:
    with closing(HTTPConnection(LOOPBACK, port, timeout=START_SECONDS)) as connection:
        connection.request("GET", path)
        return connection.getresponse().read()


def cpu_seconds(process: psutil.Process) -> float:
    return float(sum(process.cpu_times()[:2]))


def keep_asking(port: int, questions: Sequence[Question], stop: Event) -> Tally:
    tally = Tally()
    with closing(HTTPConnection(LOOPBACK, port, timeout=60)) as connection:
        for question in cycle(questions):
            started = time.monotonic()
            tally.outcomes[outcome_of(question, connection)] += 1
            tally.seconds.append(time.monotonic() - started)
            if stop.is_set():
                break
    return tally


def outcome_of(question: Question, connection: HTTPConnection) -> str:
    try:
        body = orjson.dumps({"question": question.text})
        connection.request("POST", "/api/ask", body, {"Content-Type": "application/json"})
        response = connection.getresponse()
        reply = response.read()
    except (OSError, HTTPException):
        connection.close()  # The next request opens it again.
        return "errors"
    if response.status != 200:
        return "errors"
    return "right" if question.is_answered_by(orjson.loads(reply)["items"]) else "not_right"


def watch(server: psutil.Process, build_in: Path | None, seconds: int, progress: Progress) -> list[float]:
    """The server's resident megabytes, each second. The build starts after a fifth of the time."""
    memory: list[float] = []
    builder: subprocess.Popen[bytes] | None = None
    try:
        while len(memory) < seconds or (builder and builder.poll() is None and len(memory) < seconds + BUILD_SECONDS):
            if build_in and len(memory) == seconds // 5:
                table = build_in.with_name("added.csv")
                table.write_text(NEW_ROW, encoding="utf-8")
                builder = subprocess.Popen([*KGQA, "build", str(table), "--db", str(build_in)], env=own_environment())
            time.sleep(1)
            memory.append(server.memory_info().rss / MEGABYTE)
            progress("Asking", min(len(memory), seconds), seconds)
    finally:
        if builder:
            builder.kill()
            builder.wait()
    return memory
