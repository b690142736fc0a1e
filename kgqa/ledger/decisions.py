"""Reviewers' decisions. They are only ever appended; an undo is one more decision."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal

from kgqa.claims import StoredClaim

# Action    Target           Payload
# accept    a claim's id
# reject    a claim's id
# edit      a claim's id     the claim's changed fields
# add       a claim's id     source, quote, start, and the claim's fields
# flag      a claim's id     note
# merge                      type, names (two)
# split                      type, names (two)
# map, reparent              see builder.align
# undo      a decision's id
Action = Literal["accept", "reject", "edit", "add", "flag", "merge", "split", "map", "reparent", "undo"]


@dataclass(frozen=True, slots=True)
class Decision:
    id: int
    action: Action
    target: str
    payload: dict[str, Any]
    who: str
    at: str  # ISO 8601, UTC


def in_force(history: list[Decision]) -> list[Decision]:
    undone = {decision.target for decision in history if decision.action == "undo"}
    return [decision for decision in history if decision.action != "undo" and str(decision.id) not in undone]


class Verdicts:
    """What the decisions in force make of each claim."""

    def __init__(self, decisions: Iterable[Decision]) -> None:
        self.latest: dict[str, Decision] = {}
        self._edits: dict[str, dict[str, Any]] = {}
        for decision in decisions:
            if decision.action in ("accept", "reject", "edit", "add"):
                self.latest[decision.target] = decision
            if decision.action == "edit":
                self._edits.setdefault(decision.target, {}).update(decision.payload)
        self.rejected = frozenset(claim for claim, decision in self.latest.items() if decision.action == "reject")

    def apply(self, claim: StoredClaim) -> StoredClaim:
        decision = self.latest.get(claim.id)
        if decision is None:
            return claim
        claim = replace(claim, **self._edits.get(claim.id, {}))
        if decision.action == "reject":
            return replace(claim, status="rejected", reason=f"rejected by {decision.who}")
        return replace(claim, status="published", reason="", confidence=1.0)
