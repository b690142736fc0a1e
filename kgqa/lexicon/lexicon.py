"""Common clinical names in English and Chinese. The entries are model-written: see entries/README.md."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from ahocorasick_rs import AhoCorasick, Implementation

from kgqa.datafiles import DataModel, load_data
from kgqa.errors import InputError
from kgqa.names import fold, is_abbreviation, name_key, name_keys, replacer, spelling

_HEADER = "en\tzh\taliases"
_WORD_CHARACTERS = frozenset("abcdefghijklmnopqrstuvwxyz0123456789")
_PLURAL_CLASS = re.compile(r"(inhibitor|agonist|blocker)s$", re.MULTILINE)
_WORD_END = re.compile(r"(?:e?s)?(?![a-z0-9])")


class Entry(NamedTuple):
    """The names of one thing."""

    type: str
    en: str
    zh: str
    aliases: tuple[str, ...] = ()
    ambiguous: tuple[str, ...] = ()  # the aliases that also mean other things: they suggest this entry, never prove it

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.en, self.zh, *self.aliases)))


class Match(NamedTuple):
    start: int
    end: int
    entries: tuple[Entry, ...]


class _Kinds(DataModel):
    kin: dict[str, tuple[str, ...]]


@cache
def _kinds() -> _Kinds:
    return load_data(Path(__file__).with_name("kinds.yaml"), _Kinds)


def kin_of(node_type: str) -> tuple[str, ...]:
    """The type, then those that sources confuse with it."""
    return node_type, *_kinds().kin.get(node_type, ())


class Lexicon:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self.entries = tuple(entries)
        self._names = [name for entry in self.entries for name in entry.names]
        self._owners = [entry for entry in self.entries for _ in entry.names]

    def lookup(self, name: str) -> tuple[Entry, ...]:
        """Every entry that has this name, in any spelling."""
        return self.by_key.get(name_key(name), ())

    def meanings(self, key: str, node_type: str) -> tuple[Entry, ...]:
        """What a key may mean as a name of this type. Entries of a kindred type count where its own has none."""
        if key not in self.by_key:
            return ()
        for kind in kin_of(node_type):
            if found := [entry for entry in self.by_key[key] if entry.type == kind]:
                return tuple(dict.fromkeys(self._twin(entry, node_type) for entry in found))
        return ()

    def sure_meaning(self, key: str, node_type: str) -> Entry | None:
        found = self.meanings(key, node_type)
        return found[0] if len(found) == 1 and (found[0].type, key) not in self._ambiguous else None

    def names_of_kin(self, node_type: str) -> list[tuple[str, str]]:
        """The key and the name, for each name of this type and its kindred."""
        kin = kin_of(node_type)
        return [(k, name) for k, name, e in zip(self._keys, self._names, self._owners, strict=True) if e.type in kin]

    def _twin(self, entry: Entry, node_type: str) -> Entry:
        """The entry of the wanted type that has the same preferred name, if there is one."""
        if entry.type == node_type:
            return entry
        return next((other for other in self.lookup(entry.en or entry.zh) if other.type == node_type), entry)

    def find(self, text: str) -> list[Match]:
        """The names in running text, leftmost and longest. English names are whole words, singular or plural;
        abbreviations count only in their own capitals; a lone character is no name."""
        found: dict[tuple[int, int], dict[Entry, None]] = {}
        searched = _searchable(text)
        automaton, owners = self._searcher
        for index, start, end in automaton.find_matches_as_indexes(searched, overlapping=True):
            name = self._names[owners[index]]
            if start and searched[start] in _WORD_CHARACTERS and searched[start - 1] in _WORD_CHARACTERS:
                continue
            if is_abbreviation(name) and not _has_capitals_of(text[start:end], name):
                continue
            if searched[end - 1] in _WORD_CHARACTERS:
                ending = _WORD_END.match(searched, end)
                if not ending or (is_abbreviation(name) and text[end : ending.end()] not in ("", "s")):
                    continue
                end = ending.end()
            found.setdefault((start, -end), {})[self._owners[owners[index]]] = None
        matches: list[Match] = []
        for start, negative_end in sorted(found):
            if not matches or start >= matches[-1].end:
                matches.append(Match(start, -negative_end, tuple(found[start, negative_end])))
        return matches

    @cached_property
    def _keys(self) -> list[str]:
        return name_keys(self._names)

    @cached_property
    def _ambiguous(self) -> set[tuple[str, str]]:
        named = zip(self._keys, self._names, self._owners, strict=True)
        return {(entry.type, key) for key, name, entry in named if name in entry.ambiguous}

    @cached_property
    def by_key(self) -> dict[str, tuple[Entry, ...]]:
        entries: dict[str, tuple[Entry, ...]] = {}
        for key, entry in zip(self._keys, self._owners, strict=True):
            if key not in entries:
                entries[key] = (entry,)
            elif entries[key][-1] is not entry:
                entries[key] += (entry,)
        return entries

    @cached_property
    def _searcher(self) -> tuple[AhoCorasick, list[int]]:
        """The automaton, and for each of its patterns the index of the name behind it."""
        # Classes are listed in the plural, and "a calcium channel blocker" must not be read as calcium.
        written = _PLURAL_CLASS.sub(r"\1", _searchable("\n".join(self._names)))
        british = replacer({standard: variant for variant, standard in spelling().british.items()})(written)
        patterns = [
            (pattern, index)
            for index, spellings in enumerate(zip(written.split("\n"), british.split("\n"), strict=True))
            for pattern in set(spellings)
            if len(pattern) > 1
        ]
        automaton = AhoCorasick([pattern for pattern, _ in patterns], implementation=Implementation.NoncontiguousNFA)
        return automaton, [index for _, index in patterns]


def _searchable(text: str) -> str:
    return fold(text).replace("-", " ")


def _has_capitals_of(written: str, abbreviation: str) -> bool:
    return all(have.isupper() for have, want in zip(written, abbreviation, strict=False) if want.isupper())


def read_entries(path: Path) -> Iterator[Entry]:
    """One file of entries, named after their type."""
    header, *lines = path.read_text(encoding="utf-8").splitlines()
    if header != _HEADER:
        raise InputError(f"{path}: the first line must name the columns en, zh and aliases")
    node_type = path.stem
    for number, line in enumerate(lines, 2):
        if not line or line[0] == "#":
            continue
        en, zh, listed, *extra = *line.split("\t"), "", ""
        aliases = tuple(listed.replace("?", "").split("|")) if listed else ()
        if any(extra) or not (en or zh) or "" in aliases:
            raise InputError(f"{path}, line {number}: expected an English name, a Chinese name and aliases joined by |")
        ambiguous = tuple(alias[1:] for alias in listed.split("|") if alias[0] == "?") if "?" in listed else ()
        yield Entry(node_type, en, zh, aliases, ambiguous)


@cache
def default_lexicon() -> Lexicon:
    files = sorted((Path(__file__).parent / "entries").glob("*.tsv"))
    return Lexicon(entry for path in files for entry in read_entries(path))
