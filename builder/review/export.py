"""Reviewed claims as training data."""

from collections import defaultdict
from pathlib import Path
from typing import Any

from builder.extract.extractor import TOPIC_MARK
from kgqa.claims import StoredClaim, content_id
from kgqa.ledger.ledger import Ledger
from kgqa.ledger.reviewed import added_claims, find_claims


def training_examples(db: Path) -> list[dict[str, Any]]:
    """One example per reviewed passage of prose, with every triple that is published for it and whose names it holds.

    A passage whose claims were all rejected has no triples, which teaches the extractor to say nothing there.
    """
    ledger = Ledger(db)
    verdicts, sources = ledger.verdicts(), ledger.sources()
    reviewed: defaultdict[str, set[tuple[int, int]]] = defaultdict(set)
    for claim in find_claims(ledger, verdicts.latest):
        if sources[claim.source].kind == "prose":
            reviewed[claim.source].add((claim.start, claim.end))
    added = list(added_claims(ledger).values())
    examples = []
    for path, spans in sorted(reviewed.items()):
        document = ledger.document(sources[path])
        claims: defaultdict[tuple[int, int], list[StoredClaim]] = defaultdict(list)
        for claim in ledger.claims(sources[path]) + [claim for claim in added if claim.source == path]:
            claims[claim.start, claim.end].append(verdicts.apply(claim))
        for span in sorted(spans):
            examples.append({"doc_id": content_id(path), **example(document.passage(*span).text, claims[span])})
    return examples


def example(passage: str, claims: list[StoredClaim]) -> dict[str, Any]:
    true = [claim for claim in claims if claim.status == "published" and not claim.negated]
    # A name that the passage lacks came from its heading, which the extractor is given as the topic.
    topic = next((name for claim in true or claims for name in (claim.head, claim.tail) if name not in passage), None)
    text = f"{topic}{TOPIC_MARK}{passage}" if topic else passage
    fields = "head", "head_type", "relation", "tail", "tail_type"
    triples = {
        tuple(getattr(claim, name) for name in fields) for claim in true if claim.head in text and claim.tail in text
    }
    return {
        "id": content_id(text),
        "text": text,
        "triples": [dict(zip(fields, triple, strict=True)) for triple in sorted(triples)],
        "labels_complete": not any(claim.status == "review" for claim in claims),
    }
