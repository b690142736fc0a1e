"""Joins a question's bound phrases into queries: conjunctions, hops, and questions asked side by side."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from kgqa.link.mentions import Mention
from kgqa.parse.binding import Binder, Bound
from kgqa.parse.grammar import Grammar
from kgqa.parse.plan import Constraint, Query
from kgqa.parse.sentence import Names, Sentence
from kgqa.parse.wording import Several, Side, family_of, opposite


class QueryMaker:
    def __init__(self, sentence: Sentence, grammar: Grammar, binder: Binder, previous: Query | None) -> None:
        self._sentence = sentence
        self._grammar = grammar
        self._binder = binder
        self._previous = previous
        self.used: set[int] = set()  # positions of the phrases, type words and negations that the queries heed

    def queries(self, main: Bound, others: Sequence[Bound]) -> list[Query]:
        """The main phrase's query, then those of the phrases that ask something else as well."""
        taken: list[Bound] = []
        if not (first := self._query(main, others, taken)):
            # "Which drugs treat it, and do they have side effects?" The first clause can still be answered.
            rest = [
                other for other in others if other.anchors and other.form != "weak" and self._is_parallel(main, other)
            ]
            return self.queries(rest[0], rest[1:]) if rest and not self._has_unread(main) else []
        queries = {main.index: first}
        for other in sorted(others, key=self._binder.rank, reverse=True):
            if other in taken:
                continue
            if (
                main.is_noun
                and main.topic.relations[0] in other.topic.if_named
                and other.anchors == main.anchors
                and not self._is_parallel(main, other)
            ):
                self._use(other)  # the 引起 of 会引起哪些并发症
            elif any(self._same_question(other, bound) for bound in (main, *taken)):
                self._use(other)
                if (
                    other.topic is main.topic
                    and first.target
                    and other.form != "weak"
                    and self._is_parallel(main, other)
                ):
                    # 怎么治？吃什么药？ asks for every treatment.
                    queries[main.index] = replace(first, target=self._binder.target(other) and first.target)
            elif self._asks_too(main, other) and (query := self._query(other, [main], [])):
                queries[other.index] = query
                taken.append(other)
        return [queries[index] for index in sorted(queries)]

    def _query(self, main: Bound, others: Sequence[Bound], taken: list[Bound]) -> Query | None:
        inner = next((other for other in others if self._nests(main, other)), None)
        through = self._query(inner, [], []) if inner else None if main.anchors else self._unworded_hop(main)
        if not (main.anchors or through):
            return None
        taken += [inner] if inner else []
        self._use(main)
        if main.partner and not through:
            return self._check(main)
        if through and not main.anchors:
            main = replace(main, side=self._side_after(main, through))
        limits = [other for other in others if other is not inner and self._limits(main, other)]
        taken += limits
        claimed = [bound.anchors for bound in (main, *limits) if bound.anchors]
        groups: list[tuple[Constraint, ...]] = []
        last = None
        for bound in sorted([main, *limits], key=lambda bound: bound.index):
            self._use(bound)
            constraint = self._constraint(bound, claimed, combined=bool(limits))
            if through and bound is main:
                constraint = replace(constraint, anchors=(), through=through, several="any")
            if last and self._joined_by_or(last, bound):
                groups[-1] += (constraint,)
            else:
                groups.append((constraint,))
            last = bound
        groups += [(constraint,) for constraint in self._absences(main)]
        if not through and (among := self._among(main)):
            return replace(among, groups=(*among.groups, *groups))
        target = next(filter(None, map(self._binder.target, (main, *limits))), None)
        return Query(tuple(groups), target, () if through else self._with_role("class"), self._with_role("excluded"))

    def _among(self, main: Bound) -> Query | None:
        """ "Which of those cause insomnia" narrows the last question's answers."""
        previous = self._previous
        if not previous or previous.check or not any(token.kind == "those" for token in self._sentence.tokens):
            return None
        listed = self._grammar.side_types(previous.main.relations, previous.main.side)
        return previous if self._asked_families(main) & set(map(family_of, listed)) else None

    def _check(self, main: Bound) -> Query:
        """The candidates stand on the topic's main side, whichever name came first."""
        assert main.anchors and main.partner
        anchors, candidates = main.anchors, main.partner
        if main.side != main.topic.main and not self._grammar.is_symmetric(main.topic):
            main, anchors, candidates = replace(main, side=main.topic.main), candidates, anchors
        relations = self._binder.relations(main, named=True) + main.topic.otherwise
        # "Can it be used in" takes in prevention and diet; "does it treat" does not.
        exact = any(
            cue.form != "weak" and self._grammar.topics[cue.topic] is main.topic
            for cue in self._sentence.tokens[main.index].cues
        )
        if main.topic.offers and not exact:
            relations += tuple(
                r for r in self._grammar.topics.get(main.topic.opposed, main.topic).denied if r not in relations
            )
        mentions = anchors.mentions
        if main.topic.gathers and main.topic.warns:
            gathered = self._gathered(replace(main, anchors=anchors), [])
            mentions = tuple(m for m in gathered if not any(m.is_same(other) for other in candidates.mentions))
        constraint = Constraint(main.topic, main.side, relations, mentions)
        return Query(((constraint,),), within=candidates.mentions, check=True)

    def _constraint(self, bound: Bound, claimed: Sequence[Names], *, combined: bool) -> Constraint:
        sentence, grammar = self._sentence, self._grammar
        plain_not = bound.negation_at is not None and sentence.tokens[bound.negation_at].kind == "not"
        if bound.turned and combined and bound.form != "weak" and plain_not:
            # "Treats A but does not treat B" leaves things out; it does not ask what is contraindicated in B.
            bound = replace(bound, topic=grammar.topics[sentence.tokens[bound.index].cues[0].topic], negated=True)
        wanted = self._binder.wanted(bound)
        relations = self._binder.relations(bound, named=bool(wanted))
        if wanted:
            fitting = tuple(r for r in relations if wanted & grammar.side_types([r], bound.side))
            relations = fitting or relations[:1]
            if len(relations) == 1 and relations[0] in bound.topic.if_named:
                # "Which foods help" is a question about diet.
                bound = replace(bound, topic=grammar.topics[grammar.topic_of[relations[0]]])
        if not bound.anchors:
            return Constraint(bound.topic, bound.side, relations, negated=bound.negated)
        mentions = (
            self._gathered(bound, claimed) if bound.topic.gathers and bound.side == "head" else bound.anchors.mentions
        )
        fits = [grammar.fit(mention.types, relations, opposite(bound.side)) for mention in mentions]
        # In 心悸与失眠怎么办, a graph that treats no symptoms has only 失眠 to answer for.
        if bound.topic.several == "all, else each" and max(fits) == 3:
            mentions = tuple(
                mention for mention, fit in zip(mentions, fits, strict=True) if fit == 3 or not mention.symptom
            )
        # 帕金森病便秘怎么治 is about the constipation.
        run_together = bound.anchors.last - bound.anchors.first == len(bound.anchors.mentions) - 1
        if bound.topic.offers and run_together and len(mentions) > 1 and "Disease" in mentions[0].types:
            mentions = mentions[-1:]
        several: Several = bound.topic.several
        if bound.anchors.either or bound.negated:
            several = "any"
        elif sentence.has(bound.index, "both"):
            several = "all"
        elif several == "all" and bound.side == "tail" and not grammar.is_symmetric(bound.topic):
            several = "all, else each"
        return Constraint(bound.topic, bound.side, relations, mentions, several=several, negated=bound.negated)

    def _gathered(self, bound: Bound, claimed: Sequence[Names]) -> tuple[Mention, ...]:
        assert bound.anchors
        mentions = list(bound.anchors.mentions)
        for names in self._sentence.names:
            if names.role in ("free", "condition") and names not in claimed:
                for mention in names.mentions:
                    fits = self._grammar.fit(mention.types, bound.topic.relations, opposite(bound.side)) > 1
                    if fits and not any(mention.is_same(other) for other in mentions):
                        mentions.append(mention)
        return tuple(mentions)

    def _absences(self, main: Bound) -> Iterator[Constraint]:
        """ "Fever but no cough"."""
        if (
            main.topic.gathers
            and not main.topic.warns
            and main.side == "head"
            and (absent := self._with_role("absent"))
        ):
            yield Constraint(main.topic, main.side, main.topic.relations, absent, negated=True)

    def _with_role(self, role: str) -> tuple[Mention, ...]:
        return tuple(mention for names in self._sentence.names if names.role == role for mention in names.mentions)

    def _use(self, bound: Bound) -> None:
        self.used.update(at for at in (bound.index, bound.target_at, bound.negation_at) if at is not None)

    def _asked_families(self, bound: Bound) -> set[str]:
        return set(map(family_of, self._grammar.side_types(bound.topic.relations, bound.side)))

    def _has_unread(self, bound: Bound) -> bool:
        return self._sentence.has(bound.index, "unread")

    def _same_question(self, one: Bound, other: Bound) -> bool:
        same_names = not one.anchors or (
            other.anchors is not None and one.anchors.mentions[0].is_same(other.anchors.mentions[0])
        )
        return one.topic is other.topic and same_names and one.negated == other.negated

    def _is_parallel(self, main: Bound, other: Bound) -> bool:
        sentence = self._sentence
        if sentence.tokens[main.index].clause != sentence.tokens[other.index].clause:
            return True
        low, high = sorted((main.index, other.index))
        in_lists = {at for names in sentence.names for at in range(names.first, names.last)}
        return any(sentence.tokens[at].kind in ("and", "or") and at not in in_lists for at in range(low, high))

    def _asks_too(self, main: Bound, other: Bound) -> bool:
        if self._sentence.tokens[other.index].clause not in self._sentence.asking:
            return False
        # 舌脉, 用法禁忌: no "and" stands between the two.
        runs_on = (
            abs(main.index - other.index) == 1 and main.is_noun and other.is_noun and other.anchors == main.anchors
        )
        return runs_on or (self._is_parallel(main, other) and (other.form != "weak" or other.target_at is not None))

    def _limits(self, main: Bound, other: Bound) -> bool:
        """Whether it says something more of the same wanted things."""
        sentence = self._sentence
        if not other.anchors or (main.anchors and set(other.anchors.mentions) & set(main.anchors.mentions)):
            return False
        if sentence.tokens[main.index].sentence != sentence.tokens[other.index].sentence:
            return False
        if other.form == "weak" and not (other.turned or other.negated):
            return False
        # "What treats gout, and what treats asthma?" asks twice.
        asks = sum(
            t.kind in ("what", "which", "how")
            for t in sentence.tokens
            if t.sentence == sentence.tokens[main.index].sentence
        )
        if asks > 1 and self._is_parallel(main, other):
            return False
        wanted = {family_of(t) for t in self._binder.wanted(main)} or self._asked_families(main)
        return bool(wanted & self._asked_families(other)) and not (
            other.is_noun
            and sentence.owns(other.anchors, other.index)
            and not self._is_parallel(main, other)
            and other.side == other.form
            and main.is_noun
        )

    def _joined_by_or(self, one: Bound, other: Bound) -> bool:
        in_lists = {at for names in self._sentence.names for at in range(names.first, names.last)}
        return any(
            self._sentence.tokens[at].kind == "or" and at not in in_lists for at in range(one.index, other.index)
        )

    def _nests(self, outer: Bound, inner: Bound) -> bool:
        """ "Side effects of the drugs that treat gout", 糖尿病的并发症怎么治."""
        if (
            not inner.anchors
            or inner.partner
            or inner.topic is outer.topic
            or inner.topic.attribute
            or self._has_unread(outer)
        ):
            return False
        types = frozenset(self._binder.wanted(inner) or self._grammar.side_types(inner.topic.relations, inner.side))
        if not any(self._grammar.fit(types, outer.topic.relations, side) > 1 for side in ("head", "tail")):
            return False
        if not outer.anchors:
            return (inner.form != "weak" and not self._is_parallel(outer, inner)) or (
                inner.index < outer.index
                and self._is_parallel(outer, inner)
                and outer.index not in self.used
                and bool(self.used)
            )
        owned = inner.is_noun and self._sentence.owns(inner.anchors, inner.index) and not inner.topic.gathers
        same = inner.anchors.first == outer.anchors.first
        return (
            owned
            and same
            and not outer.partner
            and not self._is_parallel(outer, inner)
            and not self._sentence.asked_by(inner.index)
        )

    def _unworded_hop(self, outer: Bound) -> Query | None:
        """ "Side effects of gout drugs", or "and their side effects?" after a list of drugs."""
        if self._has_unread(outer) or outer.form == "weak":
            return None
        sentence = self._sentence
        for at in sentence.clause(outer.index):
            if sentence.tokens[at].target and not sentence.asked_by(at) and (inner := self._binder.implied(at)):
                self._use(inner)
                return Query.of(self._constraint(inner, [], combined=False), self._binder.target(inner))
        previous = self._previous
        if (
            previous
            and not previous.check
            and not any(
                n.role == "free" and not n.is_group and not sentence.tokens[n.first].earlier for n in sentence.names
            )
        ):
            types = frozenset(self._grammar.side_types(previous.main.relations, previous.main.side))
            if self._grammar.fit(types, outer.topic.relations, opposite(outer.side)) > 1:
                return previous
        return None

    def _side_after(self, outer: Bound, inner: Query) -> Side:
        types = frozenset(
            inner.target.types if inner.target else self._grammar.side_types(inner.main.relations, inner.main.side)
        )
        fits = self._grammar.fit(types, outer.topic.relations, opposite(outer.side)) > 1
        return outer.side if fits or outer.is_noun else opposite(outer.side)
