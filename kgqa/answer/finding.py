"""Runs a Query. Each constraint is a step through the graph; AND, OR and NOT are taken over the things found,
because same-named concepts, class members and facts rejected since the last publication all take part."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from kgqa.answer.conditions import broader_names, stated_for
from kgqa.answer.entries import cell_name, other_entries
from kgqa.answer.findings import Finding, Findings
from kgqa.answer.kinship import Kinship, Relative, has_stem
from kgqa.answer.resolving import UnknownNameError, concepts_for
from kgqa.answer.voice import Voice
from kgqa.answer.walking import Walker
from kgqa.facts import Concept, Fact
from kgqa.lexicon.lexicon import default_lexicon
from kgqa.link.linker import Linker
from kgqa.link.mentions import Mention, thing_of
from kgqa.names import fold, name_key
from kgqa.parse.grammar import Grammar
from kgqa.parse.plan import Constraint, Query
from kgqa.parse.situation import Situation, read_situation
from kgqa.parse.wording import Side, Target, Topic, family_of, opposite, words

NAMES_IN_CAVEAT = 8
AGAINST = re.compile("抗(.{2,}?)药物?")


@dataclass
class Result:
    found: Findings
    excluded: Findings = field(default_factory=Findings)  # by a NOT, with the facts that exclude them


class Finder:
    def __init__(self, walker: Walker, linker: Linker, grammar: Grammar, voice: Voice, patient: Situation) -> None:
        self.walker = walker
        self.linker = linker
        self.grammar = grammar
        self.caveats: list[str] = []
        self.voice = voice
        self._patient = patient
        self._bars_treatments = any(
            s.relation == "CONTRAINDICATED_IN" and s.head_type != "Food" for s in grammar.shapes
        )
        self.kinship = Kinship(walker, linker, {shape.relation for shape in grammar.shapes})

    def run(self, query: Query) -> Result:
        wanted = [group for group in query.groups if not all(constraint.negated for constraint in group)]
        unwanted = [constraint for group in query.groups if group not in wanted for constraint in group]
        # "Can it be used in glaucoma?" has an answer where only narrow-angle glaucoma is recorded.
        lenient = query.check and query.main.topic.offers and any(map(self.akin, query.main.anchors))
        parts = [Findings.union(self.sought(c, lenient=lenient) for c in group if not c.negated) for group in wanted]
        ruling_out = Findings.union(self.sought(c, lenient=bool(wanted), regimens=True) for c in unwanted)
        if wanted:
            found = Findings.intersection(parts)
        elif query.within:
            found = self._members_as_findings(query)
        else:
            # With nothing to choose among, only a source that says "not" can answer.
            denied = (f for f in ruling_out.values() if f.denials and not f.facts)
            found = Findings((thing_of(f.concept), replace(f, facts=f.denials, denials=[])) for f in denied)
        excluded = Findings((key, f) for key, f in ruling_out.items() if f.facts and (key in found or not wanted))
        found = Findings((key, finding) for key, finding in found.items() if key not in excluded)
        return Result(self.narrowed(found, query), self.narrowed(excluded, query, quietly=True))

    def sought(self, constraint: Constraint, *, lenient: bool = False, regimens: bool = False) -> Findings:
        """If `lenient`, it is no failure that the graph lacks every anchor."""
        if constraint.through:
            return self._hop(constraint, constraint.through)
        types = self.grammar.side_types(constraint.relations, opposite(constraint.side))
        resolved = {
            mention: self.concepts(mention, constraint.topic, types) + self._narrower(mention, constraint)
            for mention in constraint.anchors
        }
        limited = {mention: self._under_condition(mention, constraint) for mention in constraint.anchors}
        unknown = [m for m, concepts in resolved.items() if not (concepts or m.group or limited[m])]
        if unknown and len(unknown) == len(resolved) and not lenient:
            raise UnknownNameError(unknown[0])
        if absent := [m.written for m in unknown if not (lenient and self.akin(m))]:
            self.caveats.append(self.voice.say("left_out", self.voice.quoted(absent)))
        parts = [
            Findings.union(
                [
                    self._of_own_entry(self.around(concepts, constraint, regimens=regimens), mention, constraint.topic),
                    limited[mention],
                ]
            )
            for mention, concepts in resolved.items()
            if mention not in unknown
        ]
        if constraint.several == "any" or not parts:
            return Findings.union(parts)
        found = Findings.intersection(parts)
        if len(parts) > 1 and constraint.several == "all, else each":
            each = Findings.union(parts)
            names = self.voice.join((mention.written for mention in resolved if mention not in unknown), "and")
            if rest := len(each.affirmed) - len(found):
                self.caveats.append(self.voice.say("only_for_all" if found else "none_for_all", names, rest))
            found = found or each
        elif len(parts) > 2 and not found:
            self.caveats += self._nearest(parts)
        return found

    def _under_condition(self, mention: Mention, constraint: Constraint) -> Findings:
        found = Findings()
        if mention.families == {"problem"} and not mention.group:
            for broader, is_stated_for in broader_names(mention, self.linker):
                for finding in self.around(broader.concepts, constraint).values():
                    facts, denials = (
                        [f for f in side if f.id not in finding.partial and is_stated_for(f)]
                        for side in (finding.facts, finding.denials)
                    )
                    if facts or denials:
                        found.add(replace(finding, facts=facts, denials=denials))
        return found

    def _nearest(self, parts: Sequence[Findings]) -> Iterator[str]:
        """Nothing has all five symptoms; what has four of them is worth a word."""
        joined = Findings.union(parts)
        counts = {key: sum(key in part and bool(part[key].facts) for part in parts) for key in joined}
        if (most := max(counts.values(), default=0)) > 1:
            yield self.voice.say(
                "nearest", most, len(parts), self._listed([joined[k] for k in counts if counts[k] == most])
            )

    def _listed(self, findings: Sequence[Finding]) -> str:
        names = [self.voice.name(finding.concept) for finding in findings[:NAMES_IN_CAVEAT]]
        rest = len(findings) - len(names)
        return self.voice.join([*names, self.voice.say("more", rest)] if rest else names)

    def concepts(self, mention: Mention, topic: Topic, types: set[str]) -> list[Concept]:
        return concepts_for(mention, topic, types, self._patient, self.linker)

    def akin(self, mention: Mention) -> list[Concept]:
        """Narrow-angle glaucoma for glaucoma, and the other way round: a warning for one is of note for the other."""
        if "problem" not in mention.families or mention.group or not self._bars_treatments:
            return []
        return self.linker.narrower(mention) + self.linker.broader(mention)

    def _narrower(self, mention: Mention, constraint: Constraint) -> list[Concept]:
        """Who asks what to avoid in glaucoma must also hear what to avoid in narrow-angle glaucoma."""
        warns = constraint.topic.warns and constraint.side == "head" and self._bars_treatments
        if not warns or "problem" not in mention.families or mention.group:
            return []
        # 妊娠高血压 is also a pregnancy.
        people = self.linker.groups(read_situation(mention.written)) if constraint.topic.gathers else []
        return self.linker.narrower(mention) + people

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

    def narrowed(self, found: Findings, query: Query, *, quietly: bool = False) -> Findings:
        """Those of the wanted type and class."""
        topic = query.main.topic
        kept = Findings((key, f) for key, f in found.items() if not query.target or _is_of(f, query.target))
        if query.without:
            unwanted = self.family(query.without, topic)
            kept = Findings((key, finding) for key, finding in kept.items() if key not in unwanted)
        if not query.within:
            return kept
        members = self._class_members(query, kept, quietly)
        inside = Findings((key, finding) for key, finding in kept.items() if key in members)
        for key, finding in inside.items():
            finding.absorb(Finding(finding.concept, set(), links=list(members[key].links)))
        outside = [finding for key, finding in kept.items() if key not in members and finding.facts]
        if not (topic.warns and outside) or query.check or query.main.negated or quietly:
            return inside
        # A warning is not dropped in silence just because no source has said what class its drug is of.
        voice = self.voice
        classes = voice.join(mention.written for mention in query.within)
        if not inside and not any(relative.links for relative in members.values()):
            self.caveats.append(voice.say("class_unknown", classes))
            return kept
        self.caveats.append(voice.say("outside_class", classes, self._listed(outside)))
        return inside

    def _of_own_entry(self, found: Findings, mention: Mention, topic: Topic) -> Findings:
        """Where a table has an entry for 痔 and another for 痔疮, the one that was named. Warnings come from both."""
        places = [place for finding in found.values() for fact in finding.facts for place in fact.evidence]
        for concept in () if topic.warns else mention.concepts:
            if len({cell_name(concept, place) for place in places} - {None}) < 2:
                continue
            others = other_entries(concept, mention.written, self.walker.facts_about(concept))
            own = Findings()
            for finding in found.values():
                facts = [
                    replace(fact, evidence=evidence)
                    for fact in finding.facts
                    if (evidence := [p for p in fact.evidence if (p.source, cell_name(concept, p)) not in others])
                ]
                if facts or finding.denials:
                    own.add(replace(finding, facts=facts))
            if len(own) < len(found):
                names = self.voice.quoted(sorted(name for _, name in others))
                self.caveats.append(self.voice.say("other_entry", names, len(found) - len(own)))
            found = own
        return found

    def _class_members(self, query: Query, found: Findings, quietly: bool) -> dict[tuple[str, str], Relative]:
        topic = query.main.topic
        members = {key: Relative(f.concept, f.concept) for key, f in found.items() if has_stem(f.concept, query.within)}
        # A source files a drug under 内分泌治疗 by a heading, which becomes its condition.
        filed = [stated_for(m, m.written) for m in query.within if "Procedure" in m.types and not query.check]
        members |= {
            key: Relative(f.concept, f.concept)
            for key, f in found.items()
            if any(any(map(test, f.facts)) for test in filed)
        }
        for key, finding in () if query.check else self._by_purpose(query).items():
            members[key] = Relative(finding.concept, finding.concept, tuple(finding.facts[:1]))
        members |= self.family(query.within, topic)
        if not members and not quietly and (query.check or not topic.warns):
            raise UnknownNameError(query.within[0])
        return members

    def _by_purpose(self, query: Query) -> Findings:
        """An antihypertensive, or a "hypertension drug", is also whatever drug treats hypertension."""
        purposes = {name_key(name): purpose for name, purpose in words().purposes.items()}
        named = {purposes.get(name_key(name)) for mention in query.within for name in mention.spellings}
        named |= {anti[1] for m in query.within for name in m.spellings if (anti := AGAINST.fullmatch(name))}
        treated = [problem for name in sorted(filter(None, named)) if (problem := self.linker.lookup(name))]
        if query.target and family_of(query.target.types[0]) == "treatment":
            treated += [mention for mention in query.within if mention.families == {"problem"}]
        if not (treatment := self.grammar.topics.get("treatment")):
            return Findings()
        concepts = [concept for problem in treated for concept in problem.concepts]
        found = self.around(concepts, Constraint(treatment, "head", treatment.relations))
        return Findings((key, f) for key, f in found.items() if f.facts and f.types != {"Procedure"})

    def _members_as_findings(self, query: Query) -> Findings:
        found = self._by_purpose(query)
        for relative in self.family(query.within, query.main.topic).values():
            if relative.links:
                found.add(Finding(relative.concept, {relative.concept.type}, list(relative.links)))
        return found

    def _hop(self, constraint: Constraint, through: Query) -> Findings:
        steps = {thing_of(finding.concept): finding for finding in self.run(through).found.affirmed}
        found = self.around(self.linker.twins(step.concept for step in steps.values()), constraint)
        for finding in found.values():
            facts = (*finding.facts, *(link for links in finding.notes.values() for link in links))
            ends = (thing_of(end) for fact in facts for end in (fact.head, fact.tail))
            links = [
                fact
                for end in ends
                if end in steps and end != thing_of(finding.concept)
                for fact in steps[end].facts[:1]
            ]
            finding.absorb(Finding(finding.concept, set(), links=links))
        return found

    def _starts(self, concepts: Sequence[Concept], topic: Topic, side: Side) -> Iterator[Relative]:
        """The concepts, and those whose facts also hold for them."""
        yield from (Relative(concept, concept) for concept in concepts)
        treatments = [concept for concept in concepts if family_of(concept.type) == "treatment"]
        if topic.inherited:
            yield from self.kinship.classes(concepts if topic.warns else treatments)
        if topic.warns:
            yield from self.kinship.components([c for c in treatments if c.type in ("Regimen", "Formula")])
        elif topic.offers and topic.inherited and side == "tail":
            yield from self.kinship.wholes(treatments)
        elif topic.offers:
            yield from self.kinship.members([concept for concept in concepts if concept.type == "Disease"])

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


def _is_of(finding: Finding, target: Target) -> bool:
    types = finding.types
    if types == {"Procedure"}:
        # Extractors take many a drug for a procedure; the lexicon knows better.
        types = {entry.type for entry in default_lexicon().lookup(finding.concept.name)} or types
    names = f"{finding.concept.name} {finding.concept.en}"
    return not types.isdisjoint((*target.types, *target.also)) and re.search(target.named, fold(names)) is not None
