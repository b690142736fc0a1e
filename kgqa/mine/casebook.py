"""A snapshot's case records as columns of numbers, so that a cohort is counted without a query."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
import orjson
from numpy.typing import NDArray

from kgqa.errors import KgqaError
from kgqa.graph.snapshot import Snapshot

FILE_NAME = "cases.npz"
Numbers = NDArray[Any]

# A column named `case`, `visit` or `prescription` holds a row of that table, and `term` a place in `terms`. The ids of
# a row's fact and claim are kept as numbers. Any other 32-bit column holds a place in `words`, where 0 is "".
_IDS = [("fact", "u8"), ("claim", "u8")]
COLUMNS = {
    "cases": [("name", "i4"), ("source", "i4")],
    "visits": [("case", "i4"), ("sequence", "i2"), *_IDS],
    "findings": [("visit", "i4"), ("term", "i4"), ("written", "i4"), ("detail", "i4"), ("negated", "?"), *_IDS],
    "prescriptions": [("visit", "i4"), ("partial", "?"), ("unread", "?"), *_IDS],
    "herbs": [
        *(("prescription", "i4"), ("term", "i4"), ("form", "i4"), ("written", "i4"), ("preparation", "i4")),
        *(("amount", "f8"), ("most", "f8"), ("unit", "i4"), *_IDS),
    ],
}


class Term(NamedTuple):
    """What a finding or a herb is counted as, however it was written."""

    kind: str  # symptom, tongue, pulse, disease, syndrome, outcome, sex, age, formula, herb...
    name: str
    en: str
    keys: list[str]  # of all its names


@dataclass(frozen=True, eq=False)
class Casebook:
    """Visits are in the order of their cases, and the other tables in the order of their visits."""

    words: list[str]
    terms: list[Term]
    cases: Numbers
    visits: Numbers
    findings: Numbers
    prescriptions: Numbers
    herbs: Numbers

    def save(self, folder: Path) -> None:
        text = orjson.dumps([self.words, self.terms], default=list)
        tables = {name: getattr(self, name) for name in COLUMNS}
        np.savez(folder / FILE_NAME, text=np.frombuffer(text, np.uint8), **tables)

    @classmethod
    def load(cls, folder: Path) -> "Casebook":
        with np.load(folder / FILE_NAME) as stored:
            words, terms = orjson.loads(stored["text"].tobytes())
            return cls(words, [Term(*term) for term in terms], *(stored[name] for name in COLUMNS))

    def without(self, claims: Collection[str]) -> "Casebook":
        """A rejected visit or prescription takes its findings and herbs with it."""
        ids = np.array([int(claim, 16) for claim in claims], np.uint64)
        visits, findings, prescriptions, herbs = (
            ~np.isin(table["claim"], ids) for table in (self.visits, self.findings, self.prescriptions, self.herbs)
        )
        prescriptions &= visits[self.prescriptions["visit"]]
        return replace(
            self,
            visits=self.visits[visits],
            findings=_kept(self.findings, findings, "visit", visits),
            prescriptions=_kept(self.prescriptions, prescriptions, "visit", visits),
            herbs=_kept(self.herbs, herbs, "prescription", prescriptions),
        )

    @cached_property
    def term_kinds(self) -> Numbers:
        return np.array([term.kind for term in self.terms], str)

    @cached_property
    def terms_by_key(self) -> dict[str, list[int]]:
        found: dict[str, list[int]] = {}
        for number, term in enumerate(self.terms):
            for key in term.keys:
                found.setdefault(key, []).append(number)
        return found

    @cached_property
    def sources(self) -> dict[str, int]:
        """Each label with its place in `words`."""
        return dict(sorted((self.words[place], place) for place in set(self.cases["source"].tolist())))

    def column(self, table: str, name: str) -> Numbers:
        """In one piece of memory, which a search needs to be quick."""
        if (table, name) not in self._columns:
            self._columns[table, name] = np.ascontiguousarray(getattr(self, table)[name])
        return self._columns[table, name]

    @cached_property
    def _columns(self) -> dict[tuple[str, str], Numbers]:
        return {}

    def place_of(self, word: str) -> int:
        """-1 for a word that no record uses."""
        return self.words.index(word) if word in self.words else -1

    @cached_property
    def present(self) -> Numbers:
        """The findings that are not absent. A visit that states no disease or no syndrome keeps the last stated."""
        own = self.findings[~self.findings["negated"]]
        parts, numbers = [own], np.arange(len(self.visits))
        for kind in ("disease", "syndrome"):
            stated = own[(self.term_kinds == kind)[own["term"]]]
            latest = np.maximum.accumulate(np.where(np.isin(numbers, stated["visit"]), numbers, -1))
            heirs = np.flatnonzero(
                (latest >= 0) & (latest < numbers) & (self.visits["case"][latest] == self.visits["case"])
            )
            rows, repeats = matching(stated["visit"], latest[heirs])
            parts.append(stated[rows])
            parts[-1]["visit"] = np.repeat(heirs, repeats)
        return np.concatenate(parts)

    def of_kinds(self, kinds: Collection[str]) -> Numbers:
        return self.present[np.isin(self.term_kinds, list(kinds))[self.present["term"]]]


def matching(ordered: Numbers, values: Numbers) -> tuple[Numbers, Numbers]:
    """The places in `ordered` of each value in turn, and how many each has."""
    first, last = (np.searchsorted(ordered, values, side) for side in ("left", "right"))
    repeats = last - first
    return np.arange(repeats.sum()) + np.repeat(first - np.cumsum(repeats) + repeats, repeats), repeats


def _kept(table: Numbers, own: Numbers, owner: str, owners: Numbers) -> Numbers:
    kept = table[own & owners[table[owner]]]
    kept[owner] = (np.cumsum(owners) - 1)[kept[owner]]
    return kept


def id_text(number: int) -> str:
    return f"{number:016x}"


def has_cases(snapshot: Snapshot) -> bool:
    return (snapshot.folder / FILE_NAME).is_file()


_loaded: WeakKeyDictionary[Snapshot, tuple[frozenset[str], Casebook]] = WeakKeyDictionary()


def casebook_of(snapshot: Snapshot) -> Casebook:
    """A reviewer's rejection holds at once, before the next snapshot is published."""
    rejected = snapshot.ledger.verdicts().rejected
    if snapshot not in _loaded or _loaded[snapshot][0] != rejected:
        if not has_cases(snapshot):
            raise KgqaError("this knowledge base holds no case records; add some with `kgqa build --cases FILE`")
        book = Casebook.load(snapshot.folder)
        _loaded[snapshot] = rejected, book.without(rejected) if rejected else book
    return _loaded[snapshot][1]
