"""The members of a cohort, and what each filter left out."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from kgqa.mine.casebook import Casebook, Numbers, matching
from kgqa.mine.items import Items, distinct

Unit = Literal["prescriptions", "visits", "cases"]


class Step(NamedTuple):
    filter: str
    excluded: int
    left: int


@dataclass(frozen=True, eq=False)
class Selection:
    """One entry for each prescription, and one for each visit that has none, in the casebook's order."""

    book: Casebook
    unit: Unit
    pool: bool
    visits: Numbers
    prescriptions: Numbers  # -1 for none
    steps: tuple[Step, ...] = ()

    @classmethod
    def everything(cls, book: Casebook, unit: Unit, *, pool: bool) -> "Selection":
        prescribed = book.prescriptions["visit"]
        bare = np.flatnonzero(~marked(len(book.visits), prescribed))
        visits = np.concatenate([prescribed, bare])
        prescriptions = np.concatenate([np.arange(len(prescribed)), np.full(len(bare), -1)])
        order = np.argsort(visits, kind="stable")
        return cls(book, unit, pool, visits[order], prescriptions[order])

    def keep(self, entries: Numbers, reason: str) -> "Selection":
        kept = replace(self, visits=self.visits[entries], prescriptions=self.prescriptions[entries])
        return replace(kept, steps=(*self.steps, Step(reason, self.size - kept.size, kept.size)))

    @cached_property
    def cases(self) -> Numbers:
        return self.book.visits["case"][self.visits]

    @cached_property
    def owners(self) -> Numbers:
        """What each entry is counted as, under a number that holds across selections."""
        if self.unit == "prescriptions":
            return np.where(self.prescriptions < 0, -2 - self.visits, self.prescriptions)
        return self.visits if self.unit == "visits" else self.cases

    @cached_property
    def members(self) -> Numbers:
        """The member that each entry is, or is a part of."""
        return np.cumsum(np.diff(self.owners, prepend=-1) != 0) - 1

    @property
    def size(self) -> int:
        return int(self.members[-1]) + 1 if len(self.members) else 0

    @property
    def case_count(self) -> int:
        return len(distinct(self.cases))

    def of_prescriptions(self, values: Numbers, absent: object) -> Numbers:
        """A column of the prescriptions, by entry."""
        return np.append(values, np.array(absent, values.dtype))[self.prescriptions]

    @cached_property
    def herb_rows(self) -> tuple[Numbers, Numbers]:
        """The rows of the casebook's herbs that count, and the member of each."""
        member_of = np.full(len(self.book.prescriptions) + 1, -1)
        member_of[self.prescriptions] = self.members
        members = member_of[self.book.herbs["prescription"]]
        rows = np.flatnonzero(members >= 0)
        return rows, members[rows]

    @cached_property
    def herbs(self) -> Items:
        """Pooled or not, as the user chose."""
        rows, members = self.herb_rows
        return (
            Items.count(self.size, members, self.book.herbs["form"][rows], self.book.words)
            if not self.pool
            else self.pooled_herbs
        )

    @cached_property
    def pooled_herbs(self) -> Items:
        rows, members = self.herb_rows
        return Items.count(self.size, members, self.book.herbs["term"][rows], self._term_names)

    @cached_property
    def herb_codes(self) -> Numbers:
        """What `herbs` counts each of `herb_rows` as."""
        return self.book.herbs["term" if self.pool else "form"][self.herb_rows[0]]

    @cached_property
    def plain_names(self) -> dict[str, str]:
        """Each of `herbs` without its processing."""
        if self.pool:
            return {name: name for name in self.herbs.names}
        herbs = self.book.herbs
        terms = dict(zip(herbs["form"].tolist(), herbs["term"].tolist(), strict=True))
        return {self.book.words[form]: self._term_names[term] for form, term in terms.items()}

    @cached_property
    def _term_names(self) -> list[str]:
        return [term.name for term in self.book.terms]

    def findings(self, kinds: Collection[str]) -> Items:
        found = self.book.of_kinds(kinds)
        # A finding counts for each of its visit's prescriptions.
        entries, repeats = matching(self.visits, found["visit"])
        return Items.count(self.size, self.members[entries], np.repeat(found["term"], repeats), self._term_names)

    def visits_of(self, members: Numbers) -> Iterator[list[int]]:
        for first, last in zip(
            *(np.searchsorted(self.members, members, side) for side in ("left", "right")), strict=True
        ):
            yield list(dict.fromkeys(self.visits[first:last].tolist()))


def marked(length: int, places: Numbers) -> Numbers:
    marks = np.zeros(length, bool)
    marks[places] = True
    return marks
