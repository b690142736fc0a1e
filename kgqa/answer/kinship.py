"""Classes and their members; regimens and formulas, and what they contain."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from kgqa.answer.walking import Walker
from kgqa.facts import Concept, Fact
from kgqa.link.akin import herb_forms, twins
from kgqa.link.linker import Linker
from kgqa.link.mentions import thing_of
from kgqa.names import fold, name_key
from kgqa.parse.wording import Side, family_of, words

DEEPEST_CLASS = 3


@dataclass(frozen=True)
class Relative:
    """A concept that is reached from another through memberships."""

    concept: Concept
    origin: Concept
    links: tuple[Fact, ...] = ()
    note: str = ""  # the reply's sentence that explains the step; a fact that names a subtype needs none


class Kinship:
    def __init__(self, walker: Walker, linker: Linker, relations: set[str]) -> None:
        self._walker = walker
        self._linker = linker
        self._relations = relations

    def classes(self, concepts: Sequence[Concept]) -> list[Relative]:
        return self._relatives(concepts, "IS_A", "tail", "inherited")

    def members(self, concepts: Sequence[Concept]) -> list[Relative]:
        return self._relatives(concepts, "IS_A", "head")

    def components(self, concepts: Sequence[Concept]) -> list[Relative]:
        """With their classes: what rules out one drug of a regimen rules out the regimen."""
        parts = self._relatives(concepts, "CONTAINS", "tail", "from_member")
        forms = herb_forms(self._linker, [part.concept for part in parts])
        parts += [replace(part, concept=form) for part in parts for form in forms.get(part.concept, ())]
        by_id = {part.concept.id: part for part in parts}
        return parts + [
            Relative(kin.concept, part.origin, (*part.links, *kin.links), part.note)
            for kin in self.classes([part.concept for part in parts])
            for part in [by_id[kin.origin.id]]
        ]

    def wholes(self, concepts: Sequence[Concept], *, formulas: bool = False) -> list[Relative]:
        """The regimens that hold them, and the formulas if asked for."""
        if not formulas:
            found = self._relatives([c for c in concepts if c.type != "Herb"], "CONTAINS", "head", "in_regimen")
            return [relative for relative in found if relative.concept.type == "Regimen"]
        origins = {form: herb for herb, forms in herb_forms(self._linker, concepts).items() for form in forms}
        origins |= {concept: concept for concept in concepts}
        return [replace(r, origin=origins[r.origin]) for r in self._relatives(list(origins), "CONTAINS", "head")]

    def _relatives(self, concepts: Sequence[Concept], relation: str, side: Side, note: str = "") -> list[Relative]:
        if relation not in self._relations:
            return []
        frontier, relatives = [Relative(concept, concept) for concept in concepts], []
        seen = {(thing_of(concept), concept.id) for concept in concepts}
        for _ in range(DEEPEST_CLASS if relation == "IS_A" else 1):
            if not frontier:
                break
            by_key: dict[tuple[str, str], list[Relative]] = {}
            for relative in frontier:
                for key in _keys(relative.concept):
                    by_key.setdefault(key, []).append(relative)
            facts = self._walker.step(twins(self._linker, [relative.concept for relative in frontier]), relation, side)
            frontier = []
            for fact in facts:
                reached, left = (fact.head, fact.tail) if side == "head" else (fact.tail, fact.head)
                if (
                    fact.negated
                    or fact.qualifiers.get("inherited") == "no"
                    or family_of(reached.type) != family_of(left.type)
                ):
                    continue
                for known in (relative for key in _keys(left) for relative in by_key.get(key, ())):
                    if (thing_of(reached), known.origin.id) not in seen:
                        seen.add((thing_of(reached), known.origin.id))
                        frontier.append(Relative(reached, known.origin, (*known.links, fact), note))
            relatives += frontier
        return relatives


def has_stem(concept: Concept, class_names: Iterable[str]) -> bool:
    """Whether its name shows it to be of one of these classes: losartan is an ARB."""
    keys = set(map(name_key, class_names))
    names = fold(f"{concept.name} {concept.en} {concept.zh}")
    return any(name_key(name) in keys and re.search(stem, names) for name, stem in words().stems.items())


def _keys(concept: Concept) -> list[tuple[str, str]]:
    return list(dict.fromkeys((thing_of(concept), (family_of(concept.type), name_key(concept.name)))))
