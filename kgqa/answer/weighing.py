"""Sorts what a query found into the answer and what speaks against it, for the stated patient."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from kgqa.answer.applying import Fit, authority, fit, is_limited, weight, year_of
from kgqa.answer.finding import Finder, Result
from kgqa.answer.findings import Finding, Findings
from kgqa.answer.model import Item
from kgqa.answer.voice import Voice
from kgqa.answer.writing import Section
from kgqa.facts import Fact
from kgqa.link.mentions import Mention, thing_of
from kgqa.parse.plan import Constraint, Patient, Query
from kgqa.parse.situation import Applies, belongs_to, wording
from kgqa.parse.wording import family_of, opposite

APPLIES: tuple[Applies, ...] = ("yes", "unknown", "no")


class Weigher:
    def __init__(self, finder: Finder, voice: Voice, patient: Patient) -> None:
        self._finder = finder
        self._voice = voice
        self._patient = patient
        self._topics = finder.grammar.topics

    def weigh(self, query: Query, result: Result, title: str) -> Section:
        main, found = query.main, result.found
        self._add_opposition(query, found)
        barred, cautions = self._bars(query)
        if query.check and main.topic.offers:
            found = Findings.union(
                [found, self._uses_in_patient(query), self._finder.narrowed(_bare(barred), query, quietly=True)]
            )
        section, ranks = Section(title), {}
        for key, finding in found.items():
            # A dose, or a use, is ruled out with its drug.
            keys = [key] if main.side == "head" or not main.topic.offers else [thing_of(f.head) for f in finding.facts]
            bar = next((barred[one] for one in keys if one in barred), None)
            caution = next((cautions[one] for one in keys if one in cautions), None)
            if rank := self._place(finding, bar, caution, section):
                ranks[id(section.items[-1])] = rank
        if any(constraint.negated and constraint.topic.warns for constraint in query.constraints):
            for item in section.items:
                item.applies = "unknown"
        section.items.sort(key=lambda item: ranks[id(item)])
        section.against += [self._item(f, f.facts, "no", self._voice.say("excluded")) for f in result.excluded.values()]
        return section

    def _add_opposition(self, query: Query, found: Findings) -> None:
        """What is contraindicated in the very condition that is to be treated counts as a denial."""
        main = query.main
        opposed = self._topics.get(main.topic.opposed)
        anchors = tuple(mention for mention in main.anchors if mention.concepts)
        if not opposed or main.negated or not anchors:
            return
        types = self._finder.grammar.side_types(main.relations, main.side)
        exact = {thing_of(concept) for mention in anchors for concept in mention.concepts}
        against = self._affirmed(Constraint(opposed, main.side, opposed.relations, anchors))
        for key, finding in self._finder.narrowed(against, query, quietly=True).items():
            # "Severe hypertension" is not what was asked about: a contraindication there only limits the use.
            facts = [
                f if query.check or exact & {thing_of(f.head), thing_of(f.tail)} else _limited(f) for f in finding.facts
            ]
            if key in found or (len(query.groups) == 1 and finding.types & types):
                found.add(replace(finding, facts=[], denials=facts))

    def _bars(self, query: Query) -> tuple[Findings, Findings]:
        """What the patient must not be given, and what calls for care."""
        barred, cautions, patient = Findings(), Findings(), self._patient
        avoid = self._topics.get("contraindications")
        if not avoid or query.main.negated or not any(constraint.topic.offers for constraint in query.constraints):
            return barred, cautions
        named = [
            m
            for c in query.constraints
            if c.side == "head"
            for m in c.anchors
            if "problem" in m.families and not m.group
        ]
        # Of two conditions that are each to be treated, each limits the other's treatment.
        conditions = [
            *patient.conditions,
            *(named if len(named) > 1 and query.main.topic.offers and len(query.groups) == 1 else ()),
        ]
        known = tuple(part for m in conditions for part in ((m,) if m.concepts or not m.parts else m.parts))
        barred = self._affirmed(Constraint(avoid, "head", avoid.relations, known))
        if patient.situation.traits & wording().of_person:
            group = Mention("", frozenset({"Population"}), group=True)
            for finding in self._affirmed(Constraint(avoid, "head", avoid.relations, (group,))).values():
                sure = any(
                    belongs_to(patient.situation, name) == "yes"
                    for f in finding.facts
                    for name in (f.tail.name, f.tail.en)
                )
                (barred if sure else cautions).add(finding)
        for name, anchors in (("interactions", patient.drugs), ("aggravation", known)):
            if topic := self._topics.get(name):
                more = self._affirmed(
                    Constraint(topic, topic.main, topic.relations, tuple(m for m in anchors if m.concepts))
                )
                cautions = Findings.union([cautions, more])
        for mention in patient.allergies:
            for relative in self._finder.family([mention], query.main.topic).values():
                note = self._voice.say("ruled_out", self._voice.say("allergic", mention.written))
                barred.add(Finding(relative.concept, {relative.concept.type}, links=list(relative.links), notes=[note]))
        return barred, cautions

    def _affirmed(self, constraint: Constraint) -> Findings:
        """Its facts that may hold for the patient. A name that the graph lacks has been reported already."""
        constraint = replace(constraint, topic=constraint.topic.model_copy(update={"denied": ()}))
        if not any(shape.relation in constraint.relations for shape in self._finder.grammar.shapes):
            return Findings()
        types = self._finder.grammar.side_types(constraint.relations, opposite(constraint.side))
        concepts = [c for m in constraint.anchors for c in self._finder.concepts(m, constraint.topic, types)]
        found = Findings()
        for finding in self._finder.around(concepts, constraint, regimens=True).values():
            if facts := [fact for fact in finding.facts if fit(fact, self._patient).applies != "no"]:
                found.add(replace(finding, facts=facts, denials=[]))
        return found

    def _uses_in_patient(self, query: Query) -> Findings:
        """For "can children take it": the uses and doses that a source gives for such patients."""
        found = Findings()
        if all(mention.group for mention in query.main.anchors):
            concepts = [concept for mention in query.within for concept in mention.concepts]
            for relation in (*query.main.relations, "HAS_DOSE"):
                for fact in self._finder.walker.step(concepts, relation, "tail"):
                    if fit(fact, self._patient).matched:
                        facts, denials = ([], [fact]) if fact.negated else ([fact], [])
                        found.add(Finding(fact.head, {fact.head.type}, facts, denials))
        return found

    def _place(
        self, finding: Finding, bar: Finding | None, caution: Finding | None, section: Section
    ) -> tuple[object, ...] | None:
        """Puts it among the items, or against them, or both. Returns an item's rank."""
        voice = self._voice
        fits = {fact.id: fit(fact, self._patient) for fact in (*finding.facts, *finding.denials)}
        facts = [fact for fact in finding.facts if fits[fact.id].applies != "no"]
        denials = [fact for fact in finding.denials if fits[fact.id].applies != "no"]
        facts.sort(key=lambda fact: self._rank(fact, fits[fact.id], finding))
        if bar:
            reasons = voice.join(voice.name(fact.tail) for fact in bar.facts)
            notes = [voice.say("ruled_out", reasons)] if reasons else []
            item = self._item(
                replace(finding, links=bar.links, notes=[*notes, *bar.notes]), bar.facts or finding.facts, "no"
            )
            item.related = facts if bar.facts else []
            section.against += [item] if item.facts or bar.notes else []
            return None
        if not facts:
            if denials:
                section.against.append(self._item(finding, denials, "no"))
            elif finding.facts:
                reason = fits[finding.facts[0].id].reason
                section.against.append(self._item(finding, finding.facts, "no", voice.say("other_case", reason)))
            return None
        firm = [fact for fact in denials if not is_limited(fact) or fits[fact.id].matched or _same_limits(fact, facts)]
        outcome = self._settle(finding, facts, firm, fits)
        notes = self._conflict_notes(finding, facts, firm)
        if outcome in ("denied", "open"):
            item = self._item(finding, denials, "no", *notes)
            item.related = facts
            section.against.append(item)
        if outcome == "denied":
            return None
        doubtful = caution or outcome == "open"
        item = self._item(finding, facts, "unknown" if doubtful else fits[facts[0].id].applies, *notes)
        item.related = denials + (caution.facts if caution else [])
        item.notes += [voice.say("caution", voice.statement(fact)) for fact in (caution.facts if caution else ())]
        section.items.append(item)
        best = self._rank(facts[0], fits[facts[0].id], finding)
        support = sum(len(fact.evidence) for fact in facts)
        place = facts[0].evidence[0]
        return (
            APPLIES.index(item.applies),
            *best,
            -support,
            place.source,
            place.start,
            place.tail_span or (0, 0),
            item.name,
        )

    def _settle(self, finding: Finding, facts: Sequence[Fact], denials: Sequence[Fact], fits: dict[str, Fit]) -> str:
        """The closer statement wins, then the newer, then the stronger kind of source."""
        if not denials:
            return "affirmed"
        dated = all(any(map(year_of, side)) for side in (facts, denials))

        def strength(fact: Fact) -> tuple[int, ...]:
            return (
                fits[fact.id].matched,
                fact.id not in finding.borrowed,
                year_of(fact) if dated else 0,
                -authority(fact),
            )

        affirmed, denied = (max(map(strength, side)) for side in (facts, denials))
        if denied > affirmed or (denied == affirmed and not all(fact.negated for fact in denials)):
            return "denied"
        return "open" if denied == affirmed else "affirmed"

    def _conflict_notes(self, finding: Finding, facts: Sequence[Fact], denials: Sequence[Fact]) -> list[str]:
        if not denials:
            return []
        self._finder.caveats.append(self._voice.say("conflict", self._voice.name(finding.concept)))
        older, newer = sorted(max(map(year_of, side)) for side in (facts, denials))
        return [self._voice.say("superseded", newer, older)] if 0 < older < newer else []

    def _rank(self, fact: Fact, fitted: Fit, finding: Finding) -> tuple[int, ...]:
        return APPLIES.index(fitted.applies), -fitted.matched, fact.id in finding.borrowed, *weight(fact)

    def _item(self, finding: Finding, facts: Iterable[Fact], applies: Applies, *notes: str) -> Item:
        item = Item.of(
            finding.concept, list({fact.id: fact for fact in (*facts, *finding.links)}.values()), self._voice.language
        )
        # A drug that is stated of in its own right needs no word on what it also inherits.
        own = any(fact.id not in finding.borrowed for fact in facts) and applies != "no"
        item.applies, item.notes = applies, [*notes, *([] if own else finding.notes)]
        return item


def _bare(findings: Findings) -> Findings:
    return Findings((key, Finding(finding.concept, set(finding.types))) for key, finding in findings.items())


def _limited(fact: Fact) -> Fact:
    end = fact.tail if family_of(fact.tail.type) == "problem" else fact.head
    return replace(fact, qualifiers={"condition": end.name} | fact.qualifiers) if not is_limited(fact) else fact


def _same_limits(denial: Fact, facts: Sequence[Fact]) -> bool:
    return all(fact.qualifiers.get("condition") == denial.qualifiers.get("condition", object()) for fact in facts)
