"""What the stated patient must not be given, and what calls for care."""

from collections.abc import Sequence
from dataclasses import replace

from kgqa.answer.applying import fit, names_any
from kgqa.answer.findings import Finding, Findings
from kgqa.answer.kinship import has_stem
from kgqa.answer.reaching import Reach
from kgqa.answer.voice import Voice
from kgqa.facts import Concept, Fact
from kgqa.link.mentions import Mention, thing_of
from kgqa.parse.plan import Constraint, Patient, Query
from kgqa.parse.situation import belongs_to
from kgqa.parse.traits import wording
from kgqa.parse.wording import opposite

PEOPLE = Mention("", frozenset({"Population"}), group=True)


class Bars:
    def __init__(self, reach: Reach, voice: Voice, patient: Patient) -> None:
        self._reach = reach
        self._voice = voice
        self._patient = patient

    def of(self, query: Query, offered: Sequence[Concept]) -> tuple[Findings, Findings]:
        """The barred things, and those that call for care."""
        topics, patient = self._reach.grammar.topics, self._patient
        avoid = topics.get("contraindications")
        if not avoid or not any(constraint.topic.offers for constraint in query.constraints):
            return Findings(), Findings()
        conditions = Constraint(avoid, "head", avoid.relations, self._conditions(query))
        self._report_unknown()
        barred = self.affirmed(conditions)
        cautions = [self.affirmed(conditions, akin=True)]
        if patient.situation.traits & wording().of_person:
            for key, finding in self.affirmed(replace(conditions, anchors=(PEOPLE,))).items():
                groups = (name for fact in finding.facts for name in (fact.tail.name, fact.tail.en))
                if any(belongs_to(patient.situation, name) == "yes" for name in groups):
                    barred.add(finding)
                else:
                    cautions.append(Findings({key: finding}))
        for name, anchors in (("interactions", patient.drugs), ("aggravation", conditions.anchors)):
            if topic := topics.get(name):
                known = tuple(mention for mention in anchors if mention.concepts)
                cautions.append(self.affirmed(Constraint(topic, topic.main, topic.relations, known)))
        cautions.append(self._warned_of(offered))
        # A class is not offered without a word where one of its members is ruled out.
        drugs = [finding.concept for finding in barred.values() if finding.concept.type == "Drug" and not finding.notes]
        for kin in self._reach.kinship.classes(drugs):
            facts = barred[thing_of(kin.origin)].facts
            cautions.append(Findings({thing_of(kin.concept): Finding(kin.concept, {kin.concept.type}, facts)}))
        for mention in patient.allergies:
            note = self._voice.say("ruled_out", self._voice.say("allergic", mention.written))
            named = [(r.concept, list(r.links)) for r in self._reach.family([mention], query.main.topic).values()]
            for concept, links in (
                *named,
                *((concept, []) for concept in offered if has_stem(concept, mention.spellings)),
            ):
                barred.add(Finding(concept, {concept.type}, notes={note: links}))
        return self.with_namesakes(barred, offered), self.with_namesakes(Findings.union(cautions), offered)

    def with_namesakes(self, found: Findings, offered: Sequence[Concept]) -> Findings:
        """What rules out beta blockers rules out metoprolol, though no source has said that it is one."""
        for finding in [finding for finding in found.values() if finding.concept.type == "DrugClass"]:
            named, ids = finding.concept, {fact.id for fact in finding.facts}
            notes: dict[str, list[Fact]] = {self._voice.say("by_name", self._voice.name(named)): []}
            for drug in offered:
                if drug.type == "Drug" and thing_of(drug) not in found and has_stem(drug, (named.name, named.en)):
                    found.add(Finding(drug, {drug.type}, finding.facts, notes=notes, borrowed=ids))
        return found

    def affirmed(self, constraint: Constraint, *, akin: bool = False) -> Findings:
        """Its facts that may hold for the patient; if `akin`, those of names like the anchors' instead."""
        reach = self._reach
        constraint = replace(constraint, topic=constraint.topic.model_copy(update={"denied": ()}))
        if not any(shape.relation in constraint.relations for shape in reach.grammar.shapes):
            return Findings()
        types = reach.grammar.side_types(constraint.relations, opposite(constraint.side))
        concepts = [
            concept
            for mention in constraint.anchors
            for concept in (reach.akin(mention) if akin else reach.concepts(mention, constraint.topic, types))
        ]
        found = Findings()
        for finding in reach.around(concepts, constraint, regimens=True).values():
            if facts := [fact for fact in finding.facts if fit(fact, self._patient).applies != "no"]:
                found.add(replace(finding, facts=facts, denials=[]))
        return found

    def _warned_of(self, offered: Sequence[Concept]) -> Findings:
        """Those with a warning that speaks of such patients."""
        situation, found = self._patient.situation, Findings()
        people = situation.traits & wording().of_person
        names = [name for mention in self._patient.conditions for name in mention.spellings]
        for fact in self._reach.walker.step(offered, "HAS_WARNING", "tail") if people or names else ():
            if (people and belongs_to(situation, fact.tail.name) == "yes") or names_any(fact.tail.name, names):
                found.add(Finding(fact.head, {fact.head.type}, [fact]))
        return found

    def _report_unknown(self) -> None:
        reach = self._reach
        unknown = [
            mention.written
            for mention in (*self._patient.conditions, *self._patient.drugs)
            if not (mention.concepts or mention.parts or reach.akin(mention))
        ]
        reach.caveats += [self._voice.say("not_a_name", self._voice.quoted(unknown))] if unknown else []

    def _conditions(self, query: Query) -> tuple[Mention, ...]:
        """Of two conditions that are each to be treated, each limits the other's treatment."""
        treated = [c for c in query.constraints if c.side == "head" and c.topic.offers and not c.negated]
        named = [m for c in treated for m in c.anchors if "problem" in m.families and not m.group]
        conditions = (*self._patient.conditions, *(named if len(named) > 1 else ()))
        return tuple(part for m in conditions for part in ((m,) if m.concepts or not m.parts else m.parts))
