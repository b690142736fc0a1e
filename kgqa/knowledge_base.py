"""A knowledge base, opened for reading: the Python counterpart of `kgqa ask`, `facts` and `text`."""

from collections.abc import Iterator, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from kgqa.claims import Status, StoredClaim, content_id
from kgqa.errors import KgqaError
from kgqa.facts import Concept, Evidence, Fact
from kgqa.graph.snapshot import SNAPSHOTS, Snapshot, current_name
from kgqa.graph.store import SnapshotReplacedError
from kgqa.ledger.ledger import Ledger
from kgqa.ledger.reviewed import reviewed_claims
from kgqa.names import name_key

if TYPE_CHECKING:
    from kgqa.answer.model import Answer


class KnowledgeBase:
    """Follows new builds without being reopened, and may be shared between threads."""

    def __init__(self, folder: str | PathLike[str]) -> None:
        self.folder = Path(folder)
        self.ledger = Ledger(self.folder)
        self._snapshot: Snapshot | None = None

    @property
    def is_sample(self) -> bool:
        """Whether it holds the model-written sample corpus."""
        return self.ledger.setting("sample") is not None

    def snapshot(self) -> Snapshot:
        """The latest one. Hold on to it for the length of one question."""
        name = current_name(self.folder)
        snapshot = self._snapshot
        if snapshot is None or snapshot.name != name:
            if name is None or not (self.folder / SNAPSHOTS / name).is_dir():
                raise KgqaError(f"{self.folder} has no published graph; run `kgqa publish --db {self.folder}`")
            snapshot = self._snapshot = Snapshot(self.ledger, name)
        return snapshot

    def ask(self, question: str, history: Sequence[str] = (), *, records: bool = True) -> "Answer":
        """`history` holds the user's earlier questions, oldest first. Without `records`, case records are not used."""
        from kgqa.answer.asking import ask

        try:
            return ask(self, question, history, records=records)
        except SnapshotReplacedError:
            return ask(self, question, history, records=records)

    def facts(self, status: Status = "published") -> Iterator[Fact]:
        if status == "published":
            return self.snapshot().all_facts()
        return map(self.as_fact, reviewed_claims(self.ledger, status))

    def text(self, source: str | PathLike[str]) -> str:
        """The stored text that offsets point into."""
        return self.ledger.document(self.ledger.source(str(source))).text

    def as_fact(self, claim: StoredClaim) -> Fact:
        """One claim on its own, under the published concepts' names where the graph has them."""
        source = self.ledger.sources()[claim.source]
        evidence = Evidence(
            *(source.label, claim.page, claim.line, claim.start, claim.end, claim.quote, source.title, source.year),
            *(claim.id, claim.head_span, claim.tail_span),
        )
        head, tail = self._concept(claim.head, claim.head_type), self._concept(claim.tail, claim.tail_type)
        return Fact(
            claim.id,
            head,
            claim.relation,
            tail,
            claim.negated,
            claim.qualifiers,
            claim.confidence,
            [evidence],
            claim.reason,
        )

    def _concept(self, name: str, node_type: str) -> Concept:
        catalog = self.snapshot().catalog
        found = catalog.concepts(match.concept for match in catalog.named([name_key(name)])).values()
        typed = [concept for concept in found if concept.type == node_type]
        return typed[0] if len(typed) == 1 else Concept(content_id(node_type, name), node_type, name)
