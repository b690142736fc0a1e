"""Sorts what a query found into the answer and what speaks against it, for the stated patient."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from kgqa.answer.applying import (
    SELECTIVE,
    Fit,
    authority,
    fit,
    fits,
    is_child,
    is_limited,
    year_of,
)
from kgqa.answer.barring import Bars
from kgqa.answer.finding import Result
from kgqa.answer.findings import Finding, Findings
from kgqa.answer.kinship import has_stem
from kgqa.answer.model import Item
from kgqa.answer.narrowing import narrowed
from kgqa.answer.phrasing import is_caution
from kgqa.answer.ranking import Ranking
from kgqa.answer.reaching import Reach
from kgqa.answer.voice import Voice
from kgqa.answer.writing import Section
from kgqa.facts import Fact
from kgqa.link.mentions import thing_of
from kgqa.parse.plan import Constraint, Patient, Query
from kgqa.parse.situation import Applies

# These work against one alteration, so a passing mention makes none an option for another.
MARKER_BOUND = "tyrosine kinase inhibitors"


class Weigher:
    def __init__(self, reach: Reach, voice: Voice, patient: Patient, hints: Sequence[str]) -> None:
        self._reach = reach
        self._voice = voice
        self._patient = patient
        self._hints = hints
        self._bars = Bars(reach, voice, patient)
        self._fits: dict[str, Fit] = {}
        self._by_marker = False  # whether some fact is stated for the patient's biomarker
        self.disputed: list[str] = []  # the things that sources disagree about

    def weigh(self, query: Query, result: Result, title: str) -> Section:
        main, found = query.main, result.found
        # "Which of those are contraindicated" asks for the very things that would be set aside.
        offering = not any(constraint.topic.warns and not constraint.negated for constraint in query.constraints)
        if offering:
            self._add_opposition(query, found)
        offered = {end.id: end for one in found.values() for fact in one.facts for end in (one.concept, fact.head)}
        named = [*offered.values(), *(concept for mention in query.within for concept in mention.concepts)]
        barred, cautions = self._bars.of(query, named) if offering else (Findings(), Findings())
        if query.check and main.topic.offers:
            warned = narrowed(self._reach, _bare(Findings.union([barred, cautions])), query, quietly=True)
            found = Findings.union([found, self._uses_in_patient(query), warned])
        facts = {fact.id: fact for one in found.values() for fact in (*one.facts, *one.denials)}
        self._fits = fits(facts.values(), self._patient)
        self._by_marker = any("biomarker" in fitted.traits for fitted in self._fits.values())
        ranking = Ranking(self._fits, self._hints, self._voice)
        single = len(query.constraints) == len(main.anchors) == 1
        section, ranks = Section(title, relation=main.topic.relations[0] if single else ""), {}
        for key, finding in found.items():
            # A dose, or a use, is ruled out with its drug.
            keys = [key] if main.side == "head" or not main.topic.offers else [thing_of(f.head) for f in finding.facts]
            bar = next((barred[one] for one in keys if one in barred), None)
            caution = next((cautions[one] for one in keys if one in cautions), None)
            if outweighed := bool(bar and self._outweighs(finding, bar)):
                bar, caution = None, bar
            if bar or (caution and not finding.facts and not finding.denials):
                section.against += self._ruled_out(finding, bar or cautions[key], sure=bool(bar))
            elif item := self._place(finding, caution, section, ranking):
                section.items.append(item)
                ranked = replace(item, applies=self._fits[item.facts[0].id].applies) if outweighed else item
                ranks[id(item)] = ranking.of_item(ranked, finding)
        section.items.sort(key=lambda item: ranks[id(item)])
        section.against.sort(key=lambda item: bool(item.grounds))
        excluded = [self._item(f, f.facts, "no", self._voice.say("excluded")) for f in result.excluded.values()]
        if any(constraint.negated and constraint.topic.warns for constraint in query.constraints):
            section.items = [replace(item, applies="unknown") for item in section.items]
            section.against += excluded
        else:
            section.others += excluded
        return section

    def _add_opposition(self, query: Query, found: Findings) -> None:
        """What is contraindicated in the very condition that is to be treated counts as a denial."""
        main, grammar = query.main, self._reach.grammar
        opposed = grammar.topics.get(main.topic.opposed)
        anchors = tuple(mention for mention in main.anchors if not mention.group)
        if not opposed or main.negated or not anchors:
            return
        constraint = Constraint(opposed, main.side, opposed.relations, anchors)
        against = self._bars.affirmed(constraint)
        if query.check:
            against = Findings.union([against, self._bars.affirmed(constraint, akin=True)])
        offered = [*(f.concept for f in found.values()), *(c for mention in query.within for c in mention.concepts)]
        against = self._bars.with_namesakes(against, offered)
        named = [concept for mention in anchors for concept in mention.concepts]
        whole = {thing_of(c) for c in (*named, *(kin.concept for kin in self._reach.kinship.classes(named)))}
        types = grammar.side_types(main.relations, main.side)
        for key, finding in narrowed(self._reach, against, query, quietly=True).items():
            # "Severe hypertension" is not what was asked about: a contraindication there only limits the use.
            partial = {f.id for f in finding.facts if whole.isdisjoint((thing_of(f.head), thing_of(f.tail)))}
            if key in found or (len(query.groups) == 1 and main.side == "head" and finding.types & types):
                found.add(replace(finding, facts=[], denials=finding.facts, partial=partial))

    def _uses_in_patient(self, query: Query) -> Findings:
        """For "can children take it": the uses and doses that a source gives for such patients."""
        found = Findings()
        if all(mention.group for mention in query.main.anchors):
            concepts = [concept for mention in query.within for concept in mention.concepts]
            for relation in (*query.main.relations, "HAS_DOSE"):
                for fact in self._reach.walker.step(concepts, relation, "tail"):
                    if fit(fact, self._patient).matched:
                        facts, denials = ([], [fact]) if fact.negated else ([fact], [])
                        found.add(Finding(fact.head, {fact.head.type}, facts, denials))
        return found

    def _outweighs(self, finding: Finding, bar: Finding) -> bool:
        """A use that is stated for this very patient stands beside a mere caution, and is shown with it."""
        stated = any(self._fits[fact.id].is_for_this_patient for fact in finding.facts)
        return stated and bool(bar.facts) and all(map(is_caution, bar.facts))

    def _ruled_out(self, finding: Finding, bar: Finding, *, sure: bool) -> list[Item]:
        voice = self._voice
        reasons = voice.join(voice.name(fact.tail) for fact in bar.facts if fact.relation == "CONTRAINDICATED_IN")
        firm = sure and not all(map(is_caution, bar.facts))
        notes = [voice.say("ruled_out" if firm else "needs_care", reasons)] if reasons else []
        borrowed = bar.borrowed if bar.facts else {fact.id for fact in finding.facts}
        item = self._item(
            replace(bar, concept=finding.concept, borrowed=borrowed), bar.facts or finding.facts, "no", *notes
        )
        item.related = finding.facts if bar.facts else []
        return [item] if item.facts or bar.notes else []

    def _place(self, finding: Finding, caution: Finding | None, section: Section, ranking: Ranking) -> Item | None:
        """Its item, if it is an answer. What speaks against it, or is for other cases, goes into the section."""
        facts = [fact for fact in finding.facts if self._fits[fact.id].applies != "no"]
        denials = [fact for fact in finding.denials if self._fits[fact.id].applies != "no"]
        conflicts = {trait for fact in finding.facts for trait in self._fits[fact.id].conflicts}
        selected_by = conflicts & (SELECTIVE | {"age"} if conflicts and is_child(self._patient) else SELECTIVE)
        if self._by_marker and has_stem(finding.concept, [MARKER_BOUND]):
            selected_by.add("biomarker")
        facts = [fact for fact in facts if selected_by <= self._fits[fact.id].traits]
        facts.sort(key=lambda fact: ranking.of_fact(fact, finding))
        if not facts:
            if denials:
                section.against.append(self._item(finding, denials, "no"))
            elif finding.facts:
                section.others.append(self._item(finding, finding.facts, "no", self._voice.say("other_case")))
            return None
        firm = [denial for denial in denials if self._contradicts(denial, facts, finding)]
        outcome = self._settle(finding, facts, firm)
        notes = self._conflict_notes(finding, facts, firm)
        if outcome != "affirmed":
            section.against.append(replace(self._item(finding, denials, "no", *notes), related=facts))
        if outcome == "denied":
            return None
        section.cautioned |= bool(caution)
        doubtful = caution or outcome == "open"
        item = self._item(finding, facts, "unknown" if doubtful else self._fits[facts[0].id].applies, *notes)
        item.related = denials + (caution.facts if caution else [])
        return item

    def _contradicts(self, denial: Fact, facts: Sequence[Fact], finding: Finding) -> bool:
        """ "Not in children" limits a recommendation; "no longer" contradicts it."""
        fitted = self._fits[denial.id]
        closer = fitted.matched + (fitted.applies == "yes") > self._fits[facts[0].id].matched
        if (fitted.matched and closer) or not (is_limited(denial) or denial.id in finding.partial):
            return True
        condition = denial.qualifiers.get("condition")
        return all(fact.tail == denial.tail and fact.qualifiers.get("condition") == condition for fact in facts)

    def _settle(
        self, finding: Finding, facts: Sequence[Fact], denials: Sequence[Fact]
    ) -> Literal["affirmed", "denied", "open"]:
        """The closer statement wins, then the newer, then the stronger kind of source."""
        if not denials:
            return "affirmed"
        dated = all(any(map(year_of, side)) for side in (facts, denials))

        def strength(fact: Fact) -> tuple[int, ...]:
            own = fact.id not in finding.borrowed
            return self._fits[fact.id].matched, own, year_of(fact) if dated else 0, -authority(fact)

        affirmed, denied = (max(map(strength, side)) for side in (facts, denials))
        # A class's contraindication is not lifted by a use that is stated for one of its members.
        barred = any(not fact.negated and strength(fact)[::2] >= affirmed[::2] for fact in denials)
        if denied > affirmed or barred:
            return "denied"
        return "open" if denied == affirmed else "affirmed"

    def _conflict_notes(self, finding: Finding, facts: Sequence[Fact], denials: Sequence[Fact]) -> list[str]:
        if not denials:
            return []
        if any(fact.id not in finding.borrowed for fact in denials):
            self.disputed.append(self._voice.name(finding.concept))
        older, newer = sorted(max(map(year_of, side)) for side in (facts, denials))
        return [self._voice.say("superseded", newer, older)] if 0 < older < newer else []

    def _item(self, finding: Finding, facts: Sequence[Fact], applies: Applies, *notes: str) -> Item:
        # A drug that is stated of in its own right needs no word on what it also inherits, unless that ranks higher.
        if own := next((at for at, fact in enumerate(facts, 1) if fact.id not in finding.borrowed), 0):
            facts = [f for at, f in enumerate(facts) if f.id not in finding.borrowed or (at < own and is_limited(f))]
        ends = {thing_of(end) for fact in facts if fact.id in finding.borrowed for end in (fact.head, fact.tail)}
        grounds = {
            note: links
            for note, links in finding.notes.items()
            if not links or not ends.isdisjoint(thing_of(end) for link in links for end in (link.head, link.tail))
        }
        every = (*facts, *(link for links in grounds.values() for link in links), *finding.links)
        item = Item.of(finding.concept, list({fact.id: fact for fact in every}.values()), self._voice.language)
        item.applies, item.notes, item.grounds = applies, [*notes, *grounds], grounds
        return item


def _bare(findings: Findings) -> Findings:
    return Findings((key, Finding(finding.concept, set(finding.types))) for key, finding in findings.items())
