"""Plan → Answer."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from kgqa.answer.applying import echoes, fit, grade_key, is_limited
from kgqa.answer.companions import add_companions
from kgqa.answer.finding import run
from kgqa.answer.model import Answer, Item, Verdict
from kgqa.answer.paths import busiest, paths_between
from kgqa.answer.reaching import Reach
from kgqa.answer.reading import describe_patient, describe_plan, describe_query
from kgqa.answer.resolving import UnknownNameError, one_meaning
from kgqa.answer.voice import Voice
from kgqa.answer.walking import Walker
from kgqa.answer.weighing import Weigher
from kgqa.answer.writing import Section
from kgqa.facts import Concept, Evidence, Fact
from kgqa.graph.snapshot import Snapshot
from kgqa.link.akin import broader, narrower
from kgqa.link.linker import Linker
from kgqa.link.mentions import Mention
from kgqa.names import fold, name_key
from kgqa.parse.grammar import grammar_of
from kgqa.parse.plan import Plan, Query
from kgqa.parse.situation import read_situation
from kgqa.parse.traits import wording
from kgqa.parse.wording import whole, words

SCREENING = frozenset({"screen", "筛查"})
UNREAD_IN_TITLE = 2  # so few words are a lost constraint, and more are a story


class Answering:
    """One Plan on its way to an Answer."""

    def __init__(self, plan: Plan, snapshot: Snapshot, linker: Linker, walker: Walker, voice: Voice) -> None:
        self._plan = plan
        self._snapshot = snapshot
        self._walker = walker
        self._voice = voice
        self._reach = Reach(walker, linker, grammar_of(snapshot), voice, plan.patient.situation)
        self._weigher = Weigher(self._reach, voice, plan.patient, plan.hints)

    def fill(self, answer: Answer) -> list[Section]:
        """Sets everything but the text, and returns what is to be written."""
        plan = self._plan
        named = [self._concepts(mention) for mention in plan.names]
        sections = list(self._sections(named))
        if plan.form != "find":
            # An outline has the contraindications as a part of their own.
            sections = [replace(section, against=[], others=[]) for section in sections if section.items]
            sections = sections or [Section(describe_plan(plan, self._voice))]
        if 0 < len(plan.unread) <= UNREAD_IN_TITLE and sections[0].items:
            title = self._voice.say("regardless", sections[0].title, self._voice.quoted(plan.unread))
            sections[0] = replace(sections[0], title=title)
        answer.items = _merged(item for section in sections for item in section.items)
        answer.against = _merged(item for section in sections for item in (*section.against, *section.others))
        if len(plan.queries) == 1 and plan.queries[0].check:
            answer.verdict = _verdict(plan, sections[0])
        answer.status = "answered" if answer.items or answer.verdict else "not_found"
        answer.caveats += dict.fromkeys(self._caveats(answer))
        if not answer.items and not answer.against and plan.form == "find":
            self._offer_broader(answer, plan.queries[0])
        answer.cypher, answer.parameters = ";\n".join(self._walker.statements), self._walker.parameters
        return sections

    def _offer_broader(self, answer: Answer, query: Query) -> None:
        """What is recorded for lung cancer is offered as another question, not passed off for one of its subtypes."""
        main, voice = query.main, self._voice
        for mention in (mention for mention in main.anchors[:1] if "problem" in mention.families):
            for kin in self._reach.kinship.classes(mention.concepts):
                if mention.written in answer.question and self._reach.around([kin.concept], main).affirmed:
                    answer.caveats.append(voice.say("broader", voice.name(kin.concept), mention.written))
                    answer.suggestions.append(answer.question.replace(mention.written, voice.name(kin.concept)))
                    return

    def _concepts(self, mention: Mention) -> list[Concept]:
        if not (concepts := one_meaning(mention)):
            raise UnknownNameError(mention)
        return concepts

    def _sections(self, named: list[list[Concept]]) -> Iterator[Section]:
        plan, voice = self._plan, self._voice
        if plan.form == "relate":
            first, second = (named[at] + self._kinds_beside(plan.names[at], named[1 - at]) for at in (0, 1))
            items, caveats = paths_between(first, second, self._snapshot, self._walker, voice)
            self._reach.caveats += caveats
            yield Section(describe_plan(plan, voice), items)
        elif plan.form == "rank":
            yield Section(
                describe_plan(plan, voice), busiest(plan.queries[0], plan.top, self._snapshot, self._walker, voice)
            )
        elif plan.form == "compare":
            for query in plan.queries:
                yield from self._compared(query)
        else:
            yield from map(self._section, plan.queries)

    def _kinds_beside(self, mention: Mention, others: Sequence[Concept]) -> list[Concept]:
        """Levodopa relates to glaucoma by what is stated of it and narrow-angle glaucoma."""
        kinds = narrower(self._reach.linker, mention) if "problem" in mention.families else []
        beside = {neighbour for _, _, neighbour in self._walker.links(others)} if kinds else set()
        return [concept for concept in kinds if concept.id in beside]

    def _section(self, query: Query) -> Section:
        section = self._weigher.weigh(query, run(self._reach, query), describe_query(query, self._voice))
        if self._plan.grade or self._plan.source:
            kept = [item for item in map(self._filtered, section.items) if item]
            if len(kept) < len(section.items):
                self._reach.caveats.append(self._voice.say("filtered", len(section.items) - len(kept)))
            section.items = kept
        of_people = any(m.group or read_situation(m.written).traits & wording().of_person for m in query.main.anchors)
        if query.main.topic.warns and of_people:
            self._put_remedies_first(section, query)
        if self._plan.form == "find":
            add_companions(section.items, query, self._reach, self._plan.patient)
        return section

    def _put_remedies_first(self, section: Section, query: Query) -> None:
        """Of all that a pregnant woman with influenza must avoid, she might be given the influenza drugs."""
        problems = [c for m in query.main.anchors for c in (*m.concepts, *broader(self._reach.linker, m))]
        remedies = {fact.head for fact in self._walker.step(problems, "TREATS", "head")}
        section.items.sort(key=lambda item: (item.concept not in remedies, is_limited(item.facts[0])))

    def _compared(self, query: Query) -> Iterator[Section]:
        voice, main = self._voice, query.main
        own = {m: self._section(Query.of(replace(main, anchors=(m,)))).items for m in main.anchors}
        counts = Counter(name_key(item.name) for items in own.values() for item in items)
        shared = _merged(item for items in own.values() for item in items if counts[name_key(item.name)] == len(own))
        yield Section(voice.say("shared", describe_query(Query.of(replace(main, several="all")), voice)), shared)
        for mention, items in own.items():
            title = describe_query(Query.of(replace(main, anchors=(mention,))), voice)
            rest = [item for item in items if counts[name_key(item.name)] < len(own)]
            yield Section(voice.say("alone", title) if shared else title, rest, relation=main.topic.relations[0])

    def _filtered(self, item: Item) -> Item | None:
        """With the facts of the asked grade, as the asked source states them."""
        grade, from_source = grade_key(self._plan.grade), source_filter(self._plan.source)

        def graded(fact: Fact) -> bool:
            stated = grade_key(f"{fact.qualifiers.get('grade', '')} {fact.qualifiers.get('strength', '')}").split()
            return not grade or any(part.startswith(grade) for part in stated)

        facts = [replace(f, evidence=list(filter(from_source, f.evidence))) for f in item.facts if graded(f)]
        facts = [fact for fact in facts if fact.evidence]
        return replace(item, facts=facts) if any(f.relation == item.facts[0].relation for f in facts) else None

    def _caveats(self, answer: Answer) -> Iterator[str]:
        plan, voice = self._plan, self._voice
        if plan.unread:
            yield voice.say("unread", voice.quoted(plan.unread))
        if answer.status == "answered":
            yield from (voice.say("narrowed", voice.quoted([asked]), name) for asked, name in plan.narrowed)
        yield from self._reach.caveats
        if names := [*self._weigher.disputed, *_with_differing_doses(answer.items, voice)]:
            yield voice.say("conflict", voice.join(names))
        constraints = [constraint for query in plan.queries for constraint in query.constraints]
        patient = describe_patient(plan, voice)
        if patient and any(item.applies == "unknown" for item in answer.items):
            yield voice.say("unchecked", voice.quoted([patient]))
        for_patient = bool(plan.patient.situation.traits & wording().of_person or plan.patient.conditions) or any(
            query.check for query in plan.queries
        )
        settled = answer.verdict == "no" or (answer.verdict and constraints[0].topic.warns)
        if any(c.topic.warns or (c.topic.opposed and for_patient) for c in constraints) and not settled:
            listed = answer.items and all(c.topic.warns and not c.negated for c in constraints)
            yield voice.say("incomplete" if listed else "not_safe")


def _verdict(plan: Plan, section: Section) -> Verdict | None:
    if not section.items:
        return "no" if section.against else None
    if section.against or section.cautioned:
        return "mixed"
    facts = [fact for item in section.items for fact in item.facts]
    if SCREENING.intersection(plan.hints) and not any(echoes(fact, SCREENING) for fact in facts):
        return "unknown"  # a test for those with symptoms need not be one for those without
    patient = plan.patient
    stated = patient.situation.traits | ({"condition"} if patient.conditions else set())
    spoken_of = any(fit(fact, patient).traits >= stated for fact in facts)
    return "yes" if spoken_of or not plan.queries[0].main.topic.offers else "unknown"


def source_filter(phrase: str) -> Callable[[Evidence], bool]:
    """For "according to ASCO 2023": whether a passage's source has every such word in its name, title or year."""
    idle = words().words["filler"]
    rest = re.sub(words().citing, " ", fold(phrase))
    keys = [name_key(word) for word in whole(f"{idle.en}; from; under").sub(" ", rest).split()]
    return lambda place: all(key in name_key(f"{place.source} {place.title} {place.year}") for key in keys)


def _with_differing_doses(items: Sequence[Item], voice: Voice) -> list[str]:
    """Two doses for two populations are no conflict. Two for the same case from two sources are."""
    cases: dict[tuple[str, ...], set[tuple[str, str]]] = {}
    for fact in (fact for item in items for fact in item.facts if fact.relation == "HAS_DOSE"):
        limits = (
            fact.qualifiers.get(key, "") for key in ("condition", "population", "role", "basis", "indication", "route")
        )
        cases.setdefault((voice.name(fact.head), *limits), set()).add((fact.tail.name, fact.evidence[0].source))
    return [
        case[0] for case, doses in cases.items() if all(len(set(column)) > 1 for column in zip(*doses, strict=True))
    ]


def _merged(items: Iterable[Item]) -> list[Item]:
    """One item per thing, though several sections list it."""
    merged: dict[tuple[str, str], Item] = {}
    for item in items:
        known = merged.setdefault((item.type, item.name), item)
        if known is not item:
            ids = {fact.id for fact in known.facts}
            merged[item.type, item.name] = replace(
                known, facts=known.facts + [f for f in item.facts if f.id not in ids]
            )
    return list(merged.values())
