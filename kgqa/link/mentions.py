"""A name as a question wrote it, and what it can mean."""

from collections.abc import Iterable
from dataclasses import dataclass

from kgqa.facts import Concept
from kgqa.names import name_key
from kgqa.parse.wording import family_of


@dataclass(frozen=True, slots=True)
class Mention:
    written: str
    types: frozenset[str]
    concepts: tuple[Concept, ...] = ()  # none where the graph lacks the name
    names: tuple[str, ...] = ()  # its other spellings in the lexicon
    symptom: bool = False  # the graph or the lexicon also knows it as a symptom
    parts: tuple["Mention", ...] = ()  # the known names inside a longer one: 糖尿病 in 糖尿病足
    group: bool = False  # it describes people (pregnant, under 12), so it is compared, not looked up

    @property
    def spellings(self) -> list[str]:
        known = (name for concept in self.concepts for name in (concept.name, concept.en, concept.zh, *concept.aliases))
        return [name for name in dict.fromkeys((self.written, *known, *self.names)) if name]

    @property
    def families(self) -> set[str]:
        return {family_of(node_type) for node_type in self.types}

    def is_same(self, other: "Mention") -> bool:
        if name_key(self.written) == name_key(other.written) or (self.names and self.names == other.names):
            return True
        return not set(self.concepts).isdisjoint(other.concepts)


def distinct(mentions: Iterable[Mention]) -> list[Mention]:
    kept: list[Mention] = []
    for mention in mentions:
        if not any(mention.is_same(other) for other in kept):
            kept.append(mention)
    return kept


def thing_of(concept: Concept) -> tuple[str, str]:
    """Equal for the concepts that are one thing to the asker: 便秘 the disease and 便秘 the symptom."""
    return family_of(concept.type), name_key(concept.en or concept.name)


def meanings(concepts: Iterable[Concept]) -> list[list[Concept]]:
    """The concepts, grouped into the different things that they are."""
    groups: list[tuple[set[tuple[str, str]], list[Concept]]] = []
    for concept in concepts:
        keys = {(family_of(concept.type), name_key(name)) for name in (concept.name, concept.en, concept.zh) if name}
        # Alignment has kept two concepts of one type apart for a reason.
        twins = (g for g in groups if g[0] & keys and all(other.type != concept.type for other in g[1]))
        if group := next(twins, None):
            group[0].update(keys)
            group[1].append(concept)
        else:
            groups.append((keys, [concept]))
    return [members for _, members in groups]
