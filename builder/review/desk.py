"""One reviewer's place in a list of entries, with what they decided since opening it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from builder.review.deciding import Reviewer
from builder.review.queue import Entry
from kgqa.errors import UsageError
from kgqa.facts import Fact

PAGE = 25


@dataclass
class Desk:
    entries: list[Entry] = field(default_factory=list)
    position: int = 0  # of the entry in view
    settled: set[int] = field(default_factory=set)
    steps: list[tuple[list[int], Sequence[int]]] = field(default_factory=list)  # decisions, and the entries settled

    @property
    def waiting(self) -> list[int]:
        return [number for number in range(len(self.entries)) if number not in self.settled]

    @property
    def current(self) -> Entry | None:
        return self.entries[self.position] if self.waiting else None

    @property
    def page(self) -> list[int]:
        return [number for number in self.waiting if number >= self.position][:PAGE]

    def move(self, step: int) -> None:
        if waiting := self.waiting:
            self.position = waiting[(waiting.index(self.position) + step) % len(waiting)]

    def accept(self, reviewer: Reviewer, numbers: Iterable[int]) -> None:
        for_merge, others = self._parted(numbers)
        claims = [claim for number in others for claim in claims_of(self.entries[number].facts)]
        decisions = reviewer.accept(claims) if claims else []
        for entry in (self.entries[number] for number in for_merge):
            decisions += reviewer.merge(entry.names[0], entry.names[1], entry.type)
        self.record(decisions, for_merge + others)

    def reject(self, reviewer: Reviewer, numbers: Iterable[int], side: int | None = None) -> None:
        """`side` tells which fact of a conflict is wrong."""
        for_merge, others = self._parted(numbers)
        claims = claims_of(chosen_fact(self.entries[number], side) for number in others)
        decisions = reviewer.reject(claims) if claims else []
        for entry in (self.entries[number] for number in for_merge):
            decisions += reviewer.split(entry.names[0], entry.names[1], entry.type)
        self.record(decisions, for_merge + others)

    def record(self, decisions: list[int], numbers: Sequence[int] = ()) -> None:
        self.steps.append((decisions, numbers))
        self.settled.update(numbers)
        self.position = next(iter(self.page or self.waiting), 0)

    def undo(self, reviewer: Reviewer) -> None:
        if not self.steps:
            raise UsageError("nothing was decided in this list; older decisions are undone under History")
        decisions, numbers = self.steps.pop()
        self.settled.difference_update(numbers)
        self.position = min(numbers, default=self.position)
        reviewer.undo(decisions)

    def _parted(self, numbers: Iterable[int]) -> tuple[list[int], list[int]]:
        """Those that propose a merge, and the others."""
        if not (waiting := sorted(set(numbers).intersection(self.waiting))):
            raise UsageError("no entry is chosen")
        return [n for n in waiting if self.entries[n].names], [n for n in waiting if not self.entries[n].names]


def chosen_fact(entry: Entry, side: int | None) -> Fact:
    if len(entry.facts) == 1:
        return entry.facts[0]
    if side is None:
        raise UsageError(f"open this conflict and choose which fact is meant: {entry.summary}")
    return entry.facts[side]


def claims_of(facts: Iterable[Fact]) -> list[str]:
    """Unlike a fact's id, these stay the same when the graph is published again."""
    return [place.claim for fact in facts for place in fact.evidence if place.claim]
