"""Makes a Claim of a Statement: reads negation and doubt, and gathers every qualifier."""

import re
from collections.abc import Iterator
from dataclasses import replace

from builder.extract.prose.conditions import Condition, condition_fields
from builder.extract.prose.names import Name
from builder.extract.prose.sentences import MARKS, Sentence, Statement
from builder.extract.prose.text import overlap
from builder.extract.prose.topics import grade_in
from builder.extract.prose.wording.loading import word, word_before
from kgqa.claims import Qualifiers
from kgqa.documents import Span
from kgqa.names import fold

BENEFITS = ("TREATS", "PREVENTS")
# How far these can be trusted depends on who says so: a label, a guideline, a trial.
KINDED = (*BENEFITS, "HAS_DOSE", "CONTRAINDICATED_IN", "HAS_WARNING", "INTERACTS_WITH", "COMBINES_WITH", "MONITORED_BY")
TIMELESS = ("IS_A", "SAME_AS", "TARGETS", "DIFFERENTIAL_OF", "CONTAINS")
LONGEST_LIST_CONDITION = 400


def qualified(statement: Statement) -> tuple[Statement, bool] | None:
    """The statement with its qualifiers, and whether it is negated. None where the sentence does not assert it."""
    sentence, relation = statement.sentence, statement.relation
    kind = _kind(statement)
    qualifiers = {"kind": kind} if relation in KINDED or (kind == "trial" and relation not in TIMELESS) else {}
    if relation in KINDED or relation == "DIAGNOSED_BY":
        qualifiers["grade"] = _grade(statement)
    if statement.final:
        in_trial = kind == "trial" and relation in KINDED
        return None if in_trial else (replace(statement, qualifiers=qualifiers | statement.qualifiers), False)
    denial = _denial(statement)
    if not _is_asserted(statement, kind, denial):
        return None
    statement, narrowing = _with_plain_disease(statement)
    if denial and relation in BENEFITS:
        narrowing.append(_rest_of_denial(statement))
    if relation not in TIMELESS:
        qualifiers |= condition_fields([*_conditions(statement), *narrowing])
    if relation in KINDED or relation == "DIAGNOSED_BY":
        qualifiers["strength"] = denial or _strength(statement)
    start, end = _clause(statement)
    if not statement.denial_is_the_cue:
        qualifiers["certainty"] = _written(sentence, word("possible").search(sentence.skeleton, start, end))
    qualifiers |= _of_tail(statement)
    return replace(statement, qualifiers=qualifiers | statement.qualifiers), bool(denial)


def _written(sentence: Sentence, found: re.Match[str] | None) -> str:
    return sentence.text.written[found.start() : found.end()].strip() if found else ""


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
    text = statement.sentence.text
    found = word("grade").search(text.folded, statement.at[1]) or word("grade").search(text.folded)
    if found and found.start() < statement.at[0] and found.start() > text.around(0)[1]:
        return statement.sentence.scope.grade  # it grades an earlier clause
    if found and text.chinese and ";" in text.folded[statement.at[1] : found.start()]:
        return statement.sentence.scope.grade
    return grade_in(text, found.start()) if found else statement.sentence.scope.grade


def _strength(statement: Statement) -> str:
    sentence = statement.sentence
    found = list(word("strength").finditer(sentence.skeleton, *_clause(statement)))
    return _written(sentence, found[-1]) if found else sentence.scope.strength


def _denial(statement: Statement) -> str:
    sentence = statement.sentence
    if statement.denial_is_the_cue:
        return ""
    start, end = _clause(statement)
    if statement.source.startswith("under-") or statement.source == "model":
        end = sentence.text.around(end - 1)[1]
    start = max(
        [start, *(found.end() for found in word("new_predicate").finditer(sentence.skeleton, start, statement.at[0]))]
    )
    for found in word("negation").finditer(sentence.skeleton, start, end):
        limited = any(overlap(found.span(), condition.at) for condition in sentence.conditions)
        if not limited and not sentence.text.in_brackets(found.start()):
            return _written(sentence, found)
    return sentence.scope.denial if statement.relation in BENEFITS else ""


