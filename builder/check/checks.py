"""Decides each Claim's status. Nothing is dropped: what fails keeps its reason."""

from pathlib import Path

from kgqa.claims import Claim
from kgqa.documents import Document
from kgqa.schema import Schema


def check(claims: list[Claim], document: Document, schema: Schema, rules_path: Path | None = None) -> list[Claim]:
    for claim in claims:
        if not schema.allows(claim.head_type, claim.relation, claim.tail_type):
            claim.status, claim.reason = "rejected", "the schema does not allow these types"
    return claims
