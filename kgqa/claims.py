"""A Claim is one statement at one place in a Document. Extractors, tables and case records all produce Claims."""

from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Literal

from kgqa.documents import Span

Status = Literal["published", "review", "rejected"]
Qualifiers = dict[str, str]  # keys are the schema's qualifiers


def content_id(*parts: str) -> str:
    return blake2b("\x1f".join(parts).encode(), digest_size=8).hexdigest()


@dataclass(slots=True)
class Claim:
    head: str
    head_type: str
    relation: str
    tail: str
    tail_type: str
    start: int  # the passage that states it
    end: int
    extractor: str
    confidence: float = 1.0
    negated: bool = False
    qualifiers: Qualifiers = field(default_factory=dict)
    head_span: Span | None = None  # where the name is written: it may lie outside the passage, in a heading
    tail_span: Span | None = None
    status: Status = "published"
    reason: str = ""  # why it is not published


@dataclass(slots=True, kw_only=True)
class StoredClaim(Claim):
    """A claim as the ledger holds it."""

    id: str
    source: str
    quote: str
    page: int | None
    line: int


def claim_id(claim: Claim, quote: str) -> str:
    """Identifies "this passage says this". Offsets, types, qualifiers and the extractor are left out, so that a
    reviewer's decision outlives an edit elsewhere in the file, a move and a new extractor."""
    return content_id(quote, claim.head.casefold(), claim.relation, claim.tail.casefold(), "not" * claim.negated)
