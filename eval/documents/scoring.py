"""Builds each set of sources once and asks its cases."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from builder.pipeline import build
from eval.documents.cases import FORBIDDEN, Case
from kgqa.claims import content_id
from kgqa.console import Progress, no_progress
from kgqa.errors import InputError
from kgqa.knowledge_base import KnowledgeBase


class Scored(NamedTuple):
    ask: tuple[str, ...]
    faults: list[str]
    reading: str
    items: list[str]


def score(case: Case, kb: KnowledgeBase) -> Scored:
    answer = kb.ask(case.ask[-1], case.ask[:-1])
    return Scored(case.ask, list(case.faults(answer)), answer.reading, [item.name for item in answer.items])


def score_all(cases: Sequence[Case], root: Path, work: Path, progress: Progress = no_progress) -> Iterator[Scored]:
    """Sources are named relative to `root`. Their knowledge bases are made, or brought up to date, in `work`."""
    for sources in dict.fromkeys(case.sources for case in cases):
        db = work / content_id(*sources)
        if failures := build([root / source for source in sources], db, progress=progress).failures:
            raise InputError(f"{failures[0].source}: {failures[0].cause}")
        kb = KnowledgeBase(db)
        yield from (score(case, kb) for case in cases if case.sources == sources)


def summary(scored: Sequence[Scored]) -> dict[str, Any]:
    met = sum(not one.faults for one in scored)
    forbidden = sum(any(fault.startswith(FORBIDDEN) for fault in one.faults) for one in scored)
    return {"cases": len(scored), "met": met, "share": round(met / len(scored), 3), "with_never_item": forbidden}
