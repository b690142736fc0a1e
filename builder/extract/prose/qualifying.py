"""Makes a Claim of a Statement: reads negation and doubt, and gathers every qualifier."""

from collections.abc import Iterator
from dataclasses import replace

from builder.extract.prose.conditions import condition_fields
from builder.extract.prose.limits import limits_of, rest_of_denial, with_plain_disease
from builder.extract.prose.provenance import MODEL, is_guess
from builder.extract.prose.sentences import BENEFITS, MARKS, Statement
from builder.extract.prose.topics import grade_in
from builder.extract.prose.wording.loading import word, word_before
from kgqa.claims import Qualifiers
from kgqa.documents import Span
from kgqa.names import fold

# How far these can be trusted depends on who says so: a label, a guideline, a trial.
KINDED = (*BENEFITS, "HAS_DOSE", "CONTRAINDICATED_IN", "HAS_WARNING", "INTERACTS_WITH", "COMBINES_WITH", "MONITORED_BY")
GRADED = (*KINDED, "DIAGNOSED_BY")
FINDINGS = ("HAS_SYMPTOM", "HAS_COMPLICATION", "HAS_ADVERSE_EFFECT")
GRADED_AGAINST = "its grade advises against it"
TIMELESS = ("IS_A", "SAME_AS", "TARGETS", "DIFFERENTIAL_OF", "CONTAINS")


def qualified(statement: Statement) -> Iterator[Statement]:
    """The statement with its negation and qualifiers; nothing where the sentence does not assert it."""
    relation, kind = statement.relation, _kind(statement)
    qualifiers = {"kind": kind} if relation in KINDED or (kind == "trial" and relation not in TIMELESS) else {}
    if relation in GRADED:
        qualifiers["grade"] = _grade(statement)
    if statement.final:
        if kind != "trial" or relation not in KINDED:
            yield replace(statement, qualifiers=qualifiers | statement.qualifiers)
        return
    denial = _denial(statement)
    if relation in BENEFITS and not denial and _is_graded_against(statement, qualifiers["grade"]):
        # In a table the grade alone says so. A sentence would, so its grade may be another clause's.
        denial = qualifiers["grade"] if statement.sentence.schedule is not None else ""
        statement = statement if denial else replace(statement, doubt=GRADED_AGAINST)
    if not _is_asserted(statement, kind, denial):
        return
    if relation in GRADED:
        qualifiers["strength"] = denial or _strength(statement)
    if not statement.denial_is_the_cue:
        sentence = statement.sentence
        qualifiers["certainty"] = sentence.written(word("possible").search(sentence.skeleton, *_clause(statement)))
    qualifiers |= _of_tail(statement) | statement.qualifiers
    for reading, narrowing in with_plain_disease(statement):
        limits = [*limits_of(reading), narrowing, rest_of_denial(reading) if denial and relation in GRADED else ""]
        conditions = condition_fields(limits) if relation not in TIMELESS else {}
        yield replace(reading, qualifiers=conditions | qualifiers, negated=bool(denial))


def _clause(statement: Statement) -> Span:
    """From the start of the clause to the end of the words that state it."""
    return statement.sentence.text.around(statement.at[0])[0], statement.at[1]


def _kind(statement: Statement) -> str:
    sentence = statement.sentence
    advises = word("recommending").search(sentence.skeleton, *_clause(statement)) or _grade(statement)
    in_report = sentence.scope.kind == "trial" and statement.relation in (*BENEFITS, "HAS_DOSE", "COMBINES_WITH")
    if sentence.scope.kind == "label":
        return "trial" if statement.relation == "HAS_DOSE" and sentence.says("trial") else "label"
    if sentence.says("statistics") or (not advises and (sentence.says("trial") or in_report)):
        return "trial"
    if advises or sentence.scope.strength:
        return "recommendation"
    return "recommendation" if sentence.scope.kind == "recommendation" else "description"


def _grade(statement: Statement) -> str:
    sentence, text = statement.sentence, statement.sentence.text
    above = sentence.scope.grade
    found = word("grade").search(text.folded, statement.at[1]) or word("grade").search(text.folded)
    if not found or (found.start() < statement.at[0] and MARKS["treatment"] in sentence.skeleton[: found.start()]):
        return above  # a grade behind an earlier clause is that clause's
    if text.chinese and ";" in text.folded[statement.at[1] : found.start()]:
        return above
    own = grade_in(text, found.start())
    # A column may give the strength and its cell the evidence.
    return f"{above}, {own}" if above and above != own and sentence.schedule is not None else own


def _is_graded_against(statement: Statement, grade: str) -> bool:
    return statement.sentence.scope.third_class_denies and word("third_class").match(fold(grade)) is not None


