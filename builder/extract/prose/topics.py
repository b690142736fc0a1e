"""What a text is about: the Scope that a title, heading, label, lead-in or sentence hands on."""

import re
from collections import Counter
from dataclasses import replace
from pathlib import PurePosixPath
from urllib.parse import unquote

from builder.extract.prose.names import Glossary, Name, is_clean, name_at, shape_of
from builder.extract.prose.phrases import Phrase
from builder.extract.prose.sentences import PADDING, Scope, Sentence
from builder.extract.prose.text import Text
from builder.extract.prose.wording.loading import Role, any_entry, role_of, word, word_before, wording
from kgqa.documents import Document, Passage
from kgqa.names import fold

OPENING = 3000  # characters in which a drug label shows itself
BRAND_MENTIONS = 3
ANNOUNCEMENT = 25  # characters behind "the following" that say what follows
LIMIT_REACH = 6  # Chinese words this near the start of a heading belong to the limit that follows them
SUBJECT_REACH = {True: 10, False: 30}  # how far into its clause a subject may start, in Chinese and in English
# Under these, "Drugs" heads the drugs that do harm.
HARM_ROLES = ("cause", "risk", "trigger", "interaction", "contraindication", "differential")


def document_scope(document: Document, glossary: Glossary) -> Scope:
    """The topic that the title names, or else the file's name."""
    file_name = PurePosixPath(unquote(document.source).replace("\\", "/")).stem
    is_label = word("drug_label").search(fold(f"{file_name}\n{document.title}")) or word("label_opening").search(
        fold(document.text[:OPENING])
    )
    scope = Scope(kind="label" if is_label else "")
    for title in (document.title, re.sub(r"[_-]", " ", file_name)):
        names = _title_names(title, glossary, bool(is_label))
        problems = [name for name in names if name.is_a("problem")]
        medicines = [name for name in names if name.is_a("medicine")]
        if (
            medicines
            and all(map(medicines[0].same_as, medicines))
            and not scope.treatments
            and (is_label or not (problems or scope.problem))
        ):
            scope = replace(scope, treatments=(_located(medicines[0], document),))
        if problems and not scope.problem and not is_label:
            problem = problems[0]
            limits = [found[0] for found in word("title_limit").finditer(fold(title))]
            limits = [limit for limit in limits if limit not in fold((problem.core or problem).text)]
            if word("comorbidity").search(fold(title)) and len(problems) > 1:
                limits = [name.text for name in problems[1:]]
            elif not all(problem.same_as(other) for other in problems):
                break
            if problem.core and limits:
                problem = problem.core
            written = [title[(at := fold(title).index(fold(limit))) : at + len(limit)] for limit in limits]
            scope = replace(scope, problem=_located(problem, document), conditions=tuple(written))
    return scope


def _title_names(title: str, glossary: Glossary, is_label: bool) -> list[Name]:
    text = Text.tidied(Passage(title, ((0, 0),) * len(title)))
    if not len(text):
        return []
    names = [name for name in Sentence(text, Scope(), glossary).names if is_label or not text.in_brackets(name.at[0])]
    rest = word("title_filler").sub("", text.folded).strip()
    if not any(name.is_a("problem") or name.is_a("medicine") for name in names) and is_clean(rest):
        of_disease = word("guideline").search(title) and not names and not word("no_disease").search(rest)
        shape = shape_of(rest, ("Disease", "Drug", "Formula")) or ("Disease" if of_disease else "")
        if shape and (start := text.folded.find(rest)) >= 0:
            return [name_at(text, start, start + len(rest), (shape,), "document")]
    return names


def _located(name: Name, document: Document) -> Name:
    """Point at the name's first appearance; a name that only the file's name gives points nowhere."""
    found = re.search(re.escape(name.text), document.text, re.IGNORECASE)
    text = name.text.lower() if name.text.isupper() and len(name.text) > 6 else name.text
    return replace(name, text=text, span=found.span() if found else None, sentence_start=None)


def with_topic(glossary: Glossary, scope: Scope, document: Document) -> Glossary:
    """The topic is a name throughout its document, and a label's capitalised brand stands for its drug."""
    types = {name.text: name.types for name in (scope.problem, *scope.treatments) if name} | glossary.types
    if scope.kind != "label" or not scope.treatments:
        return Glossary(types)
    capitals = Counter(re.findall(r"(?<=[a-z] )[A-Z]{5,}\b|\b[A-Z]{5,}(?= (?:is|can|may) )", document.text))
    brands = [brand for brand, count in capitals.most_common(1) if count >= BRAND_MENTIONS and brand not in types]
    drug = scope.treatments[0]
    return Glossary(types | dict.fromkeys(brands, drug.types), dict.fromkeys(brands, drug))