def _is_asserted(statement: Statement, kind: str, denial: str) -> bool:
    sentence, relation = statement.sentence, statement.relation
    skeleton = sentence.skeleton
    start, end = _clause(statement)
    whole_clause = start, sentence.text.around(end - 1)[1]
    if statement.denial_is_the_cue and word("cue_denied").search(skeleton, *whole_clause):
        return False
    if statement.head.same_as(statement.tail):
        return False
    for name in (statement.head, statement.tail):
        limits = (condition for condition in sentence.conditions if sentence.holds(name))
        supposed = any(c.at[0] <= start + 1 and end <= c.at[1] for c in limits)
        if supposed and relation not in ("CONTRAINDICATED_IN", "HAS_ADVERSE_EFFECT", "INTERACTS_WITH"):
            return False
    if relation not in BENEFITS:
        if kind == "trial" and (sentence.says("statistics") or sentence.says("comparison")):
            return False
        return not word("doubt").search(skeleton, *whole_clause)
    if sentence.holds(statement.head) and any(overlap(statement.head.at, c.at) for c in sentence.conditions):
        return False
    if denial:
        partly = word("partial_denial").search(skeleton, *whole_clause)
        return kind != "trial" and not partly and (kind == "recommendation" or not sentence.says("doubt"))
    if kind == "trial":
        return not any(map(sentence.says, ("no_benefit", "statistics", "comparison", "doubt", "negation", "design")))
    segment = sentence.text.around(statement.at[0], ";。")
    return not word("doubt").search(skeleton, *segment) and not word("withdrawn").search(skeleton, end, segment[1])


def _with_plain_disease(statement: Statement) -> tuple[Statement, list[str]]:
    """What treats "advanced gout" is a fact about gout, on a condition."""
    side = "tail" if statement.relation in BENEFITS else "head"
    name: Name = getattr(statement, side)
    if name.core and name.is_a("problem") and statement.relation not in ("IS_A", "CAUSES", "RISK_FACTOR_FOR"):
        narrowing = fold(name.text).replace(fold(name.core.text), "").strip()
        if name.core.same_as(statement.sentence.scope.problem) or word("degree").fullmatch(narrowing):
            plain = replace(name.core, types=name.types)
            return replace(statement, **{side: plain}), [name.text]  # type: ignore[arg-type]
    return statement, []


def _conditions(statement: Statement) -> Iterator[str]:
    sentence, scope = statement.sentence, statement.sentence.scope
    own = [condition.text for condition in _applying(statement)]
    own_matter = own or (statement.relation in BENEFITS and sentence.holds(statement.tail))
    carried = scope.carried if not own_matter and statement.relation in (*BENEFITS, "HAS_SYMPTOM") else ()
    for condition in (*scope.conditions, *carried, *own):
        if not _only_names(condition, statement):
            yield condition
    if statement.relation in BENEFITS or statement.relation == "HAS_SYMPTOM":
        yield from _loose_limits(statement)
    if sentence.sequel and sentence.title and sentence.quoted and statement.relation in BENEFITS:
        first = Sentence(next(sentence.sequel.sentences()), scope, sentence.glossary)
        yield from (condition.text for condition in first.conditions if not _only_names(condition.text, statement))
    elif sentence.sequel and own and word("open_condition").search(sentence.text.folded):
        yield " ".join(sentence.sequel.written.split())[:LONGEST_LIST_CONDITION]


def _applying(statement: Statement) -> list[Condition]:
    """The conditions of the sentence that bear on this statement and not on another clause."""
    sentence, text = statement.sentence, statement.sentence.text
    start, end = text.around(statement.at[0], ";。")
    conditions = list(sentence.conditions)
    if statement.relation in ("CONTRAINDICATED_IN", "COMMON_IN", "RISK_FACTOR_FOR"):
        start, end = text.around(statement.at[0]) if text.chinese else (start, end)
        named = [name.at for name in (statement.head, statement.tail) if sentence.holds(name)]
        taken = [*named, statement.at]
        return [c for c in conditions if start <= c.at[0] < end and not any(overlap(c.at, at) for at in taken)]
    here = [condition for condition in conditions if start <= condition.at[0] < end]
    if not text.chinese:
        return here or [condition for condition in conditions if condition.at[0] <= 4]
    listed = statement.tail.at[1] if sentence.holds(statement.tail) else 0
    clause_end = text.around(max(statement.at[1], listed) - 1)[1]
    later = [c for c in here if c.at[0] >= clause_end and word("restricting").search(text.folded, clause_end, c.at[1])]
    earlier = [c for c in here if c.at[0] < clause_end] or [c for c in conditions if _opens(sentence, c)]
    kept = earlier[-1:]
    for condition in reversed(earlier[:-1]):
        acted_on = any(mark in sentence.skeleton[condition.at[1] : kept[0].at[0]] for mark in MARKS.values())
        of_people = any(word("person").search(text.folded, *other.at) for other in kept)
        stands_alone = _opens(sentence, condition)
        if not (acted_on and of_people) or (stands_alone and not word("contrast").search(text.folded, condition.at[1])):
            kept.insert(0, condition)
    return kept + later


