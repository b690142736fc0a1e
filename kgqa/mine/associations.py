"""What goes together: pairs, itemsets, herb–herb rules and symptom–herb rules."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from kgqa.mine.casebook import Numbers
from kgqa.mine.items import Items, ones
from kgqa.mine.itemsets import (
    MOST_RULES,
    TooManyError,
    confident_rules,
    exactly,
    frequent_itemsets,
    items_in,
    least_count,
    measures,
)
from kgqa.mine.references import incompatible_pairs
from kgqa.mine.results import Job, Row, Table
from kgqa.mine.terms import SIGNS
from kgqa.mine.wording import percent

SUPPORT, PAIR_SUPPORT = 0.1, 0.01
SYMPTOM_RULE_SIZE = 3
MEASURES = ("count", "support", "antecedent_support", "confidence", "lift", "phi")


def caution(job: Job, herbs: Sequence[str]) -> str:
    pairs = incompatible_pairs([job.selection.plain_names[herb] for herb in herbs])
    return job.say.listed(f"{rule} {first}–{second}" for first, second, rule in pairs)


def pairs(job: Job) -> Table:
    items, support = job.selection.herbs, job.request.min_support or PAIR_SUPPORT
    least = least_count(support, items.size)
    return pair_table(job, items.together(items.at_least(least)), least, job.say.method("pairs", percent(support)))


def pair_table(job: Job, together: Numbers, least: int, method: str) -> Table:
    items = job.selection.herbs
    found = np.argwhere(np.triu(together, 1) >= least)
    if len(found) > MOST_RULES:
        raise TooManyError
    ranks = found[np.argsort(-together[found[:, 0], found[:, 1]], kind="stable")].tolist()
    counts = together.tolist()
    rows = [
        {"herbs": (names := [items.names[a], items.names[b]])}
        | measures(counts[a][b], counts[a][a], counts[b][b], items.size)
        | {"caution": caution(job, names)}
        for a, b in ranks
    ]
    return Table(("herbs", *MEASURES, "caution"), rows, lambda row: items.holders_of_all(ranks[row]), method)


def _frequent(items: Items, support: float, max_size: int | None) -> dict[int, int]:
    least = least_count(support, items.size)
    return frequent_itemsets(items.bits(items.at_least(least)), least, max_size)


def _size_limit(job: Job, size: int | None) -> str:
    return job.say("at_most_items", size) if size else job.say("any_size")


def itemsets(job: Job) -> Table:
    items, support = job.selection.herbs, job.request.min_support or SUPPORT
    counts = _frequent(items, support, job.request.max_size)
    found = sorted((-count, list(items_in(itemset))) for itemset, count in counts.items() if itemset.bit_count() > 1)
    rows = [
        {"herbs": (names := [items.names[rank] for rank in ranks]), "size": len(ranks), "count": -count}
        | {"support": -count / items.size, "caution": caution(job, names)}
        for count, ranks in found
    ]
    method = job.say.method("itemsets", percent(support), _size_limit(job, job.request.max_size))
    columns = "herbs", "size", "count", "support", "caution"
    return Table(columns, rows, lambda row: items.holders_of_all(found[row][1]), method)


def rules(job: Job) -> Table:
    request, items = job.request, job.selection.herbs
    support = request.min_support or SUPPORT
    counts = _frequent(items, support, request.max_size)
    found = confident_rules(counts, request.min_confidence)
    found.sort(key=lambda rule: (-counts[rule[0] | rule[1]], counts[rule[0]], rule))

    @cache
    def names(itemset: int) -> list[str]:
        return [items.names[rank] for rank in items_in(itemset)]

    warning = cache(lambda itemset: caution(job, names(itemset)))
    rows = [
        {"antecedent": names(a), "consequent": names(b)}
        | measures(counts[a | b], counts[a], counts[b], items.size)
        | {"caution": warning(a | b)}
        for a, b in found
    ]
    thresholds = percent(support), percent(request.min_confidence), _size_limit(job, request.max_size)
    return Table(
        ("antecedent", "consequent", *MEASURES, "caution"),
        rows,
        lambda row: items.holders_of_all(list(items_in(found[row][0] | found[row][1]))),
        job.say.method("rules", *thresholds),
    )


def symptom_rules(job: Job) -> Table:
    request, herbs, signs = job.request, job.selection.herbs, job.selection.findings(SIGNS)
    support, size = request.min_support or SUPPORT, request.max_size or SYMPTOM_RULE_SIZE
    least, confidence = least_count(support, herbs.size), exactly(request.min_confidence)
    herb_bits, sign_bits = herbs.bits(herbs.at_least(least)), signs.bits(signs.at_least(least))
    found: list[tuple[int, int, list[int], int]] = []
    for itemset, count in frequent_itemsets(sign_bits, least, size - 1).items():
        ranks = list(items_in(itemset))
        both = ones(herb_bits & np.bitwise_and.reduce(sign_bits[ranks]))
        passing = np.flatnonzero(both >= max(least, -(-confidence * count // 1))).tolist()
        found += ((-int(both[herb]), count, ranks, herb) for herb in passing)
        if len(found) > MOST_RULES:
            raise TooManyError
    found.sort()
    rows: list[Row] = [
        {"antecedent": [signs.names[rank] for rank in ranks], "consequent": [herbs.names[herb]]}
        | measures(-both, count, int(herbs.counts[herb]), herbs.size)
        for both, count, ranks, herb in found
    ]
    return Table(
        ("antecedent", "consequent", *MEASURES),
        rows,
        lambda row: np.intersect1d(signs.holders_of_all(found[row][2]), herbs.holders(found[row][3])),
        job.say.method("symptom-rules", percent(support), percent(request.min_confidence), _size_limit(job, size)),
    )
