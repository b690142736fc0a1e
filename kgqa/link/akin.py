"""Concepts whose names are akin to a given one."""

import re
from collections.abc import Iterable

from kgqa.facts import Concept
from kgqa.link.bare import bare_name, may_be_qualified, without_stage
from kgqa.link.linker import Linker
from kgqa.link.mentions import Mention
from kgqa.names import name_key
from kgqa.parse.wording import family_of, words


def variants(linker: Linker, mention: Mention, *, graded: bool) -> list[Concept]:
    """The concepts whose name is this one with a stage or biomarker; if `graded`, or a severity or dosage form."""
    keys = {name_key(name) for name in mention.spellings}
    longer = linker.index.named(
        {other for key in keys if len(key) > 1 for other in linker.index.keys_holding(key)} - keys
    )
    strip = bare_name if graded else without_stage
    names = [name for name in longer if may_be_qualified(name.written) and name_key(strip(name.written)) in keys]
    found = linker.index.concepts(names).values()
    return [c for c in found if family_of(c.type) in mention.families and c not in mention.concepts]


def narrower(linker: Linker, mention: Mention) -> list[Concept]:
    """The concepts whose name ends in this one, unless it is negated there: narrow-angle glaucoma."""
    keys = {
        key
        for key in map(name_key, (*mention.spellings, bare_name(mention.written)))
        if len(key) > (4 if key.isascii() else 1)
    }
    longer = {other: key for key in keys for other in linker.index.keys_holding(key) if other.endswith(key)}
    names = linker.index.named(
        other for other, key in longer.items() if not re.search(words().denying, other.removesuffix(key))
    )
    found = linker.index.concepts(names).values()
    return [c for c in found if family_of(c.type) in mention.families and c not in mention.concepts]


def broader(linker: Linker, mention: Mention) -> list[Concept]:
    """The diseases whose name this one ends in, unless it negates them."""
    written = mention.written
    inside = (found for found in linker.candidates(written) if found.start > 0 and found.end == len(written))
    named = (found.mention for found in inside if not re.search(words().denying, name_key(written[: found.start])))
    return [concept for inner in named for concept in inner.concepts if concept.type == "Disease"]


def herb_forms(linker: Linker, concepts: Iterable[Concept]) -> dict[Concept, list[Concept]]:
    """For each herb among them, its other forms in the graph: 附子, 制附子 and 生附子."""
    herbs = [concept for concept in concepts if concept.type == "Herb"]
    if not herbs:
        return {}
    from kgqa.prescriptions.herbs import standard_name

    forms = {}
    for herb in herbs:
        base = standard_name(herb.name)
        names = linker.index.named(set(linker.index.keys_holding(name_key(base))))
        found = linker.index.concepts(n for n in names if standard_name(n.written) == base).values()
        forms[herb] = [concept for concept in found if concept.type == "Herb" and concept != herb]
    return forms


def longer_names(linker: Linker, mention: Mention, limit: int) -> list[str]:
    """The shortest names of its kind that hold this one."""
    key = name_key(mention.written)
    names = linker.index.named(
        sorted(set(linker.index.keys_holding(key)) - {key}, key=lambda other: (len(other), other))[:50]
    )
    concepts = linker.index.concepts(names)
    fitting = {n.concept: n.written for n in names if family_of(concepts[n.concept].type) in mention.families}
    return sorted(fitting.values(), key=len)[:limit]


def twins(linker: Linker, concepts: Iterable[Concept]) -> list[Concept]:
    """These, and the concepts of their names under a type that they are confused with."""
    by_id = {concept.id: concept for concept in concepts}
    types: dict[str, set[str]] = {}
    for concept in by_id.values():
        types.setdefault(name_key(concept.name), set()).add(concept.type)
    names = [name for name in linker.index.named(types) if name.concept not in by_id]
    found = linker.index.concepts(names)
    for name in names:
        twin = found[name.concept]
        if twin.type not in types[name.key] and family_of(twin.type) in map(family_of, types[name.key]):
            by_id[twin.id] = twin
    return list(by_id.values())
