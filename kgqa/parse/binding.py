"""Gives a topic's phrase its names, and works out which side of the relation is asked for."""

from collections.abc import Iterator, Set
from dataclasses import dataclass, replace

from kgqa.parse.grammar import Cue, Form, Grammar
from kgqa.parse.sentence import CLAUSE_DISTANCE, NEGATIONS, WH, Names, Sentence
from kgqa.parse.wording import Side, Target, Topic, family_of, opposite

OVERRULING = 3


@dataclass(frozen=True)
class Bound:
    index: int  # of the phrase, among the tokens
    topic: Topic
    form: Form
    side: Side  # that is asked for
    anchors: Names | None = None
    partner: Names | None = None  # stands on the asked side: the question is yes or no
    target_at: int | None = None
    negated: bool = False
    negation_at: int | None = None
    turned: bool = False  # "cannot take" became the contraindications topic

    @property
    def is_noun(self) -> bool:
        return self.form in ("head", "tail")


class Binder:
    def __init__(self, sentence: Sentence, grammar: Grammar) -> None:
        self._sentence = sentence
        self._grammar = grammar

    def bind(self, index: int) -> Bound:
        """Of the topics that the phrase can mean, the first that uses most of the question."""
        options = [bound for cue in self._sentence.tokens[index].cues for bound in self._readings(index, cue)]
        return max(options, key=self._completeness)

    def implied(self, index: int) -> Bound | None:
        """For a question with no topic's phrase: what the types of its names and its wanted type suggest."""
        options = []
        for implied in self._grammar.implied:
            bound = next(self._readings(index, Cue(implied.topic, "weak"), implied=True))
            if bound.anchors and (bound.partner or self.wanted(bound)):
                target = self.target(bound)
                asked = bound.partner.types if bound.partner else {target.types[0]} if target else self.wanted(bound)
                ends: dict[str, Set[str]] = {bound.side: asked, opposite(bound.side): bound.anchors.types}
                if all(
                    not types or set(types) & ends[side]
                    for side, types in (("head", implied.head), ("tail", implied.tail))
                ):
                    options.append(bound)
        return max(options, key=lambda bound: (self._completeness(bound), self._anchor_fit(bound)), default=None)

    def target(self, bound: Bound) -> Target | None:
        """ "Herbs or drugs" wants both."""
        if bound.target_at is None:
            return None
        target, *rest = (token.target for token in self._sentence.tokens[bound.target_at : bound.target_at + 3])
        if target and len(rest) == 2 and rest[1] and self._sentence.tokens[bound.target_at + 1].kind in ("and", "or"):
            return Target(types=tuple(dict.fromkeys((*target.types, *rest[1].types))))
        return target

    def wanted(self, bound: Bound) -> frozenset[str]:
        """The types that the question names for its answer."""
        if target := self.target(bound):
            return frozenset(target.types)
        named = frozenset(t for names in self._sentence.names if names.role == "class" for t in names.types)
        # "Alternatives to levodopa" are of its kind.
        others = {t for names in self._sentence.names if names.role == "excluded" for t in names.types}
        kin = {t for t in self._grammar.schema.types if family_of(t) in map(family_of, others)}
        return named or frozenset(others if "Food" in others else kin - {"Food"})

    def relations(self, bound: Bound, *, named: bool) -> tuple[str, ...]:
        topic = bound.topic
        relations = (*topic.relations, *topic.asked(bound.side).also, *(topic.if_named if named else ()))
        return tuple(relation for relation in dict.fromkeys(relations) if relation in self._grammar.schema.edges)

    def rank(self, bound: Bound) -> tuple[int, ...]:
        """The highest is what the question asks; the others are its limits, or asides."""
        sentence, weak = self._sentence, bound.form == "weak"
        asked = None if weak else sentence.asked_by(bound.index)
        firm = bound.negation_at is None or sentence.tokens[bound.negation_at].kind == "must_not" or not weak
        if bound.topic.attribute:
            # 被传染感冒有什么症状
            nouns = (
                at for at in sentence.clause(bound.index) if any(c.form == "tail" for c in sentence.tokens[at].cues)
            )
            firm = not any(at != bound.index and sentence.asked_by(at) for at in nouns)
        target_asked = bound.target_at is not None and bool(sentence.asked_by(bound.target_at))
        return (
            not bound.negated or (bound.anchors is None and bool(asked)),
            asked == "how" and not bound.topic.attribute,
            bound.topic.priority >= OVERRULING and firm,
            not weak,
            bool(asked) or target_asked,
            bound.is_noun and bound.anchors is not None and not sentence.has(bound.index, "whether"),
            bound.partner is not None,
            bound.target_at is not None,
            bound.topic.priority,
            bound.anchors is not None,
            bound.index if sentence.language == "zh" else -bound.index,
        )

    def _completeness(self, bound: Bound) -> tuple[int, ...]:
        anchors, partner = bound.anchors, bound.partner
        if not anchors:
            return (False,)
        near = -self._sentence.distance(bound.index, anchors)
        # 吃华法林不能吃什么 asks what to keep from warfarin, not from whom to keep it.
        usual = bound.form != "weak" or bound.side == bound.topic.main
        exact = not bound.is_noun or self._anchor_fit(bound) != 1
        return True, bool(partner and not partner.is_group), bool(partner), not anchors.is_group, usual, near, exact

    def _anchor_fit(self, bound: Bound) -> int:
        assert bound.anchors
        return self._grammar.fit(bound.anchors.types, bound.topic.relations, opposite(bound.side))

    def _readings(self, index: int, cue: Cue, *, implied: bool = False) -> Iterator[Bound]:
        topics = self._grammar.topics
        topic = topics[cue.topic]
        negation = self._sentence.negation_of(index)
        bound = Bound(index, topic, cue.form, topic.main, negated=negation is not None, negation_at=negation)
        if topic.opposite_of in topics:
            # "Is it safe" wants the evidence for and against; "which are safe" can only be told what is not.
            for name, other in topics.items():
                if other.opposed and other.negated and not bound.negated:
                    checked = self._attach(replace(bound, topic=topics[name], form="weak"), implied)
                    if checked.partner:
                        yield replace(checked, form="verb")
            bound = replace(bound, topic=topics[topic.opposite_of], negated=not bound.negated)
        elif bound.negated and topic.negated in topics and not bound.is_noun:
            bound = replace(bound, topic=topics[topic.negated], negated=False, turned=True)
        attached = self._attach(bound, implied)
        if attached.anchors and attached.anchors.is_group and not attached.partner and attached.topic.opposed in topics:
            # Nothing "treats" pregnancy: what pregnant women can take is what is not contraindicated.
            fitting = self._grammar.fit(attached.anchors.types, attached.topic.relations, opposite(attached.side))
            if not fitting and cue.form == "weak":
                attached = replace(attached, topic=topics[attached.topic.opposed], negated=True)
            elif not fitting:
                attached = replace(attached, anchors=None)
        yield attached

    def _attach(self, bound: Bound, implied: bool) -> Bound:
        sentence = self._sentence
        if bound.is_noun:
            bound = replace(bound, side="head" if bound.form == "head" else "tail")
        options = []
        for names in sentence.names:
            if names.is_group and not self._is_about_people(bound):
                continue
            if names.role in ("free", "condition") and (placed := self._place(bound, names, implied)):
                options.append((self._preference(placed, names), placed))
        if not options:
            return replace(bound, target_at=self._target_for(bound, bound.side))
        placed = self._paired(max(options, key=lambda option: option[0])[1])
        open_ended = (
            placed.partner or placed.target_at is not None or sentence.seeks(bound.index) or self.wanted(placed)
        )
        if bound.form == "weak" and not open_ended and not (bound.turned and not sentence.has(bound.index, "whether")):
            return bound  # "Can I take aspirin?" does not say for what
        joined = any(
            sentence.tokens[at].kind == "and" or "with" in sentence.tokens[at].text
            for at in sentence.clause(bound.index)
        )
        if (
            bound.form == "weak"
            and self._grammar.is_symmetric(bound.topic)
            and not (joined or placed.partner or bound.turned)
        ):
            return bound
        return placed

    def _is_about_people(self, bound: Bound) -> bool:
        topic = bound.topic
        ends = (self._grammar.side_types(topic.relations[:1], side) for side in ("head", "tail"))
        return bool(topic.opposed) or (not topic.attribute and any("Population" in types for types in ends))

    def _preference(self, placed: Bound, names: Names) -> tuple[float, ...]:
        sentence, side = self._sentence, opposite(placed.side)
        fit = self._grammar.fit(names.types, (*placed.topic.relations, *placed.topic.if_named), side)
        distance = sentence.distance(placed.index, names)
        gathers = placed.topic.gathers and placed.side == "head"
        # A patient's words for a complaint (打嗝 for 呃逆) give way to a name as the sources write it.
        colloquial = all(m.symptom and all(m.written != c.name for c in m.concepts) for m in names.mentions)
        beside = distance == 0 and placed.form in ("verb", "passive") and names.first > placed.index
        # In 颈椎病引起的头晕怎么治, the cause is answered for where the graph treats no symptoms.
        cause = any(t.kind == "patient_of" and "的" in t.text[2:] for t in sentence.tokens[names.last + 1 :][:1])
        aside = (names.role == "condition" and not cause) or (names.is_group and not gathers)
        return (
            not sentence.tokens[names.first].earlier or gathers,
            not (names.is_group and not gathers),
            placed.is_noun and sentence.owns(names, placed.index),
            beside and not aside,
            "Syndrome" in names.types and fit == 3,
            gathers or not aside or (distance < CLAUSE_DISTANCE and self._alone(names)),
            gathers or fit == 3 or not all(m.symptom for m in names.mentions),
            gathers or not colloquial or any(n.role == "condition" for n in sentence.names),
            -distance,
            names.first > placed.index,
        )

    def _alone(self, names: Names) -> bool:
        clause = self._sentence.clause(names.first)
        return not any(
            other is not names and other.first in clause and not other.is_group for other in self._sentence.names
        )

    def _place(self, bound: Bound, names: Names, implied: bool) -> Bound | None:
        """With these names as anchors: the side that grammar gives, or else the only one that the types allow."""
        grammatical = self._grammatical_side(bound, names)
        if symmetric := self._grammar.is_symmetric(bound.topic):
            grammatical = bound.topic.main
        sides = [grammatical] if bound.is_noun or symmetric else [grammatical, opposite(grammatical)]
        options = []
        if bound.topic.offers and bound.form == "verb" and self._sentence.asked_by(bound.index) == "how":
            sides = [bound.topic.main]  # 吃了麻仁丸没用怎么办 does not ask what the pills are for
        for side in sides:
            placed = replace(bound, side=side, anchors=names, target_at=self._target_for(bound, side))
            relations = self.relations(placed, named=True) + bound.topic.otherwise
            if bound.is_noun and side == bound.form:
                # Only a treatment has side effects, whatever else can cause things.
                relations = bound.topic.relations + bound.topic.otherwise
            opposed = self._grammar.topics.get(bound.topic.opposed)
            with_opposed = (*relations, *(opposed.relations if opposed and names.is_group else ()))
            if self._grammar.fit(names.types, with_opposed, opposite(side)) and self._gives_wanted(
                placed, relations, implied
            ):
                options.append(placed)
        strict = [p for p in options if self._grammar.fit(names.types, p.topic.relations, opposite(p.side)) > 1]
        if implied:
            return next(iter(strict), None) or next((p for p in options if names.is_group), None)
        # "A causes B" is never turned round; 哮喘禁用 is.
        turnable = names.is_group or not self._grammar.is_reversible(bound.topic)
        return next((placed for placed in options if placed.side == grammatical or turnable), None)

    def _gives_wanted(self, placed: Bound, relations: tuple[str, ...], implied: bool) -> bool:
        sentence = self._sentence
        if placed.target_at is None:
            firm = [at for at in self._targets_near(placed.index) if sentence.asked_by(at) or placed.form == "weak"]
            if (
                firm
                and not (placed.is_noun and sentence.asked_by(placed.index))
                and (sentence.seeks(placed.index) or implied or len(sentence.names) < 2)
            ):
                return False
        wanted = self.wanted(placed)
        return not wanted or placed.is_noun or bool(wanted & self._grammar.side_types(relations, placed.side))

    def _grammatical_side(self, bound: Bound, names: Names) -> Side:
        sentence, index = self._sentence, bound.index
        if bound.is_noun:
            own_types = self._grammar.side_types(bound.topic.relations, bound.side)
            wanted = [
                frozenset(target.types)
                for at in self._targets_near(index)
                if (target := sentence.tokens[at].target)
                and (sentence.asked_by(at) or not sentence.owns(names, index) or names.last < index < at)
            ] + [other.types for other in sentence.names if other.role == "class"]
            # "Which drugs have nausea as a side effect" asks for the owner; "which are complications of X" does not.
            other_types = self._grammar.side_types(bound.topic.relations, opposite(bound.side))
            reverse = any(
                types & other_types and not (types & own_types and sentence.owns(names, index)) for types in wanted
            )
            fits = self._grammar.fit(names.types, bound.topic.relations, bound.side)
            return opposite(bound.side) if reverse and fits and not sentence.asked_by(index) else bound.side
        subject = names.last < index
        if subject:
            # In 高血压是什么引起的 the question word is the subject.
            asked_before = any(token.kind in WH for token in sentence.between(names.last, index))
            asked_after = any(sentence.tokens[at].kind in WH for at in sentence.clause(index) if at > index)
            subject = asked_after or not asked_before
        return "tail" if subject != (bound.form == "passive") else "head"

    def _targets_near(self, index: int) -> list[int]:
        sentence = self._sentence
        found = [
            at
            for at, token in enumerate(sentence.tokens)
            if token.target
            and sentence.beside(at, 1, frozenset()) != "patient_of"
            and token.clause == sentence.tokens[index].clause
            and sentence.beside(at, -1) not in (*NEGATIONS, "except")
        ]
        return sorted(found, key=lambda at: (not sentence.asked_by(at), abs(at - index)))

    def _target_for(self, bound: Bound, side: Side) -> int | None:
        sentence = self._sentence
        types = self._grammar.side_types(
            (*self.relations(replace(bound, side=side), named=True), *bound.topic.otherwise), side
        )
        near = self._targets_near(bound.index)
        if any(sentence.asked_by(at) for at in near):
            near = [at for at in near if sentence.asked_by(at)]
        targets = ((at, sentence.tokens[at].target) for at in near)
        return next((at for at, target in targets if target and types & set(target.types)), None)

    def _only_sets_the_scene(self, placed: Bound, names: Names) -> bool:
        """脑梗死溶栓的禁忌症 asks for a list, and not whether the one rules out the other."""
        assert placed.anchors
        leads = names.last + 1 == placed.anchors.first and not names.is_group
        owned = self._sentence.beside(placed.index, -1) == "of"
        return leads and owned and not self._sentence.has(placed.index, "whether")

    def _paired(self, placed: Bound) -> Bound:
        sentence, anchors = self._sentence, placed.anchors
        assert anchors
        asks_type = placed.target_at is not None and sentence.asked_by(placed.target_at)
        if (
            self._grammar.is_symmetric(placed.topic)
            and len(anchors.mentions) > 1
            and not asks_type
            and not anchors.either
        ):
            first, *others = anchors.mentions
            return replace(
                placed,
                anchors=replace(anchors, mentions=tuple(others)),
                partner=replace(anchors, mentions=(first,)),
                target_at=None,
            )
        manner = not sentence.has(placed.index, "which", "what") and sentence.asked_by(placed.index) is None
        if (sentence.seeks(placed.index) and not manner) or asks_type or placed.topic.attribute:
            return placed
        relations = self.relations(placed, named=True) + placed.topic.otherwise
        opposed = self._grammar.topics.get(placed.topic.opposed)
        partners = [
            names
            for names in sentence.names
            if names.role in ("free", "condition")
            and not any(one.is_same(other) for one in names.mentions for other in anchors.mentions)
            and self._grammar.fit(names.types, (*relations, *(opposed.relations if opposed else ())), placed.side)
            and (placed.topic.warns or opposed or not names.is_group)
            and not self._only_sets_the_scene(placed, names)
            and (sentence.has(placed.index, "whether") or sentence.distance(placed.index, names) < CLAUSE_DISTANCE)
            and (not placed.is_noun or names.first in sentence.clause(placed.index) or placed.target_at is not None)
        ]
        if not partners:
            return placed
        partner = min(partners, key=lambda names: (names.is_group, sentence.distance(placed.index, names)))
        return replace(placed, partner=partner, target_at=None)
