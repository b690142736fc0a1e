"""The ledger's claims as the reviewers left them."""

from collections.abc import Collection

from kgqa.claims import Claim, Status, StoredClaim
from kgqa.ledger import rows
from kgqa.ledger.ledger import Ledger

REVIEWER = "reviewer"


def reviewed_claims(ledger: Ledger, status: Status) -> list[StoredClaim]:
    """In an order that does not depend on the order in which sources were built."""
    decided = ledger.verdicts().latest
    claims = [claim for source in ledger.sources().values() for claim in ledger.claims(source, status)]
    if not decided:
        return claims
    undecided = [claim for claim in claims if claim.id not in decided]
    return undecided + [claim for claim in find_claims(ledger, decided) if claim.status == status]


def find_claims(ledger: Ledger, ids: Collection[str]) -> list[StoredClaim]:
    """One id may stand for several claims: a passage can be repeated, or be in two sources."""
    added = {key: claim for key, claim in added_claims(ledger).items() if claim.id in ids}
    extracted = [claim for claim in ledger.claims_with_ids(ids) if (claim.source, claim.id) not in added]
    return list(map(ledger.verdicts().apply, extracted + list(added.values())))


def added_claims(ledger: Ledger) -> dict[tuple[str, str], StoredClaim]:
    """A reviewer's own claim lives as long as its source still holds the passage."""
    additions = [decision.payload for decision in ledger.decisions() if decision.action == "add"]
    sources = ledger.sources()
    documents = {
        path: ledger.document(sources[path]) for path in {added["source"] for added in additions} & sources.keys()
    }
    claims = {}
    for added in additions:
        if (document := documents.get(added["source"])) is None:
            continue
        quote = added["quote"]
        start = added["start"] if document.text.startswith(quote, added["start"]) else document.text.find(quote)
        if start >= 0:
            claim = Claim(**added["claim"], start=start, end=start + len(quote), extractor=REVIEWER)
            stored = rows.stored_claim(rows.claim_row(claim, document), document.source)
            claims[stored.source, stored.id] = stored
    return claims
