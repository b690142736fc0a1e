"""Which of the limits in and above a sentence bear on one of its statements."""

from collections.abc import Iterator
from dataclasses import replace

from builder.extract.prose.conditions import Condition
from builder.extract.prose.names import Name
from builder.extract.prose.sentences import BENEFITS, MARKS, Sentence, Statement
from builder.extract.prose.text import overlap
from builder.extract.prose.topics import is_vague
from builder.extract.prose.wording.loading import word, word_before
from kgqa.lexicon.lexicon import default_lexicon
from kgqa.names import fold

# These hold whichever patients the heading above is about.
OF_THE_DRUG = ("HAS_ADVERSE_EFFECT", "INTERACTS_WITH", "CONTRAINDICATED_IN")
LONGEST_LIST_CONDITION = 400


def with_plain_disease(statement: Statement) -> Iterator[tuple[Statement, str]]:
    """What treats "advanced gout" is a fact about gout, on a condition. Each reading comes with that condition."""
    side = "tail" if statement.relation in BENEFITS else "head"
    name: Name = getattr(statement, side)
    core, topic = name.core, statement.sentence.scope.problem
    if topic and side == "tail" and name.is_kind_of(topic) and not (core and core.same_as(topic)):
        yield from ((statement, ""), (replace(statement, tail=replace(topic, types=name.types)), name.text))
        return
    if not core or not name.is_a("problem") or statement.relation in ("IS_A", "CAUSES", "RISK_FACTOR_FOR"):
        yield statement, ""
        return
    narrowing = fold(name.text).replace(fold(core.text), "").strip()
    same_disease = core.same_as(topic) or word("degree").fullmatch(narrowing)
    if not same_disease:
        yield statement, ""
    unlisted = side == "tail" and not default_lexicon().lookup(name.text)
    if same_disease or (unlisted and not is_vague(core)):
        yield replace(statement, **{side: replace(core, types=name.types)}), name.text  # type: ignore[arg-type]


def limits_of(statement: Statement) -> Iterator[str]:
    sentence, scope = statement.sentence, statement.sentence.scope
    own = [condition.text for condition in _applying(statement)]
    own_matter = own or (statement.relation in BENEFITS and sentence.holds(statement.tail))
    carried = scope.carried if not own_matter and statement.relation in (*BENEFITS, "HAS_SYMPTOM") else ()
    inherited = scope.conditions if statement.relation not in OF_THE_DRUG or scope.lead_in is not None else ()
    for condition in (*inherited, *carried, *own):
        idle = statement.relation == "HAS_ADVERSE_EFFECT" and not word("harm_limit").search(fold(condition))
        if not idle and not _only_names(condition, statement):
            yield condition
    if statement.relation in ("CONTRAINDICATED_IN", *BENEFITS) and sentence.schedule is None:
        yield statement.head.form
    if statement.relation in (*BENEFITS, "HAS_SYMPTOM", "HAS_COMPLICATION"):
        yield from _loose_limits(statement)
    if sentence.sequel and sentence.title and sentence.quoted and statement.relation in BENEFITS:
        first = Sentence(next(sentence.sequel.sentences()), scope, sentence.glossary)
        limits = first.conditions if first.says("indicated") else ()
        yield from (condition.text for condition in limits if not _only_names(condition.text, statement))
    elif sentence.sequel and own and word("open_condition").search(sentence.text.folded):
        yield " ".join(sentence.sequel.written.split())[:LONGEST_LIST_CONDITION]


def _applying(statement: Statement) -> list[Condition]:
    """The conditions of the sentence that bear on this statement and not on another clause."""
    sentence, text = statement.sentence, statement.sentence.text
    start, end = text.around(statement.at[0], ";。")
    conditions = [condition for condition in sentence.conditions if not _in_other_aside(condition, statement)]
    if statement.relation in ("CONTRAINDICATED_IN", "COMMON_IN", "RISK_FACTOR_FOR"):
        start, end = text.around(statement.at[0]) if text.chinese else (start, end)
        named = [name.at for name in (statement.head, statement.tail) if sentence.holds(name)]
        taken = [*named, statement.at]
        return [c for c in conditions if start <= c.at[0] < end and not any(overlap(c.at, at) for at in taken)]
    here = [condition for condition in conditions if start <= condition.at[0] < end]
    if not text.chinese:
        if other := word("other_predicate").search(text.folded, statement.at[1], end):
            here = [condition for condition in here if condition.at[0] < other.start()]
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


def _in_other_aside(condition: Condition, statement: Statement) -> bool:
    """In "A (B if A is not tolerated)" the condition is B's alone."""
    sentence = statement.sentence
    for start, end in sentence.text.brackets:
        if start < condition.at[0] < end and not start < statement.head.at[0] < end:
            return any(name.is_a("treatment") and start < name.at[0] < end for name in sentence.names)
    return False


def _opens(sentence: Sentence, condition: Condition) -> bool:
    """A clause of its own at the start of the sentence bears on all of it."""
    return condition.at[0] <= 4 and sentence.text.folded[condition.at[1] : condition.at[1] + 1] in ",:"


def rest_of_denial(statement: Statement) -> str:
    """ "Do not give X by nebuliser" denies one way of giving X, so the rest of the clause is its condition."""
    sentence = statement.sentence
    start = max([statement.at[1], *(p.at[1] for p in sentence.phrases if overlap(p.at, statement.at))])
    end = min([sentence.text.around(start - 1)[1], *(at for at, _ in sentence.text.brackets if at >= start)])
    rest = sentence.text.written[start:end].strip(" .")
    taken = sentence.in_condition((start, end))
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
    return bool(word("empty_condition").fullmatch(rest) or word("idle_condition").fullmatch(rest))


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
            yield sentence.written(found)
    head, tail = statement.head, statement.tail
    if statement.relation in BENEFITS and sentence.holds(head):
        yield sentence.written(word("partner_after").match(text.folded, head.at[1]))
    if statement.relation in BENEFITS and sentence.holds(tail):
        yield sentence.written(word("narrowing_after").match(text.folded, tail.at[1]))
        if not sentence.in_condition(tail.at):
            yield sentence.written(word_before("narrowing_before", text.folded, tail.at[0]))
