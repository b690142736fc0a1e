"""Tokens → Plan. Where a reading would be a guess, there is no Plan."""

import re
from collections.abc import Sequence

from kgqa.link.mentions import Mention, distinct
from kgqa.parse.binding import Binder, Bound
from kgqa.parse.doubts import (
    has_stray_negation,
    has_stray_superlative,
    may_be_about_unread_words,
    tells_of_failed_treatment,
)
from kgqa.parse.finishing import Finisher
from kgqa.parse.grammar import Grammar
from kgqa.parse.outlines import outline_queries
from kgqa.parse.plan import Constraint, Lacks, Plan, Query, Unclear
from kgqa.parse.queries import QueryMaker
from kgqa.parse.sentence import NEGATIONS, WH, Sentence
from kgqa.parse.tokens import Token
from kgqa.parse.wording import opposite
from kgqa.schema import Language

# Each phrase is weighed against each name, so a question that is a page of both is cut off from planning.
MOST_PHRASES = 24
MOST_NAMES = 24


def make_plan(
    tokens: Sequence[Token], language: Language, grammar: Grammar, previous: Query | None = None
) -> Plan | Unclear:
    """`previous` is the last question's query, whose answers a follow-up may be about."""
    sentence = Sentence(tokens, language)
    return _Planner(sentence, grammar, previous).plan()


