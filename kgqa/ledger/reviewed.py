"""The ledger's claims as the reviewers left them."""

from kgqa.claims import Claim, Status, StoredClaim
from kgqa.ledger import rows
from kgqa.ledger.ledger import Ledger

REVIEWER = "reviewer"


def reviewed_claims(ledger: Ledger, status: Status | None = None) -> list[StoredClaim]:
    """In an order that does not depend on the order in which sources were built."""
    verdicts = ledger.verdicts()
    # Without decisions the ledger itself can filter.
    stored_status = None if verdicts.latest else status
    claims = [claim for source in ledger.sources().values() for claim in ledger.claims(source, stored_status)]
    if not verdicts.latest:
        return claims
    added = added_claims(ledger)
    claims = [claim for claim in claims if (claim.source, claim.id) not in added] + list(added.values())
    return [claim for claim in map(verdicts.apply, claims) if status in (None, claim.status)]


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
