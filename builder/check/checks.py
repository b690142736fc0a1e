"""Decides each Claim's status. Nothing is dropped: what fails keeps its reason."""

from pathlib import Path

from builder.check.consistency import hold_back_inconsistent
from builder.check.features import features_of
from builder.check.grounding import LEAST_OCR_CONFIDENCE, is_hard_to_read, mixes_columns
from builder.check.rules import Rule, Rules
from builder.check.shape import claim_fault, type_fault
from builder.extract.prose.provenance import Provenance, provenance_of
from builder.read.interleaved import is_interleaved
from kgqa.claims import Claim
from kgqa.documents import Document
from kgqa.schema import Schema, default_schema

DOUBTED = "the verifier doubts that the passage says this"
HARD_TO_READ = f"its line could not be read with confidence (under {LEAST_OCR_CONFIDENCE})"
MIXED_COLUMNS = "its passage runs across two columns that were copied as one"


def check(claims: list[Claim], document: Document, schema: Schema, rules_path: Path | None = None) -> list[Claim]:
    """A claim that its reader has already set aside stays so, unless its shape rejects it."""
    rules = Rules(rules_path, schema, document)
    scanned = any(line.confidence < LEAST_OCR_CONFIDENCE for line in document.lines)
    interleaved = document.kind == "prose" and is_interleaved(document.text)
    length = len(document.text)
    # A table of triples has very many claims of very few kinds.
    kinds: dict[tuple[str, ...], tuple[str, list[Rule], Provenance | None]] = {}
    for claim in claims:
        kind = claim.head_type, claim.relation, claim.tail_type, claim.extractor
        if kind not in kinds:
            provenance = provenance_of(claim.extractor)
            applying = rules.applying_to(claim.relation, prose=provenance is not None)
            kinds[kind] = type_fault(*kind[:3], schema), applying, provenance
        fault, applying, provenance = kinds[kind]
        if fault := fault or claim_fault(claim, length, schema):
            claim.status, claim.reason = "rejected", fault
        if claim.status != "published":
            continue
        # The verifier knows nothing of what a user's own schema adds.
        verified = provenance is not None and default_schema().allows(*kind[:3])
        if provenance and verified:
            claim.confidence = round(rules.verifier.probability(features_of(claim, provenance, document)), 3)
        if applying and (rule := rules.first_broken(claim, applying)):
            claim.status, claim.reason = rule.then, rule.reason
        elif scanned and is_hard_to_read(claim, document):
            claim.status, claim.reason = "review", HARD_TO_READ
        elif interleaved and mixes_columns(claim, document):
            claim.status, claim.reason = "review", MIXED_COLUMNS
        elif verified and claim.confidence < rules.verifier.threshold:
            claim.status, claim.reason = "review", DOUBTED
    if document.kind == "prose":
        hold_back_inconsistent(claims)
    return claims
