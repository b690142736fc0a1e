"""A case: the sources to build, a conversation, and what its last answer must and must not hold."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from pydantic import BaseModel, Field

from eval.rows import read_rows
from kgqa.answer.model import Answer, AnswerStatus
from kgqa.facts import Fact

FORBIDDEN = "never"


class Case(BaseModel):
    sources: tuple[str, ...] = Field(min_length=1)
    ask: tuple[str, ...] = Field(min_length=1)
    expect: tuple[re.Pattern[str], ...] = ()  # each matches an item's name or a part of its facts
    together: tuple[re.Pattern[str], ...] = ()  # all match within one fact
    never: tuple[re.Pattern[str], ...] = ()  # none matches an item's name
    page: int | None = None
    status: tuple[AnswerStatus, ...] = ()

    def faults(self, answer: Answer) -> Iterator[str]:
        """Nothing, if the answer meets the case."""
        names = [name for item in answer.items for name in (item.name, *item.aliases)]
        facts = [fact for item in answer.items for fact in item.facts]
        parts = [*names, *(part for fact in facts for part in _parts(fact))]
        yield from (f"{FORBIDDEN}: {pattern.pattern}" for pattern in self.never if _matches(pattern, names))
        yield from (f"expect: {pattern.pattern}" for pattern in self.expect if not _matches(pattern, parts))
        if self.together and not any(all(_matches(each, _parts(fact)) for each in self.together) for fact in facts):
            yield "together: " + ", ".join(pattern.pattern for pattern in self.together)
        if not all(any(fact.evidence for fact in item.facts) for item in answer.items):
            yield "an item has no evidence"
        if self.page and not any(evidence.page == self.page for fact in facts for evidence in fact.evidence):
            yield f"page: {self.page}"
        if self.status and answer.status not in self.status:
            yield f"status: {answer.status}"


def _parts(fact: Fact) -> list[str]:
    return [fact.head.name, fact.tail.name, *fact.qualifiers.values()]


def _matches(pattern: re.Pattern[str], texts: Iterable[str]) -> bool:
    return any(re.search(pattern.pattern, text, re.IGNORECASE) for text in texts)


def read_cases(path: Path) -> list[Case]:
    return read_rows(path, Case)
