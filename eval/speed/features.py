"""What is timed. Each part makes its input in `folder`, `scale` times as large as its smallest."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from eval.serving.questions import draw_questions
from eval.serving.server import running_server
from eval.speed import inputs
from eval.speed.baselines import merging_seconds
from eval.speed.timing import Timing, time_calls, time_command
from kgqa.knowledge_base import KnowledgeBase

TRIPLES, CASES, QUESTIONS = 30_000, 1_000, 300


class Measured(NamedTuple):
    feature: str
    interface: str
    timing: Timing
    baseline_seconds: float | None = None


def graph(folder: Path, scale: int) -> Iterator[Measured]:
    db, count = folder / "db", TRIPLES * scale
    table = inputs.write_triples(folder / "triples.csv", count)
    built = time_command("build", table, "--db", db)
    yield Measured("build a table of triples", "command", built, merging_seconds(folder, count))
    yield Measured("build it again, unchanged", "command", time_command("build", table, "--db", db))
    small = inputs.write_triples(folder / "small.csv", 100, seed=1)
    yield Measured("add a small table", "command", time_command("build", small, "--db", db))
    yield Measured("export as JSON Lines", "command", time_command("export", folder / "facts.jsonl", "--db", db))
    yield Measured("list the review queue", "command", time_command("review", "list", "--db", db))
    query = "MATCH (d:Drug)-[:TREATS]->(s) RETURN d.name, count(*) AS n ORDER BY n DESC LIMIT 10"
    yield Measured("guarded Cypher, from cold", "command", time_command("cypher", query, "--db", db))
    yield from asking(db)


def asking(db: Path) -> Iterator[Measured]:
    kb = KnowledgeBase(db)
    questions = [question.text for question in draw_questions(kb.snapshot(), QUESTIONS)]
    yield Measured("a question, from cold", "command", time_command("ask", questions[0], "--db", db))
    yield Measured("a question, p95", "Python", Timing(time_calls(kb.ask, questions)))
    with running_server(db, questions[0]) as server:
        yield Measured("start the app", "command", Timing(server.ready_seconds, server.megabytes()))
        seconds = time_calls(lambda question: server.fetch("/api/ask", {"question": question}), questions)
        yield Measured("a question, p95", "REST", Timing(seconds, server.megabytes()))


def documents(folder: Path, scale: int) -> Iterator[Measured]:
    guidelines = inputs.write_guidelines(folder / "guidelines", scale)
    yield Measured("build guidelines", "command", time_command("build", guidelines, "--db", folder / "db"))


def cases(folder: Path, scale: int) -> Iterator[Measured]:
    db, table = folder / "db", inputs.write_cases(folder / "cases.csv", CASES * scale)
    yield Measured("build case records", "command", time_command("build", "--cases", table, "--db", db))
    for analysis in ("herbs", "rules"):
        yield Measured(f"mine {analysis}, from cold", "command", time_command("mine", analysis, "--db", db))
    kb, questions = KnowledgeBase(db), [f"{symptom}的患者最常用的中药" for symptom in inputs.SYMPTOMS]
    yield Measured("a cohort's top herbs, p95", "Python", Timing(time_calls(kb.ask, questions)))


PARTS: dict[str, Callable[[Path, int], Iterator[Measured]]] = {"graph": graph, "documents": documents, "cases": cases}