def whole_name(sentence: Sentence) -> Name | None:
    """The one name that a heading or label consists of."""
    text = sentence.text
    end = len(text.folded[: text.brackets[0][0] if text.brackets else None].rstrip(" :.。"))
    for name in (name for phrase in sentence.phrases for name in phrase.names):
        if name.at[0] == 0 and (name.at[1] >= end or word("after_title_name").fullmatch(text.folded, name.at[1], end)):
            return name
    if is_clean(folded := text.folded[:end]) and (shape := shape_of(folded)):
        return name_at(text, 0, end, (shape,), "shape")
    return None


def below_title(sentence: Sentence) -> Scope:
    """The scope below a heading or label."""
    above, text = sentence.scope, sentence.text
    if sentence.in_role("skipped"):
        return above
    named = whole_name(sentence)
    if syndrome := syndrome_in(sentence):
        stage = text.written[: syndrome.at[0]].rstrip(":： ")
        conditions = (*above.conditions, stage) if stage else above.conditions
        return replace(above, syndrome=syndrome, role=None, lead_in=None, conditions=conditions)
    plain = named and not named.core and not named.fits(["Population"])
    limiting = None if plain else word("limiting_heading").search(text.folded)
    role = _role(sentence, named, limiting is not None)
    scope = _with_names(sentence, named)
    scope = replace(scope, role=role, section=role.name if role else _section(above, scope), lead_in=None)
    if role and role.name == "trial":
        scope = replace(scope, kind="trial")
    if word("recommendation_label").match(text.folded) and scope.kind != "label":
        return replace(scope, kind="recommendation", role=above.role, grade=grade_in(text) or above.grade)
    problems = [name for name in sentence.names if name.is_a("problem") and not name.same_as(scope.problem)]
    if named and named.is_a("treatment") and not word("line").search(text.folded):
        limiting = next(word("aside_limit").finditer(text.folded), None)
        limit = text.written[limiting.start() + 1 : limiting.end() - 1] if limiting else ""
    elif scope.section == "treatment" and word("combined_heading").search(text.folded) and not named:
        limit = text.written.rstrip(".:。：")
    elif limiting or (problems and above.comorbid) or sentence.conditions:
        limit = _limit_in(sentence)
    else:
        limit = ""
    denial = word("advising_against").search(sentence.skeleton) if role and role.reverse else None
    limit = "" if word("empty_heading_limit").search(fold(limit)) else limit
    start = text.written.find(limit)
    of_people = limit and (problems or word("population").search(fold(limit)))
    return replace(
        scope,
        patient=name_at(text, start, start + len(limit), ("Population",), "shape") if of_people else scope.patient,
        conditions=(*scope.conditions, limit) if limit else scope.conditions,
        boxed=above.boxed or bool(word("boxed").search(text.folded)),
        comorbid=above.comorbid or bool(word("comorbidity").search(text.folded)),
        grade=grade_in(text) or above.grade,
        denial=denial[0] if denial else above.denial,
    )


def _section(above: Scope, below: Scope) -> str:
    """Another disease among the complications or the causes opens a section of its own."""
    return above.section if below.problem is above.problem or above.section in ("treatment", "prevention") else ""


def _limit_in(sentence: Sentence) -> str:
    """From the first to the last of the words in a heading that say whom it is about."""
    text = sentence.text
    spans = [found.span() for found in word("limiting_heading").finditer(text.folded)]
    spans += [name.at for name in sentence.names if name.is_a("problem")]
    spans += [condition.at for condition in sentence.conditions]
    start, end = min(span[0] for span in spans), max(span[1] for span in spans)
    rest = word("heading_rest").match(text.folded, end)
    end = rest.end() if rest else end
    end = next((close for opening, close in text.brackets if opening < end < close), end)
    if text.chinese and start <= LIMIT_REACH and not role_of(text.folded[:start]):
        start = 0
    return text.written[start:end].strip()


