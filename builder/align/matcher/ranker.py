"""The small networks that score a shortlist, and the file that holds all that the matcher has learnt."""

from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from scipy.sparse import csr_array
from scipy.special import softmax

from builder.align.matcher.associations import Associations
from builder.align.matcher.features import Shortlists
from builder.align.matcher.grams import GRAMS
from kgqa.errors import InputError

SHIPPED = Path(__file__).with_name("matcher.npz")


def standardised(measures: np.ndarray, mean: np.ndarray, spread: np.ndarray) -> np.ndarray:
    return np.clip((measures - mean) / spread, -6, 6)


@dataclass
class Ranker:
    """An ensemble of two-layer perceptrons. The first axis of each weight is the member."""

    mean: np.ndarray
    spread: np.ndarray
    first: np.ndarray
    first_bias: np.ndarray
    second: np.ndarray
    second_bias: np.ndarray
    last: np.ndarray
    last_bias: np.ndarray

    def chances(self, shortlists: Shortlists) -> np.ndarray:
        """For each name, how likely each label of its shortlist is to be its term; the rest is for none of them."""
        inputs = standardised(shortlists.measures, self.mean, self.spread)
        members = zip(
            self.first, self.first_bias, self.second, self.second_bias, self.last, self.last_bias, strict=True
        )
        scores = [
            np.maximum(np.maximum(inputs @ first + first_bias, 0) @ second + second_bias, 0) @ last + last_bias
            for first, first_bias, second, second_bias, last, last_bias in members
        ]
        return np.mean(softmax(np.pad(scores, ((0, 0), (0, 0), (0, 1))), axis=2), axis=0)[:, :-1]


@dataclass
class Weights:
    associations: Associations
    ranker: Ranker

    def save(self, path: Path) -> None:
        arrays = {part.name: getattr(self.ranker, part.name) for part in fields(Ranker)}
        for part in fields(Associations):
            matrix = getattr(self.associations, part.name)
            matrix.sort_indices()
            # Differences and half precision compress to a third.
            arrays[f"{part.name}.lengths"] = np.diff(matrix.indptr).astype(np.int32)
            arrays[f"{part.name}.steps"] = np.diff(matrix.indices, prepend=0).astype(np.int32)
            arrays[f"{part.name}.values"] = matrix.data.astype(np.float16)
        with path.open("wb") as file:
            np.savez_compressed(file, **arrays)


@cache
def load_weights(path: Path = SHIPPED) -> Weights:
    try:
        with np.load(path) as arrays:
            ranker = Ranker(*(arrays[part.name] for part in fields(Ranker)))
            parts = ([arrays[f"{p.name}.{a}"] for a in ("lengths", "steps", "values")] for p in fields(Associations))
            return Weights(Associations(*(_matrix(*own) for own in parts)), ranker)
    except (OSError, KeyError, ValueError, TypeError, BadZipFile) as error:
        raise InputError(f"{path} is not a matcher that `kgqa train-matcher` wrote: {error}") from error


def _matrix(lengths: np.ndarray, steps: np.ndarray, values: np.ndarray) -> csr_array:
    starts = np.concatenate([[0], np.cumsum(lengths)]).astype(np.int32)
    return csr_array((values.astype(np.float32), np.cumsum(steps, dtype=np.int32), starts), shape=(len(lengths), GRAMS))
