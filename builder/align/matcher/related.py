"""Words that a term may use in place of those in a name."""

from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from ahocorasick_rs import AhoCorasick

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

    @cached_property
    def _index(self) -> tuple[AhoCorasick, list[Hint]]:
        hints = [Hint(word, tuple(line.split()), False) for line in self.alike for word in line.split()]
        hints += [
            Hint(word, tuple(wider.split()), True) for wider, words in self.broader.items() for word in words.split()
        ]
        return AhoCorasick([hint.written for hint in hints]), hints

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