def syndrome_in(sentence: Sentence) -> Name | None:
    """The syndrome that a heading names, after its stage if it has one: 初期：寒湿郁肺."""
    text = sentence.text
    end = len(text.folded[: text.brackets[0][0] if text.brackets else None].rstrip(" :.。"))
    start = text.folded.rfind(":", 0, end) + 1
    exact = [name for name in sentence.names if name.at == (start, end)]
    known = any(name.fits(["Syndrome"]) for name in exact)
    shaped = word("syndrome_name").fullmatch(text.folded[start:end]) is not None and not exact
    sequel = sentence.sequel.folded if sentence.sequel else ""
    introduced = word("tcm_opening").match(sequel) and not role_of(text.folded)
    if (introduced or word("tongue_and_pulse").search(sequel)) and word("any_syndrome").fullmatch(
        text.folded, start, end
    ):
        shaped = True
    likely = (
        2 < end - start < 16 and 2 * len(word("syndrome_character").findall(text.folded, start, end)) >= end - start
    )
    if known or shaped or (introduced and likely and not whole_name(sentence)):
        return name_at(text, start, end, ("Syndrome",), "lexicon" if known else "shape")
    return None


def _role(sentence: Sentence, named: Name | None, limiting: bool) -> Role | None:
    above, folded = sentence.scope.role, sentence.text.folded
    if named and named.is_a("problem") and named.origin != "shape":
        return above if sentence.in_role("treatment", "prevention", "adverse") else None
    if word("grouping").fullmatch(folded):
        return above
    role = role_of(folded)
    if role and role.name == "complication" and any(name.is_a("treatment") for name in sentence.names):
        return role_of("side effects")
    if role and role.name == "treatment":
        if sentence.in_role(*HARM_ROLES, "prevention") and not word("therapy").search(folded):
            return above
        if word("harm").search(folded):
            return None
    if role or not above:
        return role
    passes = limiting or (named and named.fits(above.entry) and not above.open)
    return above if passes else None


def _with_names(sentence: Sentence, named: Name | None) -> Scope:
    scope = sentence.scope
    names = [named] if named else [name for phrase in sentence.phrases for name in phrase.names]
    problems = [name for name in names if name.is_a("problem") and not (scope.problem and is_vague(name))]
    treatments = [name for name in names if name.is_a("treatment")]
    if scope.kind == "label":
        return scope
    if treatments:
        scope = replace(scope, treatments=tuple(treatments) if len(treatments) == 1 else ())
    if _has_other_aim(sentence):
        return replace(scope, problem=None, bystander=scope.problem)
    if sentence.in_role("adverse") or (scope.section == "symptom" and all(n.fits(["Symptom"]) for n in problems)):
        return scope
    if scope.comorbid and not word("comorbidity").search(sentence.text.folded):
        problems = [name for name in problems if scope.problem and fold(scope.problem.text) in fold(name.text)]
    elif scope.comorbid:
        problems = []
    topic = scope.problem
    if problems and not (topic and any((n.core or n).same_as(topic) or topic.is_kind_of(n) for n in problems)):
        one = all(problems[0].same_as(name) for name in problems)
        scope = replace(scope, problem=problems[0] if one else None, syndrome=None)
    elif not problems and word("other_problem").search(sentence.text.folded):
        scope = replace(scope, problem=None, bystander=scope.problem)
    return scope


def _has_other_aim(sentence: Sentence) -> bool:
    """What "Lipid lowering" recommends in a guideline on stroke does not treat stroke."""
    topic = sentence.scope.problem
    return topic is not None and any(
        any_entry(aim.match).search(sentence.text.folded) and not any_entry(aim.own).search(fold(topic.text))
        for aim in wording().aims
    )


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
    problems = [phrase for phrase in problems if not sentence.in_condition(phrase.at)] or problems
    treatments = [p for p in sentence.phrases if p.family == "treatment" and not sentence.in_condition(p.at)]
    strength = next(reversed(list(word("strength").finditer(free))), None)
    return replace(
        above,
        role=None if sentence.says("doubt") else role,
        section=role.name if role else above.section,
        problem=problems[-1].names[0] if problems and len(problems[-1].names) == 1 else above.problem,
        treatments=treatments[0].names if treatments else above.treatments,
        conditions=(*above.conditions, *(limit.text for limit in limits)),
        kind="trial" if sentence.says("trial") and above.kind != "label" else above.kind,
        grade=grade_in(text) or above.grade,
        strength=text.written[strength.start() : strength.end()] if strength else "",
        denial=text.written[denial.start() : denial.end()] if denial else "",
        lead_in=text.span[0],
    )


def _announced_role(text: Text) -> Role | None:
    """ "Offer tests if they have any of the following symptoms:" lists symptoms, though they stand in a condition."""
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
        if phrase.family == "treatment" and is_subject(sentence, phrase):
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
