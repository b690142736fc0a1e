"""The third check: a logistic model that reads a claim together with its passage."""

import math
from functools import cache
from pathlib import Path

from builder.extract.prose.provenance import MODEL, Provenance
from builder.extract.prose.wording.loading import any_entry, word, wording
from kgqa.claims import Claim
from kgqa.datafiles import DataModel, load_data
from kgqa.documents import Document, Span
from kgqa.names import fold, language_of

WEIGHTS = Path(__file__).parent / "verifier.yaml"
Features = dict[str, float]
SIGNALS = ("negation", "doubt", "trial", "statistics", "comparison", "possible", "recommending", "person")


class Verifier(DataModel):
    threshold: float  # a claim with a lower probability goes to review
    bias: float
    weights: dict[str, float]

    def probability(self, features: Features) -> float:
        score = self.bias + sum(self.weights.get(name, 0) * value for name, value in features.items())
        return 1 / (1 + math.exp(-score))


@cache
def default_verifier() -> Verifier:
    return load_data(WEIGHTS, Verifier)


def features_of(claim: Claim, provenance: Provenance, document: Document) -> Features:
    """How the claim was read, where its names stand, and what else its passage says."""
    passage = fold(document.passage(claim.start, claim.end).text)
    language = language_of(passage)
    reader = MODEL if provenance.source == MODEL else "rule"
    places = [_place(span, claim) for span in (claim.head_span, claim.tail_span)]
    flags = [
        f"{reader} in {language}",
        f"{provenance.source}: {claim.relation}",
        f"{provenance.source} in {language}",
        f"{provenance.source}: head {places[0]}, tail {places[1]}",
        f"{reader}: head {places[0]}",
        f"{reader}: tail {places[1]}",
        f"{reader}: head from {provenance.head}",
        f"{reader}: tail from {provenance.tail}",
        f"{claim.head_type} {claim.relation} {claim.tail_type}",
        f"kind {claim.qualifiers.get('kind', 'none')}",
        *(f"{reader}: passage has {signal}" for signal in SIGNALS if word(signal).search(passage)),
        *(f"claim has {name}" for name in ("condition", "grade", "certainty") if name in claim.qualifiers),
    ]
    if claim.negated:
        flags.append(f"{reader}: negated")
    if "condition" not in claim.qualifiers and word("loose_limit").search(passage):
        flags.append("a limit in the passage, none in the claim")
    if any(role.relation == claim.relation and any_entry(role.match).search(passage) for role in wording().roles):
        flags.append(f"{reader}: passage names the relation")
    features = dict.fromkeys(flags, 1.0)
    scale = 1 if language == "zh" else 3  # an English text needs about three characters for each Chinese one
    features[f"{reader}: passage length"] = math.log1p(len(passage) / scale) - 4
    features[f"{reader}: clauses between the names"] = min(_clauses_between(claim, document), 4) / 2
    if claim.confidence < 1:
        features[f"{reader}: model's confidence"] = 2 * claim.confidence
    return features


def _place(span: Span | None, claim: Claim) -> str:
    if span and claim.start <= span[0] < claim.end:
        return "here"
    return "above" if span and 0 < claim.start - span[0] < 1500 else "far"


def _clauses_between(claim: Claim, document: Document) -> int:
    if not (claim.head_span and claim.tail_span):
        return 0
    start, end = sorted((claim.head_span[0], claim.tail_span[0]))
    if start < claim.start or end > claim.end:
        return 0
    between = document.text[start:end]
    return sum(between.count(mark) for mark in ("，", "；", "。", ";", ". ", " that ", " which ", " but "))
