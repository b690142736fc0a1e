"""Scores the items of answers against lists of expected names."""

import time
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel

from kgqa.answer.model import Answer
from kgqa.knowledge_base import KnowledgeBase

Outcome = Literal["right", "wrong", "partial", "missed"]
RIGHT_F1 = 0.9


class Question(BaseModel):
    question: str
    answers: list[list[str]]  # any one of these lists is right; none where the graph has no answer
    source: str = ""
    kind: str = ""


@dataclass(frozen=True)
class Scored:
    question: Question
    outcome: Outcome
    status: str
    reading: str
    names: list[str]
    seconds: float  # JSON included
    cpu_seconds: float

    def to_json(self) -> dict[str, Any]:
        given = {"outcome": self.outcome, "status": self.status, "reading": self.reading, "names": self.names}
        return self.question.model_dump() | given


def outcome_of(names: Collection[str], answers: Sequence[Sequence[str]]) -> Outcome:
    """Right: F1 of 0.9 with one list, or silence where there is none. Wrong: under half the names are in any list."""
    if not names:
        return "missed" if answers else "right"
    given = set(names)
    if any(2 * len(given & set(listed)) / (len(given) + len(set(listed))) >= RIGHT_F1 for listed in answers):
        return "right"
    return "partial" if any(2 * len(given & set(listed)) >= len(given) for listed in answers) else "wrong"


def names_of(answer: Answer) -> list[str]:
    return [item.name for item in answer.items] if answer.status == "answered" else []


def score(kb: KnowledgeBase, question: Question) -> Scored:
    started, cpu_started = time.perf_counter(), time.process_time()
    answer = kb.ask(question.question)
    answer.to_json()
    times = time.perf_counter() - started, time.process_time() - cpu_started
    names = names_of(answer)
    return Scored(question, outcome_of(names, question.answers), answer.status, answer.reading, names, *times)


def summary(scored: Sequence[Scored]) -> dict[str, Any]:
    kinds = sorted({(one.question.source, one.question.kind) for one in scored})
    return {
        **_shares(scored),
        "by_kind": {
            " ".join(kind).strip(): _shares(one for one in scored if (one.question.source, one.question.kind) == kind)
            for kind in kinds
        },
        "ms": _percentiles([one.seconds for one in scored]),
        "cpu_ms": _percentiles([one.cpu_seconds for one in scored]),
    }


def _percentiles(seconds: Sequence[float]) -> dict[str, float]:
    ordered = sorted(seconds)
    return {f"p{percent}": round(1000 * ordered[percent * len(ordered) // 100], 1) for percent in (50, 95)}


def _shares(scored: Iterable[Scored]) -> dict[str, float]:
    counts = Counter[str](one.outcome for one in scored)
    shares = {name: round(counts[name] / counts.total(), 3) for name in ("right", "wrong", "partial", "missed")}
    return {"questions": counts.total(), **shares}
