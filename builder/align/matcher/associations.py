"""What labelled names teach about single pieces of a name. All of it is weights on hashes; no name is kept."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.linalg import inv
from scipy.sparse import csr_array, hstack

from builder.align.matcher.grams import GRAMS, UNITS, as_matrix, gram_matrix, hashed, rows_of, weighted, with_values
from builder.align.matcher.labels import Labels

WEAKEST = 0.03
RIDGE = 0.5


class Example(NamedTuple):
    name: str
    terms: tuple[str, ...]  # the names of the terms that it was coded to


@dataclass
class Associations:
    substitutions: csr_array  # piece of a name → chance of a piece that its term has and the name lacks: 癌 → 恶性
    additions: csr_array  # the same for single characters and words, as regression weights
    cues: csr_array  # piece of a name → regression weights for terms and for their places in the hierarchy
    profiles: csr_array  # term → the pieces of the names coded to it, of length one
    # Seven rows. Of a piece: how often it is in a name, in a term, and in both. Of a term: how often it is chosen,
    # chosen alone, spelt out within a name, and both spelt out and chosen.
    tallies: csr_array


class Counted(NamedTuple):
    """Examples as matrices, one row each."""

    names: csr_array
    term_grams: csr_array
    terms: csr_array
    places: csr_array
    spelt_out: csr_array
    labelled: np.ndarray  # False for synonyms, which say nothing of how often a term is chosen

    @classmethod
    def of(cls, examples: Sequence[Example], synonyms: Sequence[Example], labels: Labels) -> "Counted":
        both = [*examples, *synonyms]
        names = gram_matrix([example.name for example in both])
        each = gram_matrix([term for example in both for term in example.terms])
        owners = np.repeat(np.arange(len(both)), [len(example.terms) for example in both])
        term_grams = csr_array((each.data, (owners[rows_of(each)], each.indices)), shape=(len(both), GRAMS))
        terms = [{hashed(term) for term in example.terms} for example in both]
        places = dict(zip(labels.hashes.tolist(), labels.places.tolist(), strict=True))
        spelt_out = [set(labels.hashes[found].tolist()) for found in labels.within([name for name, _ in both])]
        return cls(
            names,
            with_values(term_grams, np.ones(term_grams.nnz)),
            as_matrix(terms),
            as_matrix([{place for term in own for place in places.get(term, ())} for own in terms]),
            as_matrix(spelt_out),
            np.arange(len(both)) < len(examples),
        )

    def only(self, kept: np.ndarray) -> "Counted":
        return Counted(*(part[kept] for part in self))


def distinctiveness(in_name: np.ndarray) -> np.ndarray:
    """The weight of each piece in the input of the regressions."""
    return np.maximum(9 - np.log1p(in_name), 1) * np.where(np.arange(GRAMS) < UNITS, 1, 0.7)


def associate(counted: Counted) -> Associations:
    names, term_grams, terms, places, spelt_out, labelled = counted
    sizes = np.diff(terms.indptr)
    shared = names * term_grams
    added = term_grams - shared
    alone = with_values(terms, (sizes == 1)[rows_of(terms)])
    tallies = np.array(
        [
            part.T @ labelled.astype(np.float32)
            for part in (names, term_grams, shared, terms, alone, spelt_out, spelt_out * terms)
        ]
    )
    vectors = weighted(names, distinctiveness(tallies[0]), norm=2)
    # A name with several terms does not say which of its pieces led to which term.
    trust = np.where(labelled, 1 / np.sqrt(sizes), 0.5)
    trusted = with_values(names, trust[rows_of(names)])
    together = trusted.T.tocsr() @ added
    chances = np.where(together.data > 1, together.data / (trusted.sum(axis=0)[rows_of(together)] + 2), 0)
    profiles = with_values(terms, trust[rows_of(terms)] ** 2).T.tocsr() @ vectors
    rows = np.flatnonzero(labelled)
    added_units = _pruned(weighted(added[rows], np.arange(GRAMS) < UNITS), 1)
    additions, cues = _ridge(vectors[rows], added_units, (terms + places)[rows])
    return Associations(
        substitutions=_pruned(with_values(together, chances), WEAKEST),
        additions=additions,
        cues=cues,
        profiles=_pruned(weighted(profiles, np.ones(GRAMS), norm=2), 2 * WEAKEST),
        tallies=csr_array(tallies),
    )


def _ridge(inputs: csr_array, *targets: csr_array) -> list[csr_array]:
    """Ridge regressions, solved in the dual since there are fewer examples than pieces. Small weights are dropped."""
    pieces = np.unique(inputs.indices)
    by_piece = inputs[:, pieces].T.tocsr()
    kernel = (by_piece.T @ by_piece).toarray()
    kernel[np.diag_indices_from(kernel)] += RIDGE
    inverse = inv(kernel, overwrite_a=True, assume_a="pos")
    solved = []
    for target in targets:
        outputs = np.unique(target.indices)
        blocks = []
        for block in np.array_split(outputs, len(outputs) // 256 + 1):
            weights = by_piece @ np.ascontiguousarray((target[:, block].T @ inverse).T)
            rows, columns = np.nonzero(np.abs(weights) >= 2 * WEAKEST)
            blocks.append(csr_array((weights[rows, columns], (rows, columns)), shape=weights.shape))
        kept = hstack(blocks, format="coo")
        solved.append(csr_array((kept.data, (pieces[kept.row], outputs[kept.col])), shape=(GRAMS, GRAMS)))
    return solved


def _pruned(matrix: csr_array, least: float) -> csr_array:
    matrix = matrix.copy()
    matrix.data[matrix.data < least] = 0
    matrix.eliminate_zeros()
    return matrix
