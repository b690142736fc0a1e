"""Statements that a sentence makes in so many words: the patterns of wording/cues.yaml."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import product

from builder.extract.prose.listing import listed_names
from builder.extract.prose.names import Name
from builder.extract.prose.phrases import Phrase, family_of
from builder.extract.prose.sentences import MARKS, PADDING, Sentence, Statement
from builder.extract.prose.topics import is_subject, is_vague
from builder.extract.prose.wording.loading import Cue, expand, types_of, word, word_before, wording
from kgqa.documents import Span
from kgqa.names import fold, language_of

_SLOT = re.compile(r"<(\.\.\.)?(head|tail)(\?|\.\.\.)?>")
_GAP = re.compile(r"(?<![\[\\])~(?![^\[]*\])")
_CLAUSE_START = r"(?<![^,;。:])"


def _phrase_pattern(types: Sequence[str]) -> str:
    marks = "".join(sorted({MARKS.get(family_of(node_type), "") for node_type in types}))
    return f"[{marks}]{PADDING}*+" if marks else "(?!)"


def _compiled(cue: Cue, pattern: str, chinese: bool) -> re.Pattern[str]:
    def slot(found: re.Match[str]) -> str:
        ends_here, side, suffix = found.groups()
        phrase = f"(?P<{side}>{_phrase_pattern(types_of(getattr(cue, side)))})"
        if ends_here:
            return f"{_CLAUSE_START}(?P<{side}_list>{'[^,;。:]' if chinese else '[^;:]'}{{2,100}}?)"
        if suffix == "..." and found.end() == len(pattern):
            return f"(?P<{side}_list>)"
        if suffix == "...":
            return f"(?P<{side}_list>[^;。]{{2,120}}?)"
        if suffix == "?":
            omitted = f"{_CLAUSE_START}{{connective}}?{{pronoun}}?" if chinese else r"\b{pronoun}|{no_subject}"
            return f"(?:{phrase}|(?P<{side}_omitted>{omitted}))"
        return phrase

    named = MARKS["treatment"] + MARKS["problem"]
    gap = f"(?:(?!{{linking}})[^,;。:{named}{PADDING}]{PADDING}*+){{0,{12 if chinese else 45}}}?"
    source = expand([_SLOT.sub(slot, _GAP.sub(gap, pattern))])
    for family in ("treatment", "problem"):
        source = source.replace(f"<{family}>", _phrase_pattern(types_of([family])))
    return re.compile(source)


@cache
def _patterns(chinese: bool) -> list[tuple[Cue, re.Pattern[str]]]:
    return [
        (cue, _compiled(cue, pattern, chinese))
        for cue in wording().cues
        for pattern in cue.patterns
        if (language_of(pattern) == "zh") == chinese
    ]


def cue_statements(sentence: Sentence) -> Iterator[Statement]:
    for cue, pattern in _patterns(sentence.text.chinese):
        if (cue.section and sentence.scope.section != cue.section) or sentence.in_role(*cue.not_in):
            continue
        for found in pattern.finditer(sentence.skeleton):
            at = found.end() - len(found[0].lstrip(",: ")), found.end()
            heads = _side(sentence, cue, found, "head")
            tails = _side(sentence, cue, found, "tail") if heads else []
            if cue.relation == "IS_A" and len(tails) > 1:
                # "A and B such as C" makes C a B only, and "C is A or B" makes it neither.
                tails = tails[-1:] if heads[0].at > tails[-1].at else []
            for head, tail in product(heads, tails):
                relation = relation_meant(sentence, cue.relation, at, head, tail)
                if relation and not (cue.not_the_topic and (tail.core or tail).same_as(sentence.scope.problem)):
                    yield Statement(
                        head, relation, tail, sentence, at, cue.name, denial_is_the_cue=cue.denial_is_the_cue
                    )


def relation_meant(sentence: Sentence, relation: str, at: Span, head: Name, tail: Name) -> str | None:
    """What is given to prevent does not treat; and what it prevents is the topic only under "Prevention"."""
    if relation != "TREATS":
        return relation
    of_topic = not sentence.holds(tail) or tail.same_as(sentence.scope.problem)
    if (sentence.scope.section == "prevention" and of_topic) or word("vaccine").search(fold(head.text)):
        return "PREVENTS"
    if sentence.holds(tail) and word("risk_after").match(sentence.text.folded, tail.at[1]):
        return "PREVENTS"
    start, end = sentence.text.around(at[0])[0], sentence.text.around(at[1] - 1)[1]
    if prevents := word("preventing").search(sentence.skeleton, start, end):
        meant = 0 <= tail.at[0] - prevents.end() <= 10 if sentence.holds(tail) else sentence.scope.bystander
        return "PREVENTS" if meant else None
    return relation


def _side(sentence: Sentence, cue: Cue, found: re.Match[str], side: str) -> list[Name]:
    types = types_of(getattr(cue, side))
    groups = found.groupdict()
    if cue.of_the_topic and side == "head":
        return fitting(sentence.scope.treatments, types)
    if groups.get(f"{side}_list") is not None:
        start, end = found.span(f"{side}_list")
        as_written = cue.relation == "CONTRAINDICATED_IN" and side == "tail"
        return listed_names(
            sentence,
            (start, end if end > start else len(sentence.text)),
            types,
            open_ended=cue.relation not in ("TREATS", "MONITORED_BY", "COMMON_IN", "SPREADS_TO", "RECOMMENDED_FOR"),
            as_written=as_written,
            bare=as_written and sentence.skeleton[start - 1 : start] == ":",
        )
    if groups.get(side):
        phrase = next(phrase for phrase in sentence.phrases if phrase.at[0] == found.start(side))
        if phrase.at[0] == found.start() and word_before("governing", sentence.skeleton, phrase.at[0]):
            return []
        return fitting(phrase.names, types)
    if cue.relation == "CONTRAINDICATED_IN" and side == "tail" and cue.head != ("Food",):
        return _patients(sentence, found.start())
    if cue.relation in ("TREATS", "PREVENTS") and side == "tail":
        return fitting(treated_problems(sentence, found.end()), types)
    opening = [p for p in sentence.phrases if p.family == "problem" and p.at[0] == 0 and p.at[1] < found.start()]
    if cue.relation == "CAUSES" and opening:
        return fitting(opening[0].names, types)
    if groups.get(f"{side}_omitted") is not None:
        position = found.end(f"{side}_omitted")
    else:
        position = found.start("tail_list" if groups.get("tail_list") is not None else 0)
    family = "treatment" if cue.relation == "EXACERBATES" and side == "head" else family_of(types[0])
    names = fitting(subject(sentence, position, family), types)
    if (
        groups.get(f"{side}_omitted") == ""
        and not sentence.text.chinese
        and not word("pronoun").match(sentence.skeleton)
    ):
        names = [name for name in names if sentence.holds(name)]  # "Serotonin does…, and induces…" has its own subject
    # A bare "leads to…" below a procedure's heading is seldom said of the procedure.
    return [
        n
        for n in names
        if cue.name != "drug-causes" or n.is_a("medicine") or sentence.holds(n) or not sentence.text.chinese
    ]


def _patients(sentence: Sentence, position: int) -> list[Name]:
    """In whom a bare "avoid X" forbids X: those whom the sentence, or else the heading, speaks of.
    Under a drug's own heading the topic is what it treats, not what forbids it."""
    start = sentence.text.around(position, ";。")[0]
    stated = [condition.at for condition in sentence.conditions if start <= condition.at[0] < position]
    if stated:
        people = [at for at in stated if word("person").search(sentence.text.folded, *at)] or stated
        return listed_names(sentence, people[-1], types_of(["patient"]), as_written=True, bare=True)
    scope = sentence.scope
    named_here = any(name.is_a("treatment") and not any(map(name.same_as, scope.treatments)) for name in sentence.names)
    patient = scope.patient or (scope.problem if named_here and scope.section == "treatment" else None)
    return fitting([patient], types_of(["patient"])) if patient and not sentence.conditions else []


