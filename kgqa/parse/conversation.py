"""Reads a question in the light of the ones before it. Nothing is kept between calls."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from kgqa.link.linker import Linker
from kgqa.link.mentions import Mention
from kgqa.names import fold
from kgqa.parse.compounds import with_unknown_names
from kgqa.parse.grammar import Grammar
from kgqa.parse.plan import Plan, Unclear
from kgqa.parse.planning import make_plan
from kgqa.parse.respelling import Respelling, respellings
from kgqa.parse.sentence import WH
from kgqa.parse.tokens import Taken, Token, tokenise
from kgqa.parse.wording import family_of, words
from kgqa.schema import Language

REPLACED = ("patient", "target", "grade", "source", "more")  # what a follow-up may change, besides a name
LONGEST_CHAIN = 20  # of follow-ups to one subject


@dataclass(frozen=True)
class Reading:
    tokens: list[Token]  # with what a follow-up left out put back
    language: Language
    plan: Plan | Unclear
    respelt: tuple[Respelling, ...] = ()  # slips that were corrected
    near: tuple[Respelling, ...] = ()  # spellings that can only be offered

    @property
    def subjects(self) -> list[Mention]:
        mentions = self.plan.mentions() if isinstance(self.plan, Plan) else self.plan.names
        return [mention for mention in mentions if not mention.group]


def read_question(question: str, history: Sequence[str], grammar: Grammar, linker: Linker) -> Reading:
    alone = _read_alone(question, grammar, linker)
    if isinstance(alone.plan, Unclear) or not all(mention.concepts for mention in alone.subjects):
        near = tuple(respellings(alone.tokens, question, linker))
        slips = tuple(slip for slip in near if slip.sure)
        for slip in slips:
            question = question.replace(slip.written, slip.name)
        alone = replace(_read_alone(question, grammar, linker), respelt=slips) if slips else replace(alone, near=near)
    return replace(_in_context(alone, question, history, grammar, linker), respelt=alone.respelt, near=alone.near)


def _read_alone(question: str, grammar: Grammar, linker: Linker) -> Reading:
    usual = _read(question, grammar, linker, "usual")
    if isinstance(usual.plan, Plan) and usual.plan.form != "outline":
        return usual
    short = _read(question, grammar, linker, "short")
    return short if _is_firm(short) and len(short.tokens) > len(usual.tokens) else usual


def _read(question: str, grammar: Grammar, linker: Linker, taken: Taken) -> Reading:
    tokens, language = tokenise(question, grammar, linker, taken)
    tokens = _with_own_antecedents(with_unknown_names(tokens, question, language))
    return Reading(tokens, language, make_plan(tokens, language, grammar))


def _is_firm(reading: Reading) -> bool:
    plan = reading.plan
    return isinstance(plan, Plan) and plan.form == "find" and all(m.concepts or m.group for m in plan.mentions())


def _in_context(alone: Reading, question: str, history: Sequence[str], grammar: Grammar, linker: Linker) -> Reading:
    if history and _leans_on_history(alone):
        history = history[-LONGEST_CHAIN:]
        previous = read_question(history[-1], history[:-1], grammar, linker)
        kinds = {token.kind for token in alone.tokens}
        if not kinds & {"cue", "outline", "compare", "relate", "pronoun", "those"}:
            return _same_question_again(alone, previous, grammar)
        return _same_subject_again(alone, previous, grammar)
    if isinstance(alone.plan, Unclear) and alone.plan.lacks == "subject":
        # 多少种病能够通过药物治疗治愈: here 药物治疗 is a name after all.
        plain = _read(question, grammar, linker, "all")
        if _is_firm(plain) and isinstance(plain.plan, Plan) and plain.plan.queries[0].target:
            return plain
    return alone


def _with_own_antecedents(tokens: Iterable[Token]) -> list[Token]:
    """ "What is gout and what causes it": the pronoun is the name before it."""
    resolved: list[Token] = []
    for token in tokens:
        names = [earlier for earlier in resolved if earlier.kind == "name" and _may_stand_for(token, earlier)]
        if token.kind == "pronoun" and names:
            # Within one clause it is an empty subject: "in gout is it better to ...".
            near = names[-1].clause == token.clause and not any(
                t.kind in WH | {"and"} for t in resolved if t.start > names[-1].start
            )
            token = replace(token, kind="filler") if near else replace(token, kind="name", mention=names[-1].mention)
        resolved.append(token)
    return resolved


def _may_stand_for(pronoun: Token, name: Token) -> bool:
    """ "This drug" is no disease."""
    families = [family for family, said in words().pronouns.items() if re.search(said, fold(pronoun.text))]
    return not families or bool(name.mention and name.mention.families & set(families))


def _leans_on_history(alone: Reading) -> bool:
    kinds = {token.kind for token in alone.tokens}
    named = [token for token in alone.tokens if token.kind == "name"]
    if "those" in kinds or ("pronoun" in kinds and len(named) < 2):
        return True
    if isinstance(alone.plan, Unclear):
        return alone.plan.lacks == "subject" or (
            alone.plan.lacks == "topic" and "unread" not in kinds and "also" in kinds
        )
    if not kinds & {"cue", "target", "outline", "compare", "relate", *WH}:
        return True
    if not alone.plan.queries or alone.plan.form != "find":
        return False
    query = alone.plan.queries[0]
    # 儿童用什么药 after influenza, and 会引起咳嗽吗 after a drug.
    only_patient = not alone.subjects and query.main.negated
    dropped_subject = alone.language == "zh" and "whether" in kinds and not kinds & {"target", *WH}
    opening = next((token.kind for token in alone.tokens if token.kind in ("name", "cue", "and")), None)
    return only_patient or (dropped_subject and not query.check and opening != "name")


def _same_question_again(alone: Reading, previous: Reading, grammar: Grammar) -> Reading:
    """那痛风呢, "and in children?", "show all": the last question, with what this one names put in."""
    tokens = list(previous.tokens)
    names = [token for token in alone.tokens if token.kind == "name" and token.mention]
    kinds = {token.kind for token in alone.tokens}
    if not names and kinds.isdisjoint(REPLACED):
        return alone
    if names and kinds & {"having", "patient_of", "allergy", "allergic_to"} and isinstance(previous.plan, Plan):
        # "What if she has asthma?" says more of the patient.
        tokens = [*_earlier(token for token in alone.tokens if token.kind not in ("also", "patient")), *tokens]
    elif names and names[0].mention:
        families = names[0].mention.families
        old = next((mention for mention in previous.subjects if mention.families & families), None)
        listed = alone.tokens[alone.tokens.index(names[0]) : alone.tokens.index(names[-1]) + 1]
        spots = [
            at
            for at, token in enumerate(tokens)
            if old
            and token.kind == "name"
            and token.mention
            and token.mention.families & families
            and token.mention in previous.subjects
        ]
        if isinstance(previous.plan, Plan) and any(query.check for query in previous.plan.queries):
            spots = spots[-1:]
        wanted = [
            at for at, token in enumerate(tokens) if token.target and set(map(family_of, token.target.types)) & families
        ]
        if spots:
            tokens = _replaced(tokens, spots, listed)
        elif isinstance(previous.plan, Unclear) and previous.plan.topic:
            tokens = [*_earlier(listed), *(token for token in tokens if token.kind != "unread")]
        elif wanted:
            # 哮喘用什么药, then 阿司匹林呢: whether that one is used.
            tokens = [token for token in _replaced(tokens, wanted, listed) if token.kind not in WH]
        else:
            return alone
    for kind in REPLACED:
        if new := [token for token in alone.tokens if token.kind == kind]:
            spots = [at for at, token in enumerate(tokens) if token.kind == kind]
            cues = [at for at, token in enumerate(tokens) if token.cues]
            if spots:
                tokens = _replaced(tokens, spots, new)
            elif kind == "target" and cues:
                tokens = _replaced(tokens, cues[-1:], [tokens[cues[-1]], *new])
            else:
                tokens = [*_earlier(new), *tokens]
    plan = make_plan(tokens, previous.language, grammar)
    if isinstance(plan, Unclear) and isinstance(previous.plan, Plan) and not names:
        plan = replace(previous.plan, complete=True) if any(t.kind == "more" for t in alone.tokens) else plan
    return Reading(
        tokens, alone.language if any(t.kind not in ("name", "stop") for t in alone.tokens) else previous.language, plan
    )


def _same_subject_again(alone: Reading, previous: Reading, grammar: Grammar) -> Reading:
    """用什么药, "what causes it?": this question, about the last one's subject and patient."""
    tokens, subjects = list(alone.tokens), previous.subjects
    listed = [part for m in subjects for part in (Token("and", "", 0, 0), Token("name", m.written, 0, 0, m))][1:]
    context: list[Token] = []
    if not any(token.kind == "patient" for token in tokens):
        context += [token for token in previous.tokens if token.kind == "patient"]
    if isinstance(previous.plan, Plan):
        patient = previous.plan.patient
        for mention in (*patient.conditions, *patient.allergies):
            marker = Token("allergy" if mention in patient.allergies else "patient_of", "", 0, 0)
            context += [Token("name", mention.written, 0, 0, mention), marker]
    pronouns = [at for at, token in enumerate(tokens) if token.kind == "pronoun"]
    last = previous.plan.queries[-1] if isinstance(previous.plan, Plan) and previous.plan.form == "find" else None
    attempts = [[*_earlier([*context, Token("comma", "", 0, 0), *listed]), *tokens]]
    if pronouns and listed:
        attempts.insert(0, [*_earlier(context), *_replaced(tokens, pronouns[:1], listed)])
    if any(token.kind == "those" for token in tokens):
        attempts.insert(0, [*_earlier(context), *tokens])
    elif pronouns:
        # "Their side effects", after a list of drugs.
        attempts.append([*_earlier(context), *tokens])
    for attempt in attempts:
        plan = make_plan(attempt, alone.language, grammar, last)
        if isinstance(plan, Plan):
            return Reading(attempt, alone.language, plan)
    return alone if isinstance(alone.plan, Plan) else Reading(attempts[0], alone.language, alone.plan)


def _replaced(tokens: Sequence[Token], spots: Sequence[int], new: Sequence[Token]) -> list[Token]:
    """`new` takes the first spot's place in its clause; the other spots go."""
    old = tokens[spots[0]]
    moved = [replace(token, clause=old.clause, sentence=old.sentence, earlier=old.earlier) for token in new]
    return [
        part
        for at, token in enumerate(tokens)
        for part in (moved if at == spots[0] else [] if at in spots else [token])
    ]


def _earlier(tokens: Iterable[Token]) -> list[Token]:
    return [replace(token, clause=-1, sentence=-1, earlier=True) for token in tokens]
