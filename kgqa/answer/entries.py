"""A table of triples is the user's own data, so its names are kept as it wrote them, even where they were merged."""

import re
from collections.abc import Iterable

from kgqa.facts import Concept, Evidence, Fact
from kgqa.names import language_of, name_key

CELL_END = re.compile(r'"?[,\t]"?')


def cell_name(concept: Concept, place: Evidence) -> str | None:
    """The name under which a table's row gives the concept."""
    if not concept.aliases or place.head_span or place.tail_span:
        return None
    cells = CELL_END.split(place.quote)
    return next((name for name in (concept.name, *concept.aliases) if name in cells), None)


def tabled_name(concept: Concept, facts: Iterable[Fact]) -> str | None:
    """The name that every row behind these facts uses, where that is not the preferred one."""
    names = [
        cell_name(concept, place) for fact in facts if concept in (fact.head, fact.tail) for place in fact.evidence
    ]
    return names[0] if names and all(names) and concept.name not in names else None


def other_entries(concept: Concept, written: str, facts: Iterable[Fact]) -> set[tuple[str, str]]:
    """(source, name) of each further entry that a table has for the concept, beside the one named as `written`.

    A table that states one fact twice, under two names of one language, was not varying its spelling."""
    key, entries = name_key(written), set()
    for fact in facts:
        names = {(place.source, name) for place in fact.evidence if (name := cell_name(concept, place))}
        for source in {source for source, name in names if name_key(name) == key}:
            entries |= {
                (source, name)
                for other, name in names
                if other == source and name_key(name) != key and language_of(name) == language_of(written)
            }
    return entries
