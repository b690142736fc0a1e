"""Documents and claims to and from the ledger's rows."""

from typing import Any

import orjson

from kgqa.claims import Claim, StoredClaim, claim_id
from kgqa.documents import Block, Document, Line, Mask, Table
from kgqa.ledger.sources import Source

CLAIM_COLUMNS = (
    "id, head, head_type, relation, tail, tail_type, negated, qualifiers, confidence, extractor, status, reason, "
    '"start", "end", page, line, quote, head_start, head_end, tail_start, tail_end'
)
NO_SPAN = (None, None)


def dump(value: Any) -> str:
    return orjson.dumps(value, default=list, option=orjson.OPT_SORT_KEYS).decode()


def claim_row(claim: Claim, document: Document) -> tuple[Any, ...]:
    """The quote is sliced here, so it cannot differ from the text."""
    if not 0 <= claim.start < claim.end <= len(document.text):
        raise ValueError(f"the claim {claim.head} {claim.relation} {claim.tail} points outside its document")
    quote = document.text[claim.start : claim.end]
    return (
        *(claim_id(claim, quote), claim.head, claim.head_type, claim.relation, claim.tail, claim.tail_type),
        *(claim.negated, dump(claim.qualifiers) if claim.qualifiers else None, claim.confidence, claim.extractor),
        *(claim.status, claim.reason, claim.start, claim.end, *document.position(claim.start), quote),
        *(claim.head_span or NO_SPAN),
        *(claim.tail_span or NO_SPAN),
    )


def stored_claim(row: tuple[Any, ...], source: str) -> StoredClaim:
    (identity, head, head_type, relation, tail, tail_type, negated, qualifiers, confidence, extractor, status, reason,
     start, end, page, line, quote, head_start, head_end, tail_start, tail_end) = row  # fmt: skip
    return StoredClaim(
        head, head_type, relation, tail, tail_type, start, end, extractor, confidence, bool(negated),
        orjson.loads(qualifiers) if qualifiers else {},
        None if head_start is None else (head_start, head_end),
        None if tail_start is None else (tail_start, tail_end),
        status, reason, id=identity, source=source, quote=quote, page=page, line=line,
    )  # fmt: skip


def layout_of(document: Document) -> str:
    return dump(
        {"blocks": document.blocks, "tables": document.tables, "lines": document.lines, "masks": document.masks}
    )


def stored_document(source: Source, text: str, layout: str) -> Document:
    parts = {name: as_tuples(value) for name, value in orjson.loads(layout).items()}
    return Document(
        source.path,
        text,
        source.kind,
        source.title,
        source.year,
        blocks=tuple(Block(*block) for block in parts["blocks"]),
        tables=tuple(Table(*table) for table in parts["tables"]),
        lines=tuple(Line(*line) for line in parts["lines"]),
        masks=tuple(Mask(*mask) for mask in parts["masks"]),
    )


def as_tuples(value: Any) -> Any:
    return tuple(map(as_tuples, value)) if isinstance(value, list) else value
