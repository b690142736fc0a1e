"""Times the build and the mining of a large spreadsheet, beside the usual pandas and mlxtend script."""

import csv
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from io import StringIO
from pathlib import Path
from statistics import median
from typing import Any, TypeVar

import orjson

from builder.pipeline import build
from kgqa.decoding import decode, read_bytes
from kgqa.errors import KgqaError
from kgqa.knowledge_base import KnowledgeBase
from kgqa.mine.mining import mine
from kgqa.mine.request import Cohort, Request
from kgqa.prescriptions.herbs import standard_name

Value = TypeVar("Value")
BASELINE = Path(__file__).parent / "baseline.py"
COMMAND = Path(__file__).parents[2] / "app.py"
COHORTS_TIMED = 25
CONFIDENCE = 0.5


def _timed(work: Callable[[], Value]) -> tuple[Value, float]:
    started = time.perf_counter()
    return work(), time.perf_counter() - started


def _script(*arguments: object) -> tuple[list[Any], float]:
    """The JSON lines that a Python script prints, and its seconds from start to finish."""
    command = [sys.executable, *map(str, arguments)]
    done, seconds = _timed(lambda: subprocess.run(command, capture_output=True, check=False))
    if done.returncode:
        raise KgqaError(f"{arguments[0]} failed: {done.stderr.decode(errors='replace').strip()[-300:]}")
    return list(map(orjson.loads, done.stdout.splitlines())), seconds


def _by_sides(rules: list[Any]) -> dict[tuple[frozenset[str], frozenset[str]], list[float]]:
    measures = "support", "confidence", "lift"
    return {
        (frozenset(r["antecedent"]), frozenset(r["consequent"])): [round(r[key], 9) for key in measures] for r in rules
    }


def measure(table: Path, db: Path, support: float, scratch: Path) -> dict[str, Any]:
    """`table` has a column 处方 of herbs joined by 、. The baseline gets it with the same standard names."""
    report, build_seconds = _timed(lambda: build([table], db, cases=True))
    if report.failures:
        raise KgqaError(f"{table}: {report.failures[0].cause}")
    rows = csv.DictReader(StringIO(decode(read_bytes(table))))
    lists = [{standard_name(herb) for herb in row["处方"].split("、")} for row in rows]
    (standard := scratch / "standard.csv").write_text("\n".join(["处方", *map("、".join, lists)]), encoding="utf-8")

    kb = KnowledgeBase(db)
    herbs, first_seconds = _timed(lambda: mine(kb, Request()).rows)
    symptoms = [row["finding"] for row in mine(kb, Request(analysis="findings")).rows if row["kind"] == "symptom"]
    cohorts = [Cohort(), *(Cohort(symptoms=(name,)) for name in symptoms[:COHORTS_TIMED])]
    times = [_timed(partial(mine, kb, Request(cohort=cohort, limit=10)))[1] for cohort in cohorts]
    request = Request(analysis="rules", min_support=support, min_confidence=CONFIDENCE)
    mining_seconds = _timed(lambda: mine(kb, request))[1]
    thresholds = "--min-support", support, "--min-confidence", CONFIDENCE
    ours, our_seconds = _script(COMMAND, "mine", "rules", "--json", "--db", db, *thresholds)
    theirs, their_seconds = _script(BASELINE, standard, support, CONFIDENCE)
    return {
        "prescriptions": len(lists),
        "build_seconds": round(build_seconds, 1) if report.built else None,
        "first_top_herbs_ms": round(first_seconds * 1000),
        "top_herbs_ms": {"median": round(median(times) * 1000, 1), "most": round(max(times) * 1000, 1)},
        "rules": len(ours),
        "rules_seconds": {
            "loaded": round(mining_seconds, 3),
            "command": round(our_seconds, 2),
            "baseline": round(their_seconds, 2),
        },
        "times_faster": round(their_seconds / our_seconds, 1),
        "same_herb_counts": {row["herb"]: row["count"] for row in herbs} == Counter(h for own in lists for h in own),
        "same_rules": _by_sides(ours) == _by_sides(theirs),
    }
