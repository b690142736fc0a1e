"""The Scope below a heading or a run-in label."""

from dataclasses import replace

from builder.extract.prose.names import Name, is_clean, name_at, shape_of
from builder.extract.prose.sentences import Scope, Sentence
from builder.extract.prose.topics import grade_in, is_vague
from builder.extract.prose.wording.loading import Role, any_entry, role_of, word, wording
from kgqa.names import fold

LIMIT_REACH = 6  # Chinese words this near the start of a heading belong to the limit that follows them
# Under these, "Drugs" heads the drugs that do harm.
HARM_ROLES = ("cause", "risk", "trigger", "interaction", "contraindication", "differential")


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
    sets = word("setting").search(text.folded) or word("line").search(text.folded)
    plain = named and not named.core and not named.fits(["Population"]) and not sets
    limiting = None if plain else word("limiting_heading").search(text.folded)
    role = _role(sentence, named, limiting is not None)
    scope = _with_names(sentence, named)
    scope = replace(scope, role=role, section=role.name if role else _section(above, scope), lead_in=None)
    if role and role.name == "trial":
        scope = replace(scope, kind="trial")
    if word("recommendation_label").match(text.folded) and scope.kind != "label":
        return replace(scope, kind="recommendation", role=above.role, grade=grade_in(text) or above.grade)
    problems = [name for name in sentence.names if name.is_a("problem") and not name.same_as(scope.problem)]
    if named and named.is_a("treatment") and not sets:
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
    if start and word("tcm_opening").match(text.folded):
        return None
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
    if role and role.name == "symptom" and sentence.scope.section == "treatment" and word("grouping").match(folded):
        return role_of("treatment")  # "Other symptoms", among the things to treat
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
        general = role_of(sentence.text.folded) or word("grouping").fullmatch(sentence.text.folded)
        heads_a_harm = scope.section == "warning" and (problems or not general)
        return replace(scope, harm=sentence.text.written) if heads_a_harm else scope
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