def fitting(names: Sequence[Name], types: Sequence[str]) -> list[Name]:
    """The names that can be of one of `types`, each with that type alone."""
    return [
        replace(name, types=(next(node_type for node_type in name.types if node_type in types),))
        for name in names
        if name.fits(types)
    ]


def subject(sentence: Sentence, position: int, family: str) -> Sequence[Name]:
    """Who a clause with no subject of its own speaks of."""
    before = [phrase for phrase in sentence.phrases if phrase.at[1] <= position and is_subject(sentence, phrase)]
    before = [] if word("pronoun").match(sentence.skeleton) else before
    own = [phrase for phrase in before if phrase.family == family]
    if family == "problem":
        # Only what opens a clause: the other diseases and symptoms of a sentence are what it lists.
        own = [phrase for phrase in own if phrase.names[0].fits(["Disease", "Syndrome"])]
        own = [phrase for phrase in own if not word("is_an_instance").match(sentence.skeleton, phrase.at[1])]
        if later := [phrase for phrase in own if _takes_over(sentence, phrase)]:
            return later[-1].names
        own = [phrase for phrase in own if phrase.at[0] <= 4]
    if free := [phrase for phrase in own if not sentence.in_condition(phrase.at)] or own:
        return free[-1 if sentence.text.chinese else 0].names
    scope = sentence.scope
    if family == "treatment":
        other_subject = before and before[0].at[0] == 0 and not sentence.in_condition(before[0].at)
        return (
            () if other_subject and word("own_subject").match(sentence.skeleton, before[0].at[1]) else scope.treatments
        )
    topic = scope.syndrome or scope.problem
    return [topic] if topic and family == "problem" else []


