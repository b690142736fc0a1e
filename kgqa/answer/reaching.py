"""The steps through the graph that one question takes, and what it has to say on the way."""

import re
from collections.abc import Iterable, Iterator, Sequence

from kgqa.answer.findings import Finding, Findings
from kgqa.answer.kinship import Kinship, Relative
from kgqa.answer.resolving import concepts_for
from kgqa.answer.voice import Voice
from kgqa.answer.walking import Walker
from kgqa.facts import Concept, Fact
from kgqa.link.akin import broader, narrower
from kgqa.link.linker import Linker
from kgqa.link.mentions import Mention, thing_of
from kgqa.names import fold
from kgqa.parse.grammar import Grammar
from kgqa.parse.plan import Constraint
from kgqa.parse.situation import Situation, read_situation
from kgqa.parse.wording import Side, Topic, family_of, words


class Reach:
    def __init__(self, walker: Walker, linker: Linker, grammar: Grammar, voice: Voice, patient: Situation) -> None:
        self.walker = walker
        self.linker = linker
        self.grammar = grammar
        self.caveats: list[str] = []
        self.voice = voice
        self.patient = patient
        self._bars_treatments = any(
            s.relation == "CONTRAINDICATED_IN" and s.head_type != "Food" for s in grammar.shapes
        )
        self.kinship = Kinship(walker, linker, {shape.relation for shape in grammar.shapes})

    def concepts(self, mention: Mention, topic: Topic, types: set[str]) -> list[Concept]:
        return concepts_for(mention, topic, types, self.patient, self.linker)

    def akin(self, mention: Mention) -> list[Concept]:
        """Narrow-angle glaucoma for glaucoma, and the other way round: a warning for one is of note for the other."""
        if "problem" not in mention.families or mention.group or not self._bars_treatments:
            return []
        return narrower(self.linker, mention) + broader(self.linker, mention)

    def also_warned(self, mention: Mention, constraint: Constraint) -> list[Concept]:
        """Who asks what to avoid in glaucoma must also hear what to avoid in narrow-angle glaucoma."""
        warns = constraint.topic.warns and constraint.side == "head" and self._bars_treatments
        if not warns or "problem" not in mention.families or mention.group:
            return []
        # 妊娠高血压 is also a pregnancy.
        people = self.linker.groups(read_situation(mention.written)) if constraint.topic.gathers else []
        return narrower(self.linker, mention) + people

    def around(self, concepts: Sequence[Concept], constraint: Constraint, *, regimens: bool = False) -> Findings:
        """What stands on the constraint's side of these concepts, directly or by inheritance."""
        topic, side = constraint.topic, constraint.side
        starts = {start.concept.id: start for start in reversed(list(self._starts(concepts, topic, side)))}
        found = self._step(starts, constraint.relations, constraint)
        if not found and topic.otherwise:
            found = self._step(starts, topic.otherwise, constraint)
        if not found and side == "tail" and topic.relations[0] != "IS_A":
            members = self.kinship.members([concept for concept in concepts if concept.type == "DrugClass"])
            found = self._step({member.concept.id: member for member in members}, constraint.relations, constraint)
        if topic.inherited:
            classes = [f.concept for f in found.values() if f.concept.type in ("DrugClass", "Drug")]
            # That antihypertensives treat hypertension in the elderly does not make each one fit for them.
            classes = [c for c in classes if topic.warns or found[thing_of(c)].denials or c.en not in words().purposes]
            self._pass_on(found, self.kinship.members(classes), "inherited")
        if regimens:
            parts = [f.concept for f in found.values() if family_of(f.concept.type) == "treatment"]
            self._pass_on(found, self.kinship.wholes(parts, formulas=True), "from_member")
        return found

    def family(self, mentions: Iterable[Mention], topic: Topic) -> dict[tuple[str, str], Relative]:
        """The named things, their members, and the regimens that hold one of them."""
        concepts = [concept for mention in mentions for concept in self.concepts(mention, topic, set(mention.types))]
        relatives = [Relative(concept, concept) for concept in concepts] + self.kinship.members(concepts)
        if topic.offers:
            relatives += self.kinship.wholes([relative.concept for relative in relatives])
        return {thing_of(relative.concept): relative for relative in reversed(relatives)}

    def _starts(self, concepts: Sequence[Concept], topic: Topic, side: Side) -> Iterator[Relative]:
        """The concepts, and those whose facts also hold for them."""
        yield from (Relative(concept, concept) for concept in concepts)
        treatments = [concept for concept in concepts if family_of(concept.type) == "treatment"]
        if topic.inherited:
            classes = self.kinship.classes(concepts if topic.warns else treatments)
            of_harm = "HAS_ADVERSE_EFFECT" in topic.relations  # drugs that share only a purpose share no side effects
            yield from (kin for kin in classes if not (of_harm and kin.concept.en in words().purposes))
        if topic.warns:
            yield from self.kinship.components([c for c in treatments if c.type in ("Regimen", "Formula")])
        elif topic.offers and topic.inherited and side == "tail":
            yield from self.kinship.wholes(treatments)
        elif topic.offers:
            kinds = self.kinship.members([concept for concept in concepts if concept.type == "Disease"])
            yield from (kin for kin in kinds if not re.fullmatch(words().histologies, fold(kin.concept.name)))

    def _step(self, starts: dict[str, Relative], relations: Sequence[str], constraint: Constraint) -> Findings:
        topic, found = constraint.topic, Findings()
        for relation in dict.fromkeys((*relations, *topic.denied)):
            for fact in self.walker.step((start.concept for start in starts.values()), relation, constraint.side):
                if (relation not in relations and not fact.negated) or not _has_attribute(fact, topic):
                    continue
                ends = (fact.head, fact.tail) if constraint.side == "head" else (fact.tail, fact.head)
                sought, anchor = ends if ends[1].id in starts else ends[::-1]
                start = starts[anchor.id]
                finding = Finding(sought, {sought.type})
                (finding.denials if fact.negated and relation in relations else finding.facts).append(fact)
                finding.borrowed |= {fact.id} if start.links else set()
                if start.note:
                    named = start.links[0].tail if start.note == "from_member" else anchor
                    finding.notes[self.voice.say(start.note, self.voice.name(named))] = list(start.links)
                elif start.links:
                    finding.partial.add(fact.id)
                found.add(finding)
        return found

    def _pass_on(self, found: Findings, relatives: Iterable[Relative], note: str) -> None:
        """What holds for a class holds for its members; what rules out a drug rules out the regimens that need it."""
        passed = []
        for relative in relatives:
            if source := found.get(thing_of(relative.origin)):
                notes = {self.voice.say(note, self.voice.name(relative.origin)): list(relative.links)} | source.notes
                facts, denials = source.facts[:], source.denials[:]
                borrowed = {fact.id for fact in (*facts, *denials)}
                concept = relative.concept
                passed.append(Finding(concept, {concept.type}, facts, denials, [], notes, borrowed, source.partial))
        for finding in passed:
            found.add(finding)


def _has_attribute(fact: Fact, topic: Topic) -> bool:
    named = fact.qualifiers.get("attribute", " ".join(fact.qualifiers))
    return not topic.attribute or re.search(topic.attribute, fold(named)) is not None