def _opens(sentence: Sentence, condition: Condition) -> bool:
    """A clause of its own at the start of the sentence bears on all of it."""
    return condition.at[0] <= 4 and sentence.text.folded[condition.at[1] : condition.at[1] + 1] in ",:"


def _rest_of_denial(statement: Statement) -> str:
    """ "Do not give X by nebuliser" denies one way of giving X, so the rest of the clause is its condition."""
    sentence = statement.sentence
    start = max([statement.at[1], *(p.at[1] for p in sentence.phrases if overlap(p.at, statement.at))])
    end = min([sentence.text.around(start - 1)[1], *(at for at, _ in sentence.text.brackets if at >= start)])
    rest = sentence.text.written[start:end].strip(" .")
    taken = any(overlap((start, end), condition.at) for condition in sentence.conditions)
    idle = word("idle_after_denial").fullmatch(fold(rest).replace(fold(statement.tail.text), ""))
    return "" if taken or idle else rest


def _only_names(condition: str, statement: Statement) -> bool:
    """ "Patients with gout" adds nothing to a fact about gout."""
    rest = fold(condition)
    names = (statement.head, statement.tail)
    for name in (*names, *(other for other in statement.sentence.names if any(map(other.same_as, names)))):
        rest = rest.replace(fold(name.text), "")
    if statement.relation not in BENEFITS and word("on_the_drug").fullmatch(fold(condition)):
        return True
    return word("empty_condition").fullmatch(rest) is not None


def _loose_limits(statement: Statement) -> Iterator[str]:
    """A stage, line or marker that stands outside any "for patients with…", and words that narrow the tail."""
    sentence, text = statement.sentence, statement.sentence.text
    start, end = text.around(statement.at[0], ";。")
    if text.chinese:
        end = text.around(statement.at[1] - 1)[1]
        earlier = sentence.skeleton.rfind(MARKS["treatment"], start, text.around(statement.at[0])[0])
        start = text.around(earlier)[1] if earlier >= 0 else start
    taken = [name.at for name in (statement.head, statement.tail) if sentence.holds(name)]
    taken += [condition.at for condition in sentence.conditions] + text.brackets
    for found in word("loose_limit").finditer(text.folded, start, end):
        if not any(overlap(found.span(), at) for at in taken):
            yield _written(sentence, found)
    tail = statement.tail
    if statement.relation in BENEFITS and sentence.holds(tail):
        yield _written(sentence, word("narrowing_after").match(text.folded, tail.at[1]))
        if not any(overlap(tail.at, condition.at) for condition in sentence.conditions):
            yield _written(sentence, word_before("narrowing_before", text.folded, tail.at[0]))


def _of_tail(statement: Statement) -> Qualifiers:
    sentence, tail = statement.sentence, statement.tail
    if not sentence.holds(tail):
        return {}
    if statement.relation == "CONTRAINDICATED_IN":
        severity = word("severity").match(fold(tail.text))
        return {"severity": tail.text[: severity.end()]} if severity else {}
    if statement.relation == "HAS_ADVERSE_EFFECT":
        text = sentence.text
        if share := word("percentage").match(text.folded, tail.at[1]):
            return {"incidence": text.written[share.start("share") : share.end("share")]}
        start = text.around(tail.at[0])[0] if text.chinese else 0
        said = list(word("incidence").finditer(text.folded, start, tail.at[0]))
        return {"incidence": _written(sentence, said[-1])} if said else {}
    if statement.relation == "INTERACTS_WITH":
        return {"mechanism": _written(sentence, word("mechanism").search(sentence.text.folded, statement.at[0]))}
    return {}
