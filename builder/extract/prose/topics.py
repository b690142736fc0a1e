"""What a sentence is about, and the Scope that it hands on to its list or to the next sentence."""

from dataclasses import replace

from builder.extract.prose.names import Name
from builder.extract.prose.phrases import Phrase
from builder.extract.prose.sentences import PADDING, Scope, Sentence
from builder.extract.prose.text import Text
from builder.extract.prose.wording.loading import Role, role_of, word, word_before
from kgqa.names import fold

ANNOUNCEMENT = 25  # characters behind "the following" that say what follows
SUBJECT_REACH = {True: 10, False: 30}  # how far into its clause a subject may start, in Chinese and in English


def is_vague(name: Name) -> bool:
    """In a text on one cancer, "the tumour" is that cancer."""
    return word("vague_problem").fullmatch(fold(name.text)) is not None


def below_lead_in(sentence: Sentence) -> Scope:
    """The scope of the list that a sentence opens with a colon."""
    text, above = sentence.text, sentence.scope
    clause = text.around(len(text) - 2, ";。," if text.chinese else ";")[0]
    free = "".join(" " if sentence.in_condition((at, at + 1)) else mark for at, mark in enumerate(text.folded))
    forbids = word("forbidding_lead_in").search(sentence.skeleton)
    role = role_of("禁忌") if forbids else _announced_role(text) or role_of(free[clause:]) or role_of(free)
    if role is None or (role.name == "treatment" and word("harm").search(text.folded)):
        offers = word("offering_lead_in").search(sentence.skeleton)
        role = role_of("treatment") if offers else None
        role = above.role if word("plain_lead_in").fullmatch(text.folded.rstrip(": ")) else role
    denial = word("advising_against").search(sentence.skeleton, clause) if role and role.reverse else None
    limits = sentence.conditions
    problems = [p for p in sentence.phrases if p.family == "problem" and not (above.problem and is_vague(p.names[0]))]
    listed = word("the_following").search(text.folded)
    problems = [phrase for phrase in problems if not (listed and phrase.at[0] == listed.end())]
    problems = [phrase for phrase in problems if not word_before("resembling", text.folded, phrase.at[0])]
    if not (problems and (problems[-1].names[0].core or problems[-1].names[0]).same_as(above.problem)):
        problems = [phrase for phrase in problems if not sentence.in_condition(phrase.at)] or problems
    stages = [] if limits or not text.chinese else [sentence.written(word("stage").search(text.folded))]
    treatments = [p for p in sentence.phrases if p.family == "treatment" and not sentence.in_condition(p.at)]
    strength = next(reversed(list(word("strength").finditer(free))), None)
    return replace(
        above,
        role=None if sentence.says("doubt") else role,
        section=role.name if role else above.section,
        problem=problems[-1].names[0] if problems and len(problems[-1].names) == 1 else above.problem,
        treatments=treatments[0].names if treatments else above.treatments,
        conditions=(*above.conditions, *(limit.text for limit in limits), *filter(None, stages)),
        kind="trial" if sentence.says("trial") and above.kind != "label" else above.kind,
        grade=grade_in(text) or above.grade,
        strength=text.written[strength.start() : strength.end()] if strength else "",
        denial=text.written[denial.start() : denial.end()] if denial else "",
        lead_in=text.span[0],
    )


def _announced_role(text: Text) -> Role | None:
    """ "Offer tests if they have any of the following symptoms:" lists symptoms, though they stand in a condition."""
    if word("referral_lead_in").search(text.folded):
        return role_of("symptoms")
    announced = word("the_following").search(text.folded)
    role = role_of(text.folded[announced.end() :][:ANNOUNCEMENT]) if announced else None
    return role if role and role.name in ("symptom", "risk") else None


def after_sentence(sentence: Sentence, block: Scope) -> Scope:
    """The scope of the next sentence of the same paragraph, whose own scope is `block`."""
    scope = sentence.scope
    limits = sentence.conditions
    advises = sentence.says("recommending") and not sentence.says("negation") and not sentence.says("caution")
    after = sentence.after.folded if sentence.after else ""
    goes_on = word("same_patients").match(after) or (advises and not word("other_matter").match(after))
    moves_on = any(name.fits(["Disease"]) and not name.same_as(scope.problem) for name in sentence.names)
    if moves_on and scope.section not in ("differential", "complication"):
        scope = replace(scope, problem=block.problem)
    scope = replace(scope, carried=tuple(limit.text for limit in limits) if goes_on else ())
    if sentence.says("trial") and block.kind != "label" and word("results").match(after):
        scope = replace(scope, kind="trial")
    elif scope.kind == "trial" and not word("results").match(after):
        scope = replace(scope, kind=block.kind)
    if scope.kind == "label":
        return scope
    if sum(phrase.family == "treatment" for phrase in sentence.phrases) > 1 and sentence.says("comparison"):
        return replace(scope, treatments=block.treatments)
    for phrase in sentence.phrases:
        likened = word("likening").search(sentence.skeleton, 0, phrase.at[0])
        if phrase.family == "treatment" and is_subject(sentence, phrase) and not likened:
            opens = phrase.at[0] <= max([sentence.text.around(0)[1], *(limit.at[1] + 8 for limit in limits[:1])])
            fallback = sentence.in_condition(phrase.at) or sentence.says("instead")
            if opens and not fallback:
                return replace(scope, treatments=phrase.names)
            if not block.treatments:
                return replace(scope, treatments=())
    first = sentence.phrases[0] if sentence.phrases else None
    if first and first.at[0] == 0 and len(first.names) == 1 and first.names[0].fits(["Disease"]):
        instance = word("is_an_instance").match(sentence.skeleton, first.at[1])
        if not instance and not sentence.in_condition(first.at) and not (scope.problem and is_vague(first.names[0])):
            return replace(scope, problem=first.names[0])
    return scope


def is_subject(sentence: Sentence, phrase: Phrase) -> bool:
    text = sentence.text
    start = phrase.at[0]
    opening = sentence.skeleton[text.around(start)[0] : start]
    opens = len(opening) <= SUBJECT_REACH[text.chinese] and PADDING not in opening
    taken = word_before("taking", sentence.skeleton, start)
    return bool(taken or (opens and not word_before("oblique", sentence.skeleton, start))) and not text.in_brackets(
        start
    )


def grade_in(text: Text, start: int = 0) -> str:
    found = word("grade").search(text.folded, start)
    return text.written[found.start() : found.end()] if found else ""
