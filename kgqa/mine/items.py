"""Who holds what: the herbs or the findings of a cohort, commonest first."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, reduce

import numpy as np

from kgqa.mine.casebook import Numbers


@dataclass(frozen=True, eq=False)
class Items:
    """An item is known by its rank, and a member of the cohort by its number below `size`."""

    size: int
    names: list[str]
    codes: Numbers  # what each item was counted from
    counts: Numbers
    _starts: Numbers
    _members: Numbers

    @classmethod
    def count(cls, size: int, members: Numbers, codes: Numbers, names: Sequence[str]) -> "Items":
        """A member that holds an item twice counts once."""
        pairs = distinct(codes.astype(np.int64) * size + members)
        codes, members = np.divmod(pairs, max(size, 1))
        starts = np.flatnonzero(np.diff(codes, prepend=-1))
        counts, codes = np.diff(starts, append=len(codes)), codes[starts]
        found = [names[code] for code in codes.tolist()]
        order = np.lexsort((np.array(found, str), -counts))
        return cls(size, [found[rank] for rank in order], codes[order], counts[order], starts[order], members)

    def holders(self, item: int) -> Numbers:
        return self._members[self._starts[item] : self._starts[item] + self.counts[item]]

    def holders_of_all(self, items: Sequence[int]) -> Numbers:
        return reduce(np.intersect1d, map(self.holders, items))

    def held(self, items: Sequence[int]) -> Numbers:
        """How many of these items each member holds."""
        counts = np.zeros(self.size, np.int32)
        for item in items:
            counts[self.holders(item)] += 1
        return counts

    @cached_property
    def lengths(self) -> Numbers:
        """How many items each member holds."""
        return np.bincount(self._members, minlength=self.size)

    @cached_property
    def ranks(self) -> dict[int, int]:
        return {code: rank for rank, code in enumerate(self.codes.tolist())}

    def at_least(self, count: int) -> int:
        """How many items are that common."""
        return int(np.count_nonzero(self.counts >= count))

    def bits(self, top: int) -> Numbers:
        """For each of the commonest items, one bit a member."""
        packed = np.zeros((top, -(-self.size // 64) * 8), np.uint8)
        for item in range(top):
            row = np.zeros(packed.shape[1] * 8, bool)
            row[self.holders(item)] = True
            packed[item] = np.packbits(row)
        return packed.view(np.uint64)

    def together(self, top: int) -> Numbers:
        """How many members hold each two of the commonest items."""
        bits = self.bits(top)
        return np.array([ones(bits & row) for row in bits], np.int64).reshape(top, top)


def ones(bits: Numbers) -> Numbers:
    return np.bitwise_count(bits).sum(axis=-1, dtype=np.int64)


def distinct(values: Numbers) -> Numbers:
    """Sorted. Several times faster than `numpy.unique`, which hashes."""
    values = np.sort(values)
    return values[np.diff(values, prepend=values[:1] - 1) != 0]
