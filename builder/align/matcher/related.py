"""Words that a term may use in place of those in a name."""

import re
from collections import defaultdict
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from ahocorasick_rs import AhoCorasick, MatchKind

from kgqa.datafiles import DataModel, load_data
from kgqa.lexicon.lexicon import default_lexicon
from kgqa.names import fold


class Hint(NamedTuple):
    written: str
    others: tuple[str, ...]
    broader: bool


class Related(DataModel):
    alike: tuple[str, ...]
    broader: dict[str, str]
    parts: dict[str, str]
    stock_phrases: re.Pattern[str]
    clause_breaks: re.Pattern[str]

    @cached_property
    def _index(self) -> tuple[AhoCorasick, list[Hint]]:
        hints = [Hint(word, tuple(line.split()), False) for line in self.alike for word in line.split()]
        hints += [
            Hint(word, tuple(wider.split()), True)
            for wider, words in (self.broader | self.parts).items()
            for word in words.split()
        ]
        return AhoCorasick([hint.written for hint in hints]), hints

    @cached_property
    def _wholes(self) -> dict[str, set[str]]:
        """Each site, with those that it is part of or another word for."""
        wholes: dict[str, set[str]] = defaultdict(set)
        for wider, words in self.parts.items():
            for word in (*wider.split(), *words.split()):
                wholes[word].update(wider.split())
        for line in self.alike:
            for word in (sites := wholes.keys() & line.split()):
                wholes[word] |= sites
        return dict(wholes)

    @cached_property
    def _site_finder(self) -> AhoCorasick:
        return AhoCorasick(list(self._wholes), matchkind=MatchKind.LeftmostLongest)

    def sites_in(self, key: str) -> frozenset[str]:
        return frozenset(self._site_finder.find_matches_as_strings(key))

    def regions_of(self, sites: frozenset[str]) -> frozenset[str]:
        """The sites and two levels above them."""
        above = sites.union(*(self._wholes[site] for site in sites))
        return above.union(*(self._wholes[site] for site in above))

    def hints(self, name: str) -> list[Hint]:
        automaton, hints = self._index
        # The Latin hints are shorthand within Chinese names; an English name holds those letters by chance.
        found = [] if name.isascii() else automaton.find_matches_as_indexes(fold(name), overlapping=True)
        return [hints[index] for index, _, _ in found] + [
            Hint(name[start:end], entry.names, False)
            for start, end, entries in default_lexicon().find(name)
            for entry in entries
        ]


@cache
def related_words() -> Related:
    return load_data(Path(__file__).with_name("related.yaml"), Related)
