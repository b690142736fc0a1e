"""Everything that awaits a reviewer, riskiest first."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from builder.review.findings import broken_chains, contradictions
from builder.review.risks import risks
from builder.review.wording import describe
from kgqa.errors import InputError
from kgqa.facts import Fact
from kgqa.knowledge_base import KnowledgeBase
from kgqa.ledger.reviewed import find_claims
from kgqa.names import name_key

Kind = Literal["flag", "claim", "conflict", "merge", "chain", "published"]


@dataclass(frozen=True)
class Entry:
    kind: Kind
    reason: str
    facts: list[Fact] = field(default_factory=list)
    names: tuple[str, ...] = ()  # of a proposed merge
    type: str = ""

    @property
    def summary(self) -> str:
        return " | ".join(map(describe, self.facts)) or f"{' = '.join(self.names)}? ({self.type})"

    @property
    def rank(self) -> tuple[int, float]:
        risk = risks().rank(self.facts[0].relation if self.kind in ("claim", "published") else self.kind)
        return risk, -max((fact.confidence for fact in self.facts), default=0)

    def to_json(self) -> dict[str, Any]:
        subject = (
            {"names": self.names, "type": self.type} if self.names else {"facts": [f.to_json() for f in self.facts]}
        )
        return {"kind": self.kind, "reason": self.reason, **subject}


def review_queue(kb: KnowledgeBase, kind: Kind | None = None) -> list[Entry]:
    finders = {"flag": flagged, "claim": doubtful, "conflict": conflicting, "merge": mergeable, "chain": unmanaged}
    entries = [entry for name, find in finders.items() if kind in (None, name) for entry in find(kb)]
    return sorted(entries, key=lambda entry: entry.rank)


def published_about(kb: KnowledgeBase, name: str) -> list[Entry]:
    """A concept's published facts, for a reviewer who wants to check them unasked."""
    snapshot = kb.snapshot()
    if not (concepts := sorted({match.concept for match in snapshot.catalog.named([name_key(name)])})):
        raise InputError(f"the graph has no concept named {name}")
    entries = [Entry("published", "", [fact]) for concept in concepts for fact in snapshot.facts_about(concept)]
    return sorted(entries, key=lambda entry: entry.rank)


def flagged(kb: KnowledgeBase) -> Iterator[Entry]:
    """A flag stays until a later decision on its claim."""
    latest = kb.ledger.verdicts().latest
    flags = {
        flag.target: flag
        for flag in kb.ledger.decisions()
        if flag.action == "flag" and (flag.target not in latest or latest[flag.target].id < flag.id)
    }
    for claim in find_claims(kb.ledger, flags):
        flag = flags[claim.id]
        yield Entry("flag", f"flagged by {flag.who}: {flag.payload.get('note') or 'no note'}", [kb.as_fact(claim)])


def doubtful(kb: KnowledgeBase) -> Iterator[Entry]:
    return (Entry("claim", fact.reason, [fact]) for fact in kb.facts("review"))


def conflicting(kb: KnowledgeBase) -> Iterator[Entry]:
    return (Entry("conflict", reason, facts) for reason, facts in contradictions(kb.snapshot()) if undecided(kb, facts))


def unmanaged(kb: KnowledgeBase) -> Iterator[Entry]:
    return (Entry("chain", reason, facts) for reason, facts in broken_chains(kb.snapshot()) if undecided(kb, facts))


def undecided(kb: KnowledgeBase, facts: list[Fact]) -> bool:
    """Accepting every fact of a finding says that the sources really do stand so."""
    latest = kb.ledger.verdicts().latest
    return any(evidence.claim not in latest for fact in facts for evidence in fact.evidence)


def mergeable(kb: KnowledgeBase) -> Iterator[Entry]:
    decided = {
        frozenset(decision.payload["names"])
        for decision in kb.ledger.decisions()
        if decision.action in ("merge", "split")
    }
    catalog = kb.snapshot().catalog
    for first, second, node_type, score, reason in catalog.select("SELECT * FROM candidates ORDER BY score DESC"):
        if frozenset((first, second)) not in decided:
            yield Entry("merge", f"{reason} ({score:.2f})", names=(first, second), type=node_type)