def _strength(statement: Statement) -> str:
    sentence = statement.sentence
    found = list(word("strength").finditer(sentence.skeleton, *_clause(statement)))
    return sentence.written(found[-1]) if found else sentence.scope.strength


def _denial(statement: Statement) -> str:
    sentence = statement.sentence
    if statement.denial_is_the_cue:
        return ""
    start, end = _clause(statement)
    if statement.relation in TIMELESS:
        start = statement.at[0]  # "do not use drugs such as aspirin" leaves aspirin a drug
    elif statement.source.startswith("under-") or statement.source == MODEL:
        end = sentence.text.around(end - 1)[1]
    start = max(
        [start, *(found.end() for found in word("new_predicate").finditer(sentence.skeleton, start, statement.at[0]))]
    )
    for found in word("negation").finditer(sentence.skeleton, start, end):
        if not sentence.in_condition(found.span()) and not sentence.text.in_brackets(found.start()):
            return sentence.written(found)
    return sentence.scope.denial if statement.relation in BENEFITS else ""


def _is_asserted(statement: Statement, kind: str, denial: str) -> bool:
    sentence, relation = statement.sentence, statement.relation
    skeleton = sentence.skeleton
    start, end = _clause(statement)
    whole_clause = start, sentence.text.around(end - 1)[1]
    if statement.denial_is_the_cue and word("cue_denied").search(skeleton, *whole_clause):
        return False
    if statement.head.same_as(statement.tail) or (denial and statement.source == MODEL):
        return False
    for name in (statement.head, statement.tail):
        limits = (condition for condition in sentence.conditions if sentence.holds(name))
        supposed = any(c.at[0] <= start + 1 and end <= c.at[1] for c in limits)
        if supposed and relation not in ("CONTRAINDICATED_IN", "HAS_ADVERSE_EFFECT", "INTERACTS_WITH"):
            return False
    is_finding = relation in FINDINGS and sentence.holds(statement.tail)
    if is_finding and word_before("lacking", sentence.text.folded, sentence.list_start(statement.tail)):
        return False
    illness = sentence.holds(statement.tail) and sentence.in_condition(statement.tail.at)
    if relation == "HAS_ADVERSE_EFFECT" and is_guess(statement.source) and (illness or sentence.says("baseline")):
        return False
    if denial and relation in GRADED and word("partial_denial").search(skeleton, *whole_clause):
        return False
    if relation not in BENEFITS:
        if kind == "trial" and (sentence.says("statistics") or sentence.says("comparison")):
            return False
        return not sentence.finds("doubt", whole_clause)
    if sentence.holds(statement.head) and sentence.in_condition(statement.head.at) and not (denial and start):
        return False
    if sentence.holds(statement.head) and word_before("optional_partner", sentence.text.folded, statement.head.at[0]):
        return False
    if denial:
        advises = sentence.says("recommending") or denial == sentence.scope.denial
        return kind != "trial" and (advises or not sentence.says("doubt"))
    if sentence.finds("caution", whole_clause):
        return False
    if kind == "trial":
        return not any(map(sentence.says, ("no_benefit", "statistics", "comparison", "doubt", "negation", "design")))
    segment = sentence.text.around(statement.at[0], ";。")
    return not sentence.finds("doubt", segment) and not sentence.finds("withdrawn", (end, segment[1]))


def _of_tail(statement: Statement) -> Qualifiers:
    sentence, tail = statement.sentence, statement.tail
    if not sentence.holds(tail):
        return {}
    topic = sentence.scope.problem or sentence.scope.bystander
    if (
        statement.relation in BENEFITS
        and topic
        and tail.types[0] == "Symptom"
        and not (tail.core or tail).same_as(topic)
    ):
        return {"indication": topic.text}  # what eases one disease's cough is no cure for every cough
    if statement.relation == "CONTRAINDICATED_IN":
        severity = word("severity").match(fold(tail.text))
        return {"severity": tail.text[: severity.end()]} if severity else {}
    if statement.relation == "HAS_ADVERSE_EFFECT":
        text = sentence.text
        if sentence.says("partial_rate") and "%" in text.folded:
            return {}
        if share := word("percentage").match(text.folded, tail.at[1]):
            return {"incidence": text.written[share.start("share") : share.end("share")]}
        start = text.around(tail.at[0])[0] if text.chinese else statement.at[0]
        said = list(word("incidence").finditer(text.folded, start, tail.at[0]))
        return {"incidence": sentence.written(said[-1])} if said else {}
    if statement.relation == "INTERACTS_WITH":
        return {"mechanism": sentence.written(word("mechanism").search(sentence.text.folded, statement.at[0]))}
    return {}
