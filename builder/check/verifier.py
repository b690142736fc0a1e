"""The third check: a logistic model that reads a claim together with its passage."""

import math
from functools import cache
from pathlib import Path

from builder.check.features import Features
from kgqa.datafiles import DataModel, load_data

SHIPPED = Path(__file__).parent / "verifier.yaml"


class Verifier(DataModel):
    threshold: float  # a claim with a lower probability goes to review
    bias: float
    weights: dict[str, float]

    def probability(self, features: Features) -> float:
        score = self.bias + sum(self.weights.get(name, 0) * value for name, value in features.items())
        return 1 / (1 + math.exp(-score))


class VerifierFile(DataModel):
    verifier: Verifier


@cache
def shipped_verifier() -> Verifier:
    return load_data(SHIPPED, VerifierFile).verifier
