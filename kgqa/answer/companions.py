"""What travels with a treatment into every reply: a regimen's members, doses, warnings and contraindications."""

from collections.abc import Sequence

from kgqa.answer.applying import authority, fit, weight
from kgqa.answer.model import Item
from kgqa.answer.reaching import Reach
from kgqa.facts import Concept, Fact
from kgqa.link.akin import twins
from kgqa.link.mentions import thing_of
from kgqa.names import name_key
from kgqa.parse.plan import Patient, Query
from kgqa.parse.wording import family_of

PRECAUTIONS = ("HAS_WARNING", "CONTRAINDICATED_IN")


def add_companions(items: Sequence[Item], query: Query, reach: Reach, patient: Patient) -> None:
    present = {shape.relation for shape in reach.grammar.shapes if shape.head_type != "Food"}
    if not items or not query.main.topic.offers or present.isdisjoint(("CONTAINS", "HAS_DOSE", *PRECAUTIONS)):
        return
    if query.main.side == "tail":
        # Once for the drug that was asked about, not under each of its doses.
        drugs = [concept for mention in query.main.anchors for concept in mention.concepts]
        items[0].related += [f for r in PRECAUTIONS for f in _facts_of(drugs, r, reach, patient)]
        return
    by_thing = {thing_of(item.concept): item for item in items if item.concept}
    concepts = twins(reach.linker, [i.concept for i in items if i.concept and family_of(i.type) == "treatment"])
    for fact in _facts_of([concept for concept in concepts if concept.type == "Regimen"], "CONTAINS", reach, patient):
        if (item := by_thing.get(thing_of(fact.head))) and fact not in item.facts:
            item.facts.append(fact)
            # A guideline's regimen outweighs a passing mention of one of its drugs.
            drug = by_thing.get(thing_of(fact.tail))
            if drug and not drug.notes and authority(item.facts[0]) < min(map(authority, drug.facts)):
                drug.notes.append(reach.voice.say("better_in_regimen", item.name))
    treated = [name_key(name) for mention in query.main.anchors for name in mention.spellings]
    for relation in ("HAS_DOSE", *PRECAUTIONS):
        for fact in _facts_of([concept for concept in concepts if concept.type != "Food"], relation, reach, patient):
            indication = name_key(fact.qualifiers.get("indication", ""))
            for_this = relation != "HAS_DOSE" or not indication or any(name in indication for name in treated)
            if for_this and (item := by_thing.get(thing_of(fact.head))) and all(fact.id != f.id for f in item.related):
                item.related.append(fact)


def _facts_of(concepts: Sequence[Concept], relation: str, reach: Reach, patient: Patient) -> list[Fact]:
    facts = [fact for fact in reach.walker.step(concepts, relation, "tail") if not fact.negated]
    fits = {fact.id: fit(fact, patient) for fact in facts}
    kept = [fact for fact in facts if fits[fact.id].applies != "no"]
    return sorted(
        kept,
        key=lambda fact: (
            -fits[fact.id].matched,
            "severity" not in fact.qualifiers,
            reach.voice.is_foreign(fact.evidence[0]),
            weight(fact),
        ),
    )
