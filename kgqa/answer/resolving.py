"""Settles which concepts a name means, now that the relation is known."""

from kgqa.facts import Concept
from kgqa.link.akin import herb_forms, twins, variants
from kgqa.link.linker import COMBINED, Linker
from kgqa.link.mentions import Mention, meanings
from kgqa.names import is_abbreviation, name_key
from kgqa.parse.situation import Situation
from kgqa.parse.wording import Topic


class UnknownNameError(Exception):
    def __init__(self, mention: Mention) -> None:
        self.mention = mention


class AmbiguousNameError(Exception):
    def __init__(self, mention: Mention, options: list[Concept]) -> None:
        self.mention = mention
        self.options = options


def one_meaning(mention: Mention, types: set[str] | None = None) -> list[Concept]:
    """The concepts of the one thing that it can mean among these types."""
    groups = meanings(mention.concepts)
    groups = [group for group in groups if types and any(concept.type in types for concept in group)] or groups
    if len(groups) > 1:
        key = name_key(mention.written)
        own = [group for group in groups if any(name_key(concept.name) == key for concept in group)]
        # A thing's own name beats another's alias; but a bare abbreviation yields to what it was spelt out as.
        groups = ([g for g in groups if g not in own] if is_abbreviation(mention.written) else own) or groups
    if len(groups) > 1:
        raise AmbiguousNameError(mention, [group[0] for group in groups])
    return groups[0] if groups else []


def concepts_for(mention: Mention, topic: Topic, types: set[str], patient: Situation, linker: Linker) -> list[Concept]:
    """Also those that are the same thing at one stage, and for a warning at one severity."""
    if mention.group:
        return linker.groups(patient)
    concepts = one_meaning(mention, types)
    if mention.symptom:
        concepts = twins(linker, concepts)  # 拉肚子 names the symptom 腹泻, and so the disease too
    if COMBINED.search(mention.written) and (topic.warns or not concepts):
        concepts = concepts + [concept for part in mention.parts for concept in one_meaning(part, types)]
    if "problem" in mention.families and (topic.offers or topic.warns):
        core = linker.core(mention)
        whole = Mention(mention.written, mention.types, (*concepts, *core), mention.names)
        concepts = [*whole.concepts, *variants(linker, whole, graded=topic.warns)]
    elif (topic.warns or not concepts) and "treatment" in mention.families:
        concepts = concepts + variants(linker, mention, graded=True)
    if topic.warns or "CONTAINS" in topic.relations:
        concepts = concepts + [form for forms in herb_forms(linker, concepts).values() for form in forms]
    return concepts
