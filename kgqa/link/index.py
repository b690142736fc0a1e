"""The graph's names, by key and by a part of the key."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from kgqa.facts import Concept
from kgqa.graph.catalog import Catalog, Name, as_list

STATED_OPENLY = """
SELECT head, tail FROM facts WHERE EXISTS (
    SELECT 1 FROM json_each(CAST(evidence AS TEXT)) AS place JOIN sources ON number = json_extract(place.value, '$[0]')
    WHERE label NOT IN (SELECT value FROM json_each(?)))
"""


class NameIndex:
    def __init__(self, catalog: Catalog, hidden_sources: frozenset[str]) -> None:
        """The names that only `hidden_sources` hold are treated as unknown."""
        self._catalog = catalog
        self._hidden_sources = hidden_sources

    def concepts(self, names: Iterable[Name]) -> dict[str, Concept]:
        return self._catalog.concepts(name.concept for name in names)

    def named(self, keys: Iterable[str]) -> list[Name]:
        names = self._catalog.named(keys)
        return [name for name in names if name.concept in self._open] if self._hidden_sources else names

    @cached_property
    def keys(self) -> list[str]:
        return self._key_lines.split("\n")[1:-1]

    def spelling_of(self, key: str) -> str | None:
        return next((name.written for name in self.named([key])), None)

    def keys_holding(self, key: str) -> Iterator[str]:
        lines, end = self._key_lines, 0
        while (found := lines.find(key, end)) >= 0:
            end = lines.index("\n", found + 1)
            yield lines[lines.rfind("\n", 0, found) + 1 : end]

    @cached_property
    def _open(self) -> set[str]:
        return {end for ends in self._catalog.select(STATED_OPENLY, as_list(self._hidden_sources)) for end in ends}

    @cached_property
    def _key_lines(self) -> str:
        (lines,) = self._catalog.select(
            "SELECT group_concat(key, char(10)) FROM (SELECT DISTINCT key FROM names)"
        ).fetchone()
        return f"\n{lines or ''}\n"
