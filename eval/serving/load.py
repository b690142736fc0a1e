"""Many users at once, each asking without a pause, while builds publish."""

import shutil
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Event
from typing import Any, Literal, NamedTuple

import orjson

from builder.publish.publishing import publish
from eval.serving.questions import Question, draw_questions
from eval.serving.server import Server, fetch, running_server, start_kgqa
from kgqa.console import Progress, no_progress
from kgqa.errors import KgqaError
from kgqa.knowledge_base import KnowledgeBase
from kgqa.ledger.ledger import Ledger

Outcome = Literal["right", "not_right", "errors"]
TABLE = "head,head_type,relation,tail,tail_type\nloadtestdrug{0},Drug,TREATS,loadtestdisease{0},Disease\n"
EXAMPLES = 3


class Reply(NamedTuple):
    question: Question
    outcome: Outcome
    asked: float
    seconds: float


class Build(NamedTuple):
    start: float
    end: float
    seen: bool  # by the server, with no restart


def measure(db: Path, users: int, seconds: int, builds: int, progress: Progress = no_progress) -> dict[str, Any]:
    """Works on a copy. The run lasts `seconds`, or until the last build has published if that takes longer."""
    with TemporaryDirectory() as scratch:
        copy = shutil.copytree(KnowledgeBase(db).folder, Path(scratch) / "db")
        # If an earlier release published it, the first build would change the right answers halfway.
        publish(Ledger(copy), progress, embedded_only=True)
        questions = draw_questions(KnowledgeBase(copy).snapshot())
        with running_server(copy, questions[0].text) as server, ThreadPoolExecutor(users + 1) as pool:
            stop, started, cpu = Event(), time.monotonic(), server.cpu_seconds()
            asking = [pool.submit(keep_asking, server, questions[n::users] or questions, stop) for n in range(users)]
            building = pool.submit(keep_building, server, copy, builds, seconds, stop)
            memory: list[float] = []
            try:
                while time.monotonic() - started < seconds or not building.done():
                    time.sleep(1)
                    memory.append(server.megabytes())
                    progress("Asking", min(len(memory), seconds), seconds)
            finally:
                stop.set()
            replies = [reply for user in asking for reply in user.result()]
            elapsed, cpu = time.monotonic() - started, server.cpu_seconds() - cpu
            missed = list(dict.fromkeys(reply.question for reply in replies if reply.outcome == "not_right"))
            with closing(server.connect()) as connection:
                right_alone = sum(outcome_of(question, connection) == "right" for question in missed)
            return {
                "users": users,
                "seconds": round(elapsed, 1),
                "ready_seconds": round(server.ready_seconds, 1),
                **answer_figures(replies, elapsed),
                "not_right_only_under_load": right_alone,
                "not_right_examples": [question.text for question in missed[:EXAMPLES]],
                "server_cpu_ms_per_answer": round(1000 * cpu / len(replies), 2),
                "builds": [build_figures(build, replies) for build in building.result()],
                "memory_mb_by_tenth": [round(median(part)) for part in tenths(memory)],
                "peak_memory_mb": round(max(memory)),
                "torch_loaded": server.has_torch(),
            }


def keep_asking(server: Server, questions: Sequence[Question], stop: Event) -> list[Reply]:
    replies = []
    with closing(server.connect()) as connection:
        for question in cycle(questions):
            asked = time.monotonic()
            replies.append(Reply(question, outcome_of(question, connection), asked, time.monotonic() - asked))
            if stop.is_set():
                break
    return replies


def outcome_of(question: Question, connection: HTTPConnection) -> Outcome:
    try:
        answer = orjson.loads(fetch(connection, "/api/ask", {"question": question.text}))
    except (OSError, HTTPException, KgqaError):
        connection.close()  # The next request opens it again.
        return "errors"
    return "right" if question.is_answered_by(answer["items"]) else "not_right"


def keep_building(server: Server, db: Path, count: int, seconds: int, stop: Event) -> list[Build]:
    """Each adds one row and publishes the whole graph. They are spread so that the run starts and ends without one."""
    started, builds = time.monotonic(), []
    for number in range(1, count + 1):
        if stop.wait(started + seconds * number / (count + 2) - time.monotonic()):
            break
        table = db.with_name(f"added-{number}.csv")
        table.write_text(TABLE.format(number), encoding="utf-8")
        start = time.monotonic()
        if start_kgqa("build", table, "--db", db).wait():
            raise KgqaError("a build failed during the run")
        end = time.monotonic()
        answer = orjson.loads(server.fetch("/api/ask", {"question": f"Which drugs treat loadtestdisease{number}?"}))
        builds.append(Build(start, end, [item["name"] for item in answer["items"]] == [f"loadtestdrug{number}"]))
    return builds


def answer_figures(replies: Sequence[Reply], seconds: float) -> dict[str, float]:
    outcomes = Counter(reply.outcome for reply in replies)
    percentiles = quantiles([reply.seconds for reply in replies], n=100)
    return {
        "right_per_second": round(outcomes["right"] / seconds, 1),
        "right": outcomes["right"],
        "not_right": outcomes["not_right"],
        "errors": outcomes["errors"],
        "p50_ms": round(1000 * percentiles[49], 1),
        "p95_ms": round(1000 * percentiles[94], 1),
    }


def build_figures(build: Build, replies: Sequence[Reply]) -> dict[str, Any]:
    seconds = build.end - build.start
    right = sum(reply.outcome == "right" and build.start <= reply.asked < build.end for reply in replies)
    return {"seconds": round(seconds, 1), "right_per_second": round(right / seconds, 1), "answered_from": build.seen}


def tenths(values: list[float]) -> list[list[float]]:
    parts = (values[len(values) * n // 10 : len(values) * (n + 1) // 10] for n in range(10))
    return [part for part in parts if part]
