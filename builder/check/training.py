"""Trains the verifier on judged claims: the shipped ones and a knowledge base's reviewed ones."""

import gzip
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from pydantic import BaseModel
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

from builder.check.features import Features, features_of
from builder.check.verifier import Verifier
from builder.extract.prose.provenance import provenance_of
from kgqa.errors import InputError
from kgqa.ledger.ledger import Ledger

# Model-labelled claims from public guidelines, as features only: no passage is kept.
JUDGED = Path(__file__).parent / "judged.jsonl.gz"
FEWEST_USES = 4  # a rarer feature would only remember its examples
REGULARISATION = 0.25
PRECISION = 0.89  # of the shipped examples, which hold more doubtful claims than a document does
FOLDS = 5
THRESHOLDS = [round(step / 100, 2) for step in range(50, 96)]


class Judged(BaseModel):
    source: str
    supported: bool
    features: Features


def shipped_examples() -> list[Judged]:
    return [Judged.model_validate_json(line) for line in gzip.decompress(JUDGED.read_bytes()).splitlines()]


def reviewed_examples(ledger: Ledger) -> Iterator[Judged]:
    """A claim that had to be edited was not supported as it was read."""
    decisions, sources = ledger.verdicts().latest, ledger.sources()
    claims = ledger.claims_with_ids(decisions)
    for path in sorted({claim.source for claim in claims}):
        document = ledger.document(sources[path])
        for claim in claims:
            if claim.source == path and (provenance := provenance_of(claim.extractor)):
                supported = decisions[claim.id].action == "accept"
                features = features_of(claim, provenance, document)
                yield Judged(source=sources[path].label, supported=supported, features=features)


def train(examples: Sequence[Judged], precision: float = PRECISION) -> tuple[Verifier, dict[str, Any]]:
    """The threshold is the lowest at which claims from sources that were left out reach `precision`."""
    uses = Counter(name for example in examples for name, value in example.features.items() if value)
    vectorizer = DictVectorizer(sparse=False)
    rows = vectorizer.fit_transform(
        [{name: value for name, value in one.features.items() if uses[name] >= FEWEST_USES} for one in examples]
    )
    supported = np.array([example.supported for example in examples])
    model = LogisticRegression(C=REGULARISATION, max_iter=1000)
    sources = [example.source for example in examples]
    unseen = cross_val_predict(model, rows, supported, groups=sources, cv=GroupKFold(FOLDS), method="predict_proba")[
        :, 1
    ]
    reached = (step for step in THRESHOLDS if (unseen >= step).any() and supported[unseen >= step].mean() >= precision)
    if (threshold := next(reached, None)) is None:
        raise InputError(f"no threshold reaches a precision of {precision} on these claims; ask for less")
    model.fit(rows, supported)
    weights = {
        name: round(float(weight), 2) for name, weight in zip(vectorizer.feature_names_, model.coef_[0], strict=True)
    }
    verifier = Verifier(
        threshold=threshold,
        bias=round(float(model.intercept_[0]), 2),
        weights={name: weight for name, weight in weights.items() if weight},
    )
    return verifier, {
        "claims": len(examples),
        "sources": len(set(sources)),
        "supported": round(float(supported.mean()), 3),
        "threshold": threshold,
        "precision": round(float(supported[unseen >= threshold].mean()), 3),
        "recall": round(float((unseen[supported] >= threshold).mean()), 3),
    }


def write(verifier: Verifier, path: Path) -> None:
    text = yaml.safe_dump({"verifier": verifier.model_dump()}, allow_unicode=True, sort_keys=False)
    try:
        path.write_text(f"# Written by `kgqa train-verifier`.\n{text}", encoding="utf-8")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
