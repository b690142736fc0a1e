"""Retrieves a shortlist of labels for each name, and describes each pair for the ranker."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import LCSseq
from rapidfuzz.fuzz import partial_ratio
from rapidfuzz.process import cdist
from scipy.sparse import csr_array

from builder.align.matcher.associations import Associations, distinctiveness
from builder.align.matcher.grams import (
    CHARACTERS,
    GRAMS,
    LONGEST_NAME,
    UNITS,
    as_matrix,
    grams_of,
    rows_of,
    units_of,
    values_at,
    weighted,
    with_values,
)
from builder.align.matcher.labels import Labels
from builder.align.matcher.reading import compare
from builder.align.matcher.related import Hint, related_words
from kgqa.names import name_key

SHORTLIST = 40
BATCH = 64


class Shortlists(NamedTuple):
    labels: np.ndarray  # names × shortlist
    measures: np.ndarray  # names × shortlist × measures

    @property
    def cosines(self) -> np.ndarray:
        """Of the pieces of each name and each of its labels, the rarer ones counting more."""
        return self.measures[:, :, 2]


class Describer:
    def __init__(self, labels: Labels, learned: Associations) -> None:
        self._labels, self._learned = labels, learned
        in_name, in_term, in_both, chosen, alone, spelt_out, taken = learned.tallies.toarray()
        unit = np.arange(GRAMS) < UNITS
        usual = np.where(unit, 0.6, 0.35)
        self._kept = ((in_both + 2 * usual) / (in_name + 2)).astype(np.float32)
        needed = (in_both + 2 * (usual + 0.2)) / (in_term + 2)
        scales = np.ones(GRAMS), labels.rarity, self._kept * labels.rarity, -np.log(1 - needed)
        self._scales = np.stack([scale * size for scale in scales for size in (unit, ~unit)], 1, dtype=np.float32)
        known = np.flatnonzero((in_name + in_term)[:CHARACTERS]).tolist()
        self._loss = {chr(code): float(self._kept[code]) for code in known}
        self._surprise = {chr(code): float(scales[3][code]) for code in known}
        self._distinctiveness = distinctiveness(in_name)
        chosen, alone, spelt_out, taken = (tally[labels.hashes] for tally in (chosen, alone, spelt_out, taken))
        counts = np.log1p([chosen, alone, spelt_out - taken, chosen - taken])
        self._popularity = np.column_stack([*counts, (taken + 0.5) / (spelt_out + 1), (alone + 0.5) / (chosen + 1)])
        self._families = [_family_vectors(labels, level) for level in (-1, -2)]
        self._profiles = learned.profiles[labels.hashes].T.tocsr()
        self._cues = learned.cues[:, labels.hashes]

    def shortlists(self, names: Sequence[str]) -> Shortlists:
        batches = [self._shortlists(names[start : start + BATCH]) for start in range(0, len(names), BATCH)]
        return Shortlists(*map(np.concatenate, zip(*batches, strict=True)))

    def _shortlists(self, names: Sequence[str]) -> Shortlists:
        labels = self._labels
        units = units_of(names)
        grams = as_matrix([grams_of(own) for own in units])
        substitutes = grams @ self._learned.substitutions
        substitutes = with_values(substitutes, 1 - np.exp(-substitutes.data))
        hints = [_keyed(related_words().hints(name[:LONGEST_NAME])) for name in names]
        hinted = as_matrix([{gram for hint in own for other in hint.others for gram in _grams(other)} for own in hints])
        widened = grams.maximum(substitutes).maximum(0.5 * hinted)
        focus = weighted(weighted(grams, np.sqrt(self._kept)).maximum(widened - grams), labels.weights, norm=2)
        vectors = weighted(grams, self._distinctiveness, norm=2)
        cues, additions = vectors @ self._learned.cues, (vectors @ self._learned.additions).maximum(0).minimum(1)
        scores = [
            (weighted(grams, labels.weights, norm=2) @ labels.by_cosine).toarray(),
            (focus @ labels.by_cosine).toarray(),
            (widened @ labels.by_share).toarray(),
            (vectors @ self._profiles).toarray(),
            (vectors @ self._cues).toarray(),
            *((focus @ pooled).toarray()[:, family] for family, pooled in self._families),
        ]
        blend = 1.5 * scores[1] + 0.8 * scores[2] + 0.6 * scores[3] + 0.6 * scores[4] + 0.3 * scores[5]
        blend += 0.08 * self._popularity[:, 0]
        size = min(SHORTLIST, blend.shape[1])
        chosen = np.argpartition(-blend, size - 1, axis=1)[:, :size]
        rows, columns = np.repeat(np.arange(len(names)), size), chosen.ravel()

        keys, pairs = ["".join(own) for own in units], list(zip(rows.tolist(), columns.tolist(), strict=True))
        of_names, of_labels = grams[rows], labels.grams[columns]
        both = of_names * of_labels
        missing, dropped = of_labels - both, of_names - both
        shared, lacking, left_over = (part @ self._scales for part in (both, missing, dropped))
        measures = [
            np.stack([score[rows, columns] for score in (blend, *scores)], 1),
            self._popularity[columns],
            np.log1p(np.hstack([shared, lacking, left_over])),
            shared / (shared + lacking + 1e-3),
            shared / (shared + left_over + 1e-3),
            *(self._unexplained(missing, rows, source) for source in (substitutes, additions, widened)),
            np.array([self._by_hints(keys[row], hints[row], labels.keys[c]) for row, c in pairs]),
            np.stack([values_at(cues, rows, place) for place in labels.places[columns].T], 1),
            np.array([_in_order(keys[row], labels.keys[c]) for row, c in pairs]),
            np.vstack([compare(names[n], keys[n], [labels.keys[c] for c in own]) for n, own in enumerate(chosen)]),
            labels.shape[columns],
        ]
        stacked = np.hstack(measures, dtype=np.float32).reshape(len(names), size, -1)
        among_rivals = self._among_rivals(chosen, stacked[:, :, 0], stacked[:, :, 3], of_labels)
        return Shortlists(chosen, np.concatenate([stacked, among_rivals], 2, dtype=np.float32))

    def _unexplained(self, missing: csr_array, rows: np.ndarray, source: csr_array) -> np.ndarray:
        """How much of what the label adds to the name is not accounted for by `source`."""
        explained = values_at(source, rows[rows_of(missing)], missing.indices)
        return np.log1p(with_values(missing, 1 - explained) @ self._scales)

    def _by_hints(self, name: str, hints: list[Hint], label: str) -> list[float]:
        """What is left of each side once the hints that the label takes up are set aside: synonyms, then all."""
        in_name, in_label = set(name), set(label)
        ours, theirs = in_name - in_label, in_label - in_name
        left = []
        for broader in (False, True):
            for hint in hints:
                if hint.broader == broader and (taken := [o for o in hint.others if o in label and o not in name]):
                    ours.difference_update(hint.written)
                    theirs.difference_update(*taken)
            lost = [self._loss.get(character, 0.5) for character in ours]
            added = [self._surprise.get(character, 1.6) for character in theirs]
            left += [
                sum(lost),
                max(lost, default=0),
                sum(added),
                max(added, default=0),
                len(theirs) / (len(in_label) + 0.1),
            ]
        return left

    def _among_rivals(self, chosen: np.ndarray, blend: np.ndarray, covered: np.ndarray, whole: csr_array) -> np.ndarray:
        """The support that a label has from its relatives and look-alikes on the shortlist."""
        count, size = chosen.shape
        lead = blend - blend.max(1, keepdims=True)
        votes = np.exp(4 * lead)
        votes /= votes.sum(1, keepdims=True)
        places = np.moveaxis(self._labels.places[chosen], 2, 0)
        support = [np.einsum("nij,nj->ni", place[:, :, None] == place[:, None, :], votes) for place in places]
        rank = np.log1p((blend[:, :, None] < blend[:, None, :]).sum(2))
        whole = weighted(whole, self._labels.weights, norm=2)
        consensus = csr_array((votes.ravel(), np.arange(count * size), np.arange(count + 1) * size)) @ whole
        agreed = values_at(consensus, rows_of(whole) // size, whole.indices) * whole.data
        typical = np.bincount(rows_of(whole), agreed, count * size).reshape(count, size)
        # Whether a strong rival says all that this label says and more, or only a part of it.
        keys = [[self._labels.keys[label] for label in own] for own in chosen]
        common = np.array([cdist(own, own, scorer=LCSseq.similarity) for own in keys])
        lengths = common.diagonal(axis1=1, axis2=2)
        narrower = (common == lengths[:, :, None]) & (common < lengths[:, None, :])
        nested = [
            np.where(relation, strength[:, None, :], floor).max(2)
            for relation in (narrower, narrower.transpose(0, 2, 1))
            for strength, floor in ((lead, -2), (covered, 0))
        ]
        return np.stack([lead, votes, rank, typical, *support, *nested], 2)


def _family_vectors(labels: Labels, level: int) -> tuple[np.ndarray, csr_array]:
    """Each label's family at one level of the hierarchy, and the pieces of each family's labels together."""
    _, family = np.unique(labels.places[:, level], return_inverse=True)
    members = csr_array((np.ones(len(family), np.float32), (family, np.arange(len(family)))))
    return family, weighted(members @ labels.by_cosine.T, np.ones(GRAMS), norm=2).T.tocsr()


def _keyed(hints: list[Hint]) -> list[Hint]:
    return [Hint(name_key(written), tuple(map(name_key, others)), broader) for written, others, broader in hints]


@lru_cache(maxsize=1 << 14)
def _grams(word: str) -> set[int]:
    return grams_of(units_of([word])[0])


def _in_order(name: str, label: str) -> tuple[float, ...]:
    common = LCSseq.similarity(name, label)
    places = [place for character in label if (place := name.find(character)) >= 0] or [0]
    length = max(len(name), 1)
    return (
        common / length,
        common / max(len(label), 1),
        partial_ratio(name, label) / 100,
        label in name,
        name in label,
        name.endswith(label[-1:]),
        name.endswith(label[-2:]),
        label[-1:] in name,
        label[-2:] in name,
        label[:2] in name,
        min(places) / length,
        max(places) / length,
        len(places) / (max(places) - min(places) + 1),
    )
