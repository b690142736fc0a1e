"""Precision, recall and F1 of any extractor, with bootstrap intervals."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from builder.extract.extractor import Extraction, Triple
from builder.extract.span.proposals import label_key
from builder.train.judging import Key, NameTriple

RESAMPLES = 1000
UNTYPED = "untyped"


@dataclass(frozen=True)
class Score:
    precision: float
    recall: float
    f1: float
    intervals: dict[str, tuple[float, float]]  # 95%, over resampled texts
    labelled: int


@dataclass(frozen=True)
class Scores:
    triples: Score
    published: Score
    relations: dict[str, Score]
    types: dict[str, Score]  # of the names in triples
    curve: list[tuple[float, float, float]]  # confidence, precision, recall
    errors: dict[str, int]


def score(keys: Sequence[Key], extractions: Sequence[Extraction]) -> Scores:
    def tally() -> np.ndarray:
        return np.zeros((len(keys), 3))  # for each text: right, found, labelled

    triples, published = tally(), tally()
    relations, types = defaultdict[str, np.ndarray](tally), defaultdict[str, np.ndarray](tally)
    outcomes, errors = [], Counter[str]()
    for row, (key, extraction) in enumerate(zip(keys, extractions, strict=True)):
        found = key.judged(extraction.triples)
        for form in found.keys() | key.triples.keys():
            is_found, is_labelled = form in found, form in key.triples
            is_published = is_found and found[form].published
            triples[row] += (counts := (is_found and is_labelled, is_found, is_labelled))
            relations[form[1]][row] += counts
            published[row] += is_published and is_labelled, is_published, is_labelled
            if is_found:
                outcomes.append((found[form].confidence, is_labelled))
            if is_found != is_labelled:
                errors[_wrong(form, key) if is_found else _missed(form, extraction)] += 1
        names, labelled_names = _found_names(found), _labelled_names(key)
        for name, node_type in (names | labelled_names).items():
            types[node_type][row] += name in names and name in labelled_names, name in names, name in labelled_names
    return Scores(
        _summary(triples),
        _summary(published),
        {name: _summary(counts) for name, counts in sorted(relations.items())},
        {name: _summary(counts) for name, counts in sorted(types.items()) if counts[:, 2].any()},
        _curve(outcomes, int(triples[:, 2].sum())),
        dict(errors.most_common()),
    )


def _found_names(found: dict[NameTriple, Triple]) -> dict[str, str]:
    return {label_key(end.name): end.type for triple in found.values() for end in (triple.head, triple.tail)}


def _labelled_names(key: Key) -> dict[str, str]:
    ends = [pair for form, types in key.triples.items() for pair in zip(form[::2], types, strict=True)]
    return {name: UNTYPED for name, _ in ends} | {name: node_type for name, node_type in ends if node_type}


def _measures(counts: np.ndarray) -> np.ndarray:
    right, found, labelled = counts.T
    return right / np.maximum([found, labelled, (found + labelled) / 2], 1e-9)


def _summary(counts: np.ndarray) -> Score:
    generator = np.random.default_rng(0)
    resampled = np.array([counts[generator.integers(len(counts), size=len(counts))].sum(0) for _ in range(RESAMPLES)])
    bounds = np.quantile(_measures(resampled), [0.025, 0.975], axis=1).T.round(3).tolist()
    precision, recall, f1 = _measures(counts.sum(0)).round(3).tolist()
    intervals = {name: (low, high) for name, (low, high) in zip(("precision", "recall", "f1"), bounds, strict=True)}
    return Score(precision, recall, f1, intervals, int(counts[:, 2].sum()))


def _curve(outcomes: list[tuple[float, bool]], labelled: int) -> list[tuple[float, float, float]]:
    points, right = {}, 0
    for count, (confidence, is_right) in enumerate(sorted(outcomes, reverse=True), 1):
        right += is_right
        points[round(confidence, 2)] = round(right / count, 3), round(right / max(labelled, 1), 3)
    return [(confidence, *point) for confidence, point in points.items()]


def _wrong(form: NameTriple, key: Key) -> str:
    head, relation, tail = form
    alike = [(other_head, other_tail) for other_head, other, other_tail in key.triples if other == relation]
    if (tail, head) in alike:
        return "wrong: direction"
    if any({head, tail} == {other_head, other_tail} for other_head, _, other_tail in key.triples):
        return "wrong: relation"
    if any(_nested(head, other_head) and _nested(tail, other_tail) for other_head, other_tail in alike):
        return "wrong: a name's bounds"
    if {head, tail} <= _labelled_names(key).keys():
        return "wrong: two labelled names, not labelled together"
    return "wrong: a name that is not labelled"


def _nested(name: str, other: str) -> bool:
    return name in other or other in name


def _missed(form: NameTriple, extraction: Extraction) -> str:
    ends = [end for triple in extraction.triples for end in (triple.head, triple.tail)]
    names = {label_key(mention.name) for mention in (*extraction.mentions, *ends)}
    return "missed: both names found" if {form[0], form[2]} <= names else "missed: a name not found"
