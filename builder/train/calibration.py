"""Fitting confidence to held-out labels, and choosing what is reported and what is published."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from builder.extract.span.card import Calibration, write_card
from builder.extract.span.extractor import SpanExtractor
from builder.extract.span.proposals import Proposals, decide
from builder.train.judging import Key
from kgqa.schema import Language, Schema

MIN_OUTCOMES = 25  # right and wrong proposals each; fewer say nothing reliable
RELATION_FREEDOM = 0.3  # keeps a rare relation's own bias near zero
MIN_PUBLISH = 0.6
NEVER = 1.01


def calibrate(folder: Path, language: Language, keys: Sequence[Key], schema: Schema, precision: float) -> bool:
    """Rewrite the calibration of one language's adapter, if there are enough labels."""
    extractor = SpanExtractor(folder, schema)
    proposed = extractor.reader(language).propose([key.text for key in keys])
    if calibration := fit(list(zip(keys, proposed, strict=True)), precision):
        write_card(folder / language, extractor.cards[language].model_copy(update={"calibration": calibration}))
    return calibration is not None


def fit(judged: Sequence[tuple[Key, Proposals]], precision: float) -> Calibration | None:
    rows = [
        (pair, form in key.triples)
        for key, proposals in judged
        for pair in proposals.pairs
        if (form := key.form(pair.head.name, pair.relation, pair.tail.name))
    ]
    right = sum(outcome for _, outcome in rows)
    if min(right, len(rows) - right) < MIN_OUTCOMES:
        return None
    relations = sorted({pair.relation for pair, _ in rows})
    features = [
        [
            pair.pair_logit,
            pair.names_log_probability,
            *(RELATION_FREEDOM * (pair.relation == name) for name in relations),
        ]
        for pair, _ in rows
    ]
    model = LogisticRegression(max_iter=1000).fit(features, [outcome for _, outcome in rows])
    pair_weight, names_weight, *biases = model.coef_[0]
    calibration = Calibration(
        pair_weight=round(pair_weight, 3),
        names_weight=round(names_weight, 3),
        bias=round(model.intercept_[0], 3),
        relation_biases={name: round(RELATION_FREEDOM * bias, 3) for name, bias in zip(relations, biases, strict=True)},
        keep=0,
    )
    # Sets that score different relations differ in difficulty, and an easy one must not lower a hard one's bar.
    sets = [[pair for pair in judged if pair[0].relations == scored] for scored in {key.relations for key, _ in judged}]
    keep, publish = _thresholds(max(sets, key=len), calibration, precision)
    publish = max(publish, *(_thresholds(each, calibration, precision)[1] for each in sets))
    return calibration.model_copy(update={"keep": keep, "publish": publish})


def _thresholds(
    judged: Sequence[tuple[Key, Proposals]], calibration: Calibration, precision: float
) -> tuple[float, float]:
    """The confidence that gives the best F1, and the lowest that gives `precision`."""
    outcomes = [
        (triple.confidence, form in key.triples)
        for key, proposals in judged
        for form, triple in key.judged(decide(proposals, calibration).triples).items()
    ]
    confidences, right = np.array(sorted(outcomes, reverse=True)).T
    hits, counts = right.cumsum(), np.arange(1, len(right) + 1)
    best_f1 = (2 * hits / (counts + sum(len(key.triples) for key, _ in judged))).max()
    precise = confidences[(hits / counts >= precision) & (counts >= MIN_OUTCOMES)]
    # With true probabilities, F1 peaks at a cut of half its best value; that is steadier than the peak's own place.
    return round(float(best_f1) / 2, 3), max(MIN_PUBLISH, float(precise.min(initial=NEVER)))
