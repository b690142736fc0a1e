"""A terminology's names, indexed for the matcher."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from ahocorasick_rs import AhoCorasick

from builder.align.matcher.grams import GRAMS, UNITS, as_matrix, grams_of, hashed, units_of, weighted
from builder.align.terms.terminology import labels_of
from kgqa.ledger.terms import Term


class Labels:
    """A label is one way to write a sense; a sense is the terms of one name, which ICD repeats down its levels."""

    def __init__(self, terms: Sequence[Term]) -> None:
        by_name: dict[str, list[Term]] = {}
        for term in terms:
            by_name.setdefault(term.name, []).append(term)
        # Coding wants the most specific code.
        self.senses = [max(named, key=lambda term: len(term.code)) for named in by_name.values()]
        labelled = [
            (number, label)
            for number, named in enumerate(by_name.values())
            for label in dict.fromkeys(label for term in named for label in labels_of(term))
        ]
        self.texts = [label for _, label in labelled]
        self.sense = np.array([number for number, _ in labelled])
        units = units_of(self.texts)
        self.keys = ["".join(own) for own in units]
        self.grams = as_matrix([grams_of(own) for own in units])
        frequency = np.bincount(self.grams.indices, minlength=GRAMS)
        # On a scale that does not depend on the size of the terminology.
        self.rarity = (np.log((len(units) + 10) / (frequency + 1)) / np.log(len(units) + 10)).astype(np.float32)
        self.weights = self.rarity * np.where(np.arange(GRAMS) < UNITS, 1, 0.6).astype(np.float32)
        self.by_cosine = weighted(self.grams, self.weights, norm=2).T.tocsr()
        self.by_share = weighted(self.grams, self.weights, norm=1).T.tocsr()
        self.hashes = np.array([hashed(term.name) for term in self.senses])[self.sense]
        self._place(terms, [len(named) for named in by_name.values()])

    def _place(self, terms: Sequence[Term], repeats: list[int]) -> None:
        """Each label's place in the hierarchy."""
        parents = {term.code: term.parents[0] for term in terms if term.parents}
        children = Counter(parents.values())
        lines = []
        for term in self.senses:
            line = [term.code or term.name]
            while line[-1] in parents and parents[line[-1]] not in line:
                line.append(parents[line[-1]])
            lines.append(line)
        # The first letter of an ICD code is about its chapter. Below it come the root, then the root's child.
        places = [(line[-1][:1], line[-1][:2], line[-1], line[max(len(line) - 2, 0)]) for line in lines]
        self.places = np.array([[hashed(f"{n} {place}") for n, place in enumerate(own)] for own in places])[self.sense]
        shapes = [
            (min(len(line), 4), np.log1p(children[line[0]]), min(count, 3), ".9" in line[0], ".8" in line[0])
            for line, count in zip(lines, repeats, strict=True)
        ]
        name_lengths = np.array([len(term.name) for term in self.senses])[self.sense]
        self.shape = np.column_stack(
            [
                np.array(shapes, np.float32)[self.sense],
                np.diff(self.sense, prepend=-1) == 0,
                np.log1p(np.maximum(name_lengths - [len(text) for text in self.texts], 0)),
            ]
        )

    def within(self, names: Sequence[str]) -> list[list[int]]:
        """For each name, the labels that it spells out."""
        automaton = AhoCorasick([key or "\0" for key in self.keys])
        return [
            [label for label, _, _ in automaton.find_matches_as_indexes("".join(units), overlapping=True)]
            for units in units_of(names)
        ]