def _takes_over(sentence: Sentence, phrase: Phrase) -> bool:
    """ "A可出现…，B患者常伴有…" speaks of two diseases in turn."""
    start = phrase.at[0]
    opens = start > 0 and sentence.text.around(start)[0] == start
    return opens and word("shows").match(sentence.skeleton, phrase.at[1]) is not None


def treated_problems(sentence: Sentence, position: int) -> Sequence[Name]:
    """What a recommendation is for. In "patients with gout should take…" gout may be only the patient's other illness,
    so the topic comes first, unless the sentence names its own disease as its subject."""
    text, topic = sentence.text, sentence.scope.syndrome or sentence.scope.problem
    start, end = text.around(position - 1, ";。")
    reach = text.around(position - 1)[1] if text.chinese else end
    problems = [p for p in sentence.phrases if p.family == "problem" and start <= p.at[0] < reach]
    if not problems and start:
        problems = [p for p in sentence.phrases if p.family == "problem" and p.at[0] < text.around(0)[1]]
    problems = [p for p in problems if not word_before("not_treated", sentence.skeleton, p.at[0])]
    problems = [p for p in problems if not (text.chinese and word("foreign_word").fullmatch(p.names[0].text))]
    problems = [p for p in problems if not word("listed_with_treatment").match(sentence.skeleton, p.at[1])]
    problems = [p for p in problems if not (topic and is_vague(p.names[0]))]
    problems = [p for p in problems if not (p.names[0].core or p.names[0]).same_as(sentence.scope.bystander)]
    if named := [name for p in problems for name in p.names if (name.core or name).same_as(topic)]:
        return named[-1:]
    for phrase in reversed(problems):
        of_patient = sentence.in_condition(phrase.at) and topic and not phrase.names[0].fits(["Symptom"])
        related = topic and any(fold(topic.text) in fold(n.text) or n.is_kind_of(topic) for n in phrase.names)
        stands_first = phrase.at[0] < position or word_before("purpose", sentence.skeleton, phrase.at[0])
        if related or not topic or (stands_first and not of_patient):
            return phrase.names
    return [topic] if topic else []
