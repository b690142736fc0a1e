"""Whatever a model's query left out, nothing is offered that a source rules out for the stated patient."""

from collections.abc import Iterator

from kgqa.answer.applying import fit
from kgqa.answer.model import Answer, Item
from kgqa.answer.voice import Voice
from kgqa.facts import Concept, Fact
from kgqa.graph.snapshot import Snapshot
from kgqa.link.mentions import thing_of
from kgqa.parse.plan import Patient
from kgqa.parse.situation import belongs_to

CONTRAINDICATION = "CONTRAINDICATED_IN"
PRECAUTIONS = CONTRAINDICATION, "HAS_WARNING"
OFFERS = "TREATS", "PREVENTS", "RECOMMENDED_FOR", "HAS_DOSE", "COMBINES_WITH"


def screen(answer: Answer, patient: Patient, snapshot: Snapshot, voice: Voice) -> None:
    """Moves such items to `against`, and gives each treatment that stays its warnings and contraindications."""
    conditions = [*answer.subjects, *(concept for name in patient.conditions for concept in name.concepts)]
    stated = {thing_of(concept) for concept in conditions}
    allergens = {thing_of(concept) for name in patient.allergies for concept in name.concepts}
    for item in answer.items:
        compare(item, patient, voice)
        if item.applies == "no" or not item.concept:
            continue
        treatments = [kind for one in offered(item.concept, item.facts) for kind in with_classes(one, snapshot)]
        item.related = [fact for treatment in treatments for fact in stated_of(treatment, PRECAUTIONS, snapshot)]
        reasons = [voice.say("allergic", voice.name(one)) for one in treatments if thing_of(one) in allergens]
        reasons += [
            voice.name(fact.tail)
            for fact in item.related
            if fact.relation == CONTRAINDICATION
            and (thing_of(fact.tail) in stated or belongs_to(patient.situation, fact.tail.name) == "yes")
        ]
        if reasons:
            item.applies = "no"
            item.notes.append(voice.say("ruled_out", voice.join(reasons)))
    answer.against += [item for item in answer.items if item.applies == "no"]
    answer.items = [item for item in answer.items if item.applies != "no"]


def compare(item: Item, patient: Patient, voice: Voice) -> None:
    """Keeps the facts that may hold for the patient. An item falls with the last fact of any of its relations."""
    fits = {fact.id: fit(fact, patient) for fact in item.facts}
    kept = [fact for fact in item.facts if fits[fact.id].applies != "no"]
    if {fact.relation for fact in kept} != {fact.relation for fact in item.facts}:
        item.applies = "no"
        item.notes.append(voice.say("other_case"))
        return
    item.facts = kept
    if any(fits[fact.id].applies == "unknown" or "condition" in fact.qualifiers for fact in kept):
        item.applies = "unknown"


def offered(concept: Concept, facts: list[Fact]) -> set[Concept]:
    """The treatment that an item is, or is a dose of. Nothing where it is listed as one to avoid."""
    if any(fact.relation == CONTRAINDICATION for fact in facts):
        return set()
    offers = [fact for fact in facts if fact.relation in OFFERS]
    if any(concept == fact.head or (concept == fact.tail and fact.relation == "COMBINES_WITH") for fact in offers):
        return {concept}
    return {fact.head for fact in offers if fact.relation == "HAS_DOSE" and fact.tail == concept}


def with_classes(treatment: Concept, snapshot: Snapshot) -> list[Concept]:
    """Itself, a regimen's members, and the classes above them."""
    found = [treatment]
    for concept in found:
        relations = ("IS_A", "CONTAINS") if concept == treatment else ("IS_A",)
        found += [fact.tail for fact in stated_of(concept, relations, snapshot) if fact.tail not in found]
    return found


def stated_of(concept: Concept, relations: tuple[str, ...], snapshot: Snapshot) -> Iterator[Fact]:
    for fact in snapshot.facts_about(concept.id):
        if fact.relation in relations and fact.head == concept and not fact.negated:
            yield fact
