"""Frequent itemsets and association rules. An itemset is an integer with one bit for each item."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil, sqrt

import numpy as np

from kgqa.mine.casebook import Numbers
from kgqa.mine.items import ones

MOST_ITEMSETS = 200_000
MOST_RULES = 500_000


class TooManyError(Exception):
    """The thresholds let more through than anyone could read."""


def exactly(share: float) -> Fraction:
    """As it was typed: 0.07 of 100 is 7, not 7.000000000000001."""
    return Fraction(str(share))


def least_count(support: float, size: int) -> int:
    return max(ceil(exactly(support) * size), 1)


def frequent_itemsets(bits: Numbers, least: int, max_size: int | None) -> dict[int, int]:
    """Eclat: each itemset that `least` members hold → its count. `bits` has a row for each item, commonest first."""
    found: dict[int, int] = {}

    def extend(prefix: int, items: Numbers, holders: Numbers) -> None:
        counts = ones(holders)
        frequent = counts >= least
        items, holders = items[frequent], holders[frequent]
        for place, (item, count) in enumerate(zip(items.tolist(), counts[frequent].tolist(), strict=True)):
            found[prefix | 1 << item] = count
            if len(found) > MOST_ITEMSETS:
                raise TooManyError
            if place and prefix.bit_count() + 1 != max_size:
                extend(prefix | 1 << item, items[:place], holders[:place] & holders[place])

    extend(0, np.arange(len(bits)), bits)
    return found


def confident_rules(counts: dict[int, int], confidence: float) -> list[tuple[int, int]]:
    """Antecedent and consequent of each rule that reaches the confidence."""
    numerator, denominator = exactly(confidence).as_integer_ratio()
    rules = []
    for itemset, count in counts.items():
        # Moving an item to the consequent never raises the confidence, so a failed rule is not grown.
        waiting = [(itemset, itemset)]
        while waiting:
            antecedent, movable = waiting.pop()
            while movable:
                item = movable & -movable
                movable ^= item
                if (rest := antecedent ^ item) and count * denominator >= counts[rest] * numerator:
                    rules.append((rest, itemset ^ rest))
                    waiting.append((rest, movable))
        if len(rules) > MOST_RULES:
            raise TooManyError
    return rules


def items_in(itemset: int) -> Iterator[int]:
    while itemset:
        item = itemset & -itemset
        yield item.bit_length() - 1
        itemset ^= item


def measures(both: int, first: int, second: int, size: int) -> dict[str, float | None]:
    """Of the rule first → second. Phi is undefined where all members hold one side."""
    spread = first * second * (size - first) * (size - second)
    return {
        "count": both,
        "support": both / size,
        "antecedent_support": first / size,
        "confidence": both / first,
        "lift": both * size / (first * second),
        "phi": (both * size - first * second) / sqrt(spread) if spread else None,
    }
