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
from builder.extract.prose.text import overlap
from builder.extract.prose.topics import is_subject
from builder.extract.prose.wording.loading import Cue, expand, types_of, word, word_before, wording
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
    gap = f"(?:[^,;。:{named}{PADDING}]{PADDING}*+){{0,{12 if chinese else 45}}}?"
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
        if (cue.section and not sentence.in_role(cue.section)) or sentence.in_role(*cue.not_in):
            continue
        for found in pattern.finditer(sentence.skeleton):
            heads = _side(sentence, cue, found, "head")
            tails = _side(sentence, cue, found, "tail") if heads else []
            for head, tail in product(heads, tails):
                if relation := _relation(sentence, cue, found, head, tail):
                    denial = cue.denial_is_the_cue
                    source = _source(sentence, cue, tail)
                    yield Statement(head, relation, tail, sentence, found.span(), source, denial_is_the_cue=denial)


def _source(sentence: Sentence, cue: Cue, tail: Name) -> str:
    """Tells the verifier when a recommendation may well be for something other than the topic."""
    if cue.name != "recommended" or sentence.holds(tail):
        return cue.name
    free = [p for p in sentence.phrases if p.family == "problem" and not _in_condition(sentence, p)]
    if any(not name.same_as(tail) for phrase in free for name in phrase.names):
        return f"{cue.name}-beside-another-problem"
    return f"{cue.name}-for-topic" if sentence.in_role("treatment", "prevention") else f"{cue.name}-elsewhere"


def _relation(sentence: Sentence, cue: Cue, found: re.Match[str], head: Name, tail: Name) -> str | None:
    """What is given to prevent does not treat; and what it prevents is the topic only under "Prevention"."""
    if cue.relation != "TREATS":
        return cue.relation
    if sentence.in_role("prevention") or word("vaccine").search(fold(head.text)):
        return "PREVENTS"
    start, end = sentence.text.around(found.start())[0], sentence.text.around(found.end() - 1)[1]
    if prevents := word("preventing").search(sentence.skeleton, start, end):
        return "PREVENTS" if sentence.holds(tail) and 0 <= tail.at[0] - prevents.end() <= 10 else None
    return cue.relation


def _side(sentence: Sentence, cue: Cue, found: re.Match[str], side: str) -> list[Name]:
    types = types_of(getattr(cue, side))
    groups = found.groupdict()
    if groups.get(f"{side}_list") is not None:
        start, end = found.span(f"{side}_list")
        return listed_names(
            sentence,
            (start, end if end > start else len(sentence.text)),
            types,
            open_ended=cue.relation not in ("TREATS", "MONITORED_BY", "COMMON_IN", "SPREADS_TO"),
            as_written=cue.relation == "CONTRAINDICATED_IN",
        )
    if groups.get(side):
        phrase = next(phrase for phrase in sentence.phrases if phrase.at[0] == found.start(side))
        if phrase.at[0] == found.start() and word_before("governing", sentence.skeleton, phrase.at[0]):
            return []
        return fitting(phrase.names, types)
    if cue.relation in ("TREATS", "PREVENTS") and side == "tail":
        return fitting(treated_problems(sentence, found.end()), types)
    position = found.end(f"{side}_omitted") if groups.get(f"{side}_omitted") is not None else found.start()
    family = "treatment" if cue.relation == "EXACERBATES" else family_of(types[0])
    return fitting(subject(sentence, position, family), types)


def fitting(names: Sequence[Name], types: Sequence[str]) -> list[Name]:
    """The names that can be of one of `types`, each with that type alone."""
    return [
        replace(name, types=(next(node_type for node_type in name.types if node_type in types),))
        for name in names
        if name.fits(types)
    ]


def _in_condition(sentence: Sentence, phrase: Phrase) -> bool:
    return any(overlap(phrase.at, condition.at) for condition in sentence.conditions)


def subject(sentence: Sentence, position: int, family: str) -> Sequence[Name]:
    """Who a clause with no subject of its own speaks of."""
    before = [phrase for phrase in sentence.phrases if phrase.at[1] <= position and is_subject(sentence, phrase)]
    own = [phrase for phrase in before if phrase.family == family]
    if family == "problem":
        # Only what opens a clause: the other diseases and symptoms of a sentence are what it lists.
        own = [phrase for phrase in own if phrase.names[0].fits(["Disease", "Syndrome"]) and phrase.at[0] <= 4]
        own = [phrase for phrase in own if not word("is_an_instance").match(sentence.skeleton, phrase.at[1])]
    if free := [phrase for phrase in own if not _in_condition(sentence, phrase)] or own:
        return free[-1 if sentence.text.chinese else 0].names
    scope = sentence.scope
    if family == "treatment":
        other_subject = before and before[0].at[0] == 0 and not _in_condition(sentence, before[0])
        return (
            () if other_subject and word("own_subject").match(sentence.skeleton, before[0].at[1]) else scope.treatments
        )
    topic = scope.syndrome or scope.problem
    return [topic] if topic and family == "problem" else []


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
    if named := [name for p in problems for name in p.names if (name.core or name).same_as(topic)]:
        return named[-1:]
    for phrase in reversed(problems):
        of_patient = _in_condition(sentence, phrase) and topic and not phrase.names[0].fits(["Symptom"])
        related = topic and any(topic.text.lower() in name.text.lower() for name in phrase.names)
        stands_first = phrase.at[0] < position or word_before("purpose", sentence.skeleton, phrase.at[0])
        if related or not topic or (stands_first and not of_patient):
            return phrase.names
    return [topic] if topic else []