class _Planner:
    def __init__(self, sentence: Sentence, grammar: Grammar, previous: Query | None) -> None:
        self._sentence = sentence
        self._grammar = grammar
        self._binder = Binder(sentence, grammar)
        self._maker = QueryMaker(sentence, grammar, self._binder, previous)
        self._finisher = Finisher(sentence, self._maker.used)
        self._asking = [at for at, token in enumerate(sentence.tokens) if token.clause in sentence.asking]
        self._named = [names for names in sentence.names if not names.is_group and names.role != "absent"]

    def plan(self) -> Plan | Unclear:
        tokens = self._sentence.tokens
        cues = [at for at, token in enumerate(tokens) if token.cues and not token.earlier]
        if not self._asking:
            return self._unclear("subject")
        if len(cues) > MOST_PHRASES or len(self._sentence.names) > MOST_NAMES:
            return self._unclear("topic")
        diseases = distinct(m for names in self._named for m in names.mentions if "Disease" in m.types)
        if len(diseases) == 1 and tells_of_failed_treatment(self._sentence):
            return self._find("treatment", diseases)
        bounds = [self._binder.bind(at) for at in cues if at in self._asking or self._limits_the_question(at)]
        asked = [bound for bound in bounds if bound.index in self._asking]
        if plan := self._special(asked):
            return plan
        implied = None if any(bound.anchors or bound.form != "weak" for bound in asked) else self._implied()
        if implied and (implied.turned or not any(self._sentence.has(bound.index, *NEGATIONS) for bound in asked)):
            bounds, asked = [*bounds, implied], [implied]
        if not asked or self._asks_for_members(asked):
            return self._without_topic()
        main = max(asked, key=self._binder.rank)
        if may_be_about_unread_words(self._sentence, main):
            return self._unclear("unknown", main)
        clause = self._sentence.clause(main.index)
        others = [
            bound
            for bound in bounds
            if bound is not main and (bound.index in clause or not may_be_about_unread_words(self._sentence, bound))
        ]
        if not (queries := self._maker.queries(main, others)):
            return self._ranking(main) or self._unclear(
                "unknown" if self._finisher.unread(self._asking) else "subject", main
            )
        if has_stray_negation(self._sentence, main, self._maker.used) or has_stray_superlative(self._sentence, main):
            return self._unclear("topic", main)
        return self._finisher.finished(Plan("find", tuple(queries)))

    def _asks_for_members(self, bounds: Sequence[Bound]) -> bool:
        """The 用 of 雾化用的支气管舒张剂有哪些 does not ask what they are used for."""
        sentence, names = self._sentence, self._named[0] if len(self._sentence.names) == len(self._named) == 1 else None
        if not names or "DrugClass" not in names.types or sentence.beside(names.first, -1) != "of":
            return False
        return sentence.beside(names.last, 1) == "which" and all(
            b.form == "weak" and b.index < names.first for b in bounds
        )

    def _limits_the_question(self, at: int) -> bool:
        """能治疗高血压，且不禁用于哮喘的药: a clause that does not ask, joined to one that does."""
        sentence, token = self._sentence, self._sentence.tokens[at]
        same = any(sentence.tokens[other].sentence == token.sentence for other in self._asking)
        verb = any(cue.form in ("verb", "passive") for cue in token.cues)
        return same and verb and sentence.beside(at, 1) in ("name", "patient", "having")

    def _special(self, bounds: list[Bound]) -> Plan | None:
        """Comparisons, paths and outlines."""
        tokens = [self._sentence.tokens[at] for at in self._asking]
        kinds = {token.kind for token in tokens}
        strong = [bound for bound in bounds if bound.form != "weak"]
        mentions = distinct(m for names in self._named for m in names.mentions)
        lists = [names for names in self._named if len(names.mentions) > 1]
        telling_apart = any(bound.topic.compares for bound in strong) and kinds.isdisjoint({"whether", "which"})
        if ("compare" in kinds or telling_apart) and len(mentions) > 1:
            pair = lists[0].mentions if lists else _alike(mentions)
            if len(pair) > 1:
                topics = [bound.topic for bound in strong if not bound.topic.compares]
                self._maker.used.update(
                    at for at, token in zip(self._asking, tokens, strict=True) if token.cues or token.kind == "compare"
                )
                queries = outline_queries("overview", pair, self._grammar, topics)
                return self._finisher.finished(Plan("compare", queries, tuple(pair)))
        if "relate" in kinds and len(mentions) == 2 and not strong and not kinds & {"target", "which"}:
            return self._finisher.finished(Plan("relate", names=tuple(mentions)))
        outline = next((token.outline for token in tokens if token.outline), "")
        if outline and mentions and not strong and "target" not in kinds and not self._finisher.unread(self._asking):
            return self._outline(outline)
        return None

    def _implied(self) -> Bound | None:
        sentence = self._sentence
        spots = [at for at in self._asking if sentence.tokens[at].kind in ("target", "name", "patient")]
        if not spots:
            return None
        # It stands where a verb would: after any "not".
        at = max(spots, key=lambda spot: (sentence.negation_of(spot) is not None, bool(sentence.asked_by(spot)), spot))
        if any(sentence.tokens[other].kind == "unread" for other in sentence.clause(at)):
            symptoms = self._binder.implied(at)
            return (
                symptoms
                if symptoms and symptoms.topic.gathers and not symptoms.topic.warns and not symptoms.partner
                else None
            )
        return self._binder.implied(at)

    def _without_topic(self) -> Plan | Unclear:
        tokens = [self._sentence.tokens[at] for at in self._asking]
        kinds = {token.kind for token in tokens}
        mentions = distinct(token.mention for token in tokens if token.kind == "name" and token.mention)
        if not self._named:
            return self._unclear("unknown" if self._finisher.unread(self._asking) else "subject")
        lined = any(token.detail and token.detail[1] in ("line", "setting") for token in tokens)
        if (
            lined
            and len(mentions) == 1
            and "problem" in mentions[0].families
            and kinds.isdisjoint({"unread", *NEGATIONS})
        ):
            return self._find("treatment", mentions)
        if kinds & {"unread", "complaint", "how", "allergy", "patient", *NEGATIONS} or not mentions:
            return self._unclear("topic")
        if len(mentions) == 2 and kinds.isdisjoint({"target", "what", "which"}):
            return self._finisher.finished(Plan("relate", names=tuple(mentions)))
        named_types = [set(token.target.types) for token in tokens if token.target]
        if len(mentions) > 1 or not all(types & mentions[0].types for types in named_types):
            return self._unclear("topic")
        if "which" in kinds:
            return self._find("kinds", mentions)
        # 肺炎的专科是什么 asks for something in particular.
        said = [at for at in self._asking if self._sentence.tokens[at].kind in ("name", *WH)]
        plain = all(len(token.text) == 1 or token.text.isascii() for token in self._sentence.between(said[0], said[-1]))
        return self._outline("overview") if plain and "whether" not in kinds else self._unclear("topic")

    def _find(self, name: str, mentions: Sequence[Mention]) -> Plan | Unclear:
        if not (topic := self._grammar.topics.get(name)):
            return self._unclear("topic")
        return self._finisher.finished(
            Plan("find", (Query.of(Constraint(topic, "head", topic.relations, tuple(mentions))),))
        )

    def _outline(self, name: str) -> Plan:
        names = min(self._named, key=lambda names: (names.first not in self._asking, names.role != "free"))
        self._maker.used.update(at for at in self._asking if self._sentence.tokens[at].kind in ("cue", "target"))
        queries = outline_queries(name, names.mentions, self._grammar)
        return self._finisher.finished(Plan("outline", queries, names.mentions, outline=name))

    def _ranking(self, main: Bound) -> Plan | None:
        """ "Which drug treats the most diseases": no name, a superlative, and a type to rank."""
        sentence = self._sentence
        most = [sentence.tokens[at].text for at in self._asking if sentence.tokens[at].kind == "most"]
        if not most or self._named or self._finisher.unread(self._asking) or main.topic.attribute:
            return None
        targets = [at for at in self._asking if sentence.tokens[at].target]
        target = sentence.tokens[max(targets, key=lambda at: bool(sentence.asked_by(at)))].target if targets else None
        sides = [
            side
            for side in (opposite(main.side), main.side)
            if target and set(target.types) & self._grammar.side_types(main.topic.relations, side)
        ]
        side = sides[0] if sides else main.side
        top = re.search(r"\d+", " ".join(most))
        query = Query.of(Constraint(main.topic, side, main.topic.relations[:1]), target if sides else None)
        return Plan("rank", (query,), top=min(max(int(top[0]), 1), 50) if top else 10)

    def _unclear(self, lacks: Lacks, main: Bound | None = None) -> Unclear:
        names = distinct(mention for names in self._named for mention in names.mentions)
        unread = self._finisher.unread(self._asking) or self._finisher.unread(range(len(self._sentence.tokens)))
        if lacks == "subject" and unread and not names:
            lacks = "unknown"
        return Unclear(lacks, tuple(names), unread, main.topic if main else None)


def _alike(mentions: Sequence[Mention]) -> list[Mention]:
    """The largest set of them that is of one family."""
    return max(([other for other in mentions if other.families & one.families] for one in mentions), key=len)
