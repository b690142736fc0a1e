"""Signs that a question may mean something other than its reading. No answer is better than the wrong one."""

import re
from collections.abc import Collection

from kgqa.names import fold
from kgqa.parse.binding import Bound
from kgqa.parse.sentence import ASKING, NEGATIONS, WH, Sentence

COUNTING = re.compile("最多|the most|number of")
PURPOSE = re.compile("才?(?:能够?|可以)|来")
UNHELPED = re.compile("[不没无].?[好效用愈]")
NOT = re.compile("[不无没]")


def may_be_about_unread_words(sentence: Sentence, main: Bound) -> bool:
    """An unknown drug in "does zorblax treat gout" must not leave "what treats gout"."""
    if main.partner or not main.anchors:
        return False
    clause = sentence.clause(main.index)
    unread = [at for at in clause if sentence.tokens[at].kind == "unread"]
    if _may_be_turned_round(sentence, main, unread):
        return True
    # "What causes clubbing in a man with cough" is not about the cough.
    if sentence.language == "en" and any(main.index < at < main.anchors.first for at in unread):
        return True
    if sentence.seeks(main.index):
        # "Why does zorblax cause nausea", "how does zorblax treat gout".
        subject = sentence.neighbour(main.index, -1)
        if subject is None or subject not in unread or sentence.beside(subject, -1, frozenset()) == "which":
            return False
        return not main.is_noun and main.target_at is None and main.anchors.first > main.index
    open_ended = not main.is_noun and main.target_at is None
    if not sentence.has(main.index, "whether"):
        return bool(unread) and open_ended
    others = (names for names in sentence.names if names.first in clause and names.first != main.anchors.first)
    return bool(unread) or (open_ended and any(names.role == "free" and not names.is_group for names in others))


def has_stray_negation(sentence: Sentence, main: Bound, used: Collection[int]) -> bool:
    """哪些药治疗痛风没有效果 does not ask what treats gout. The 不 of 咳不出痰 belongs to the words after it."""
    if main.topic.warns and not main.turned:
        return False
    clause = sentence.clause(main.index)
    asked_at = max((at for at in clause if sentence.tokens[at].kind in WH), default=len(sentence.tokens))
    for at in clause:
        token = sentence.tokens[at]
        if token.kind == "complaint" and NOT.search(token.text) and at > max(asked_at, main.index):
            return True
        if token.kind not in NEGATIONS or at in used:
            continue
        following = sentence.beside(at, 1, frozenset({"filler", "whether"}))
        if following not in ("unread", "complaint", "talk", "name", "patient", "severity", "modifier"):
            if at > min(asked_at, main.index) or following in ("cue", *NEGATIONS):
                return True
        elif following == "unread" and at < main.index < asked_at and sentence.beside(at, -1) != "unread":
            return True  # 胃溃疡不主张用什么药
    return False


def tells_of_failed_treatment(sentence: Sentence) -> bool:
    """咳嗽半个月，吃药不见好 has no question word, and wants to know what else to do."""
    asks = any(token.kind in ASKING for token in sentence.tokens)
    return not asks and any(token.kind == "complaint" and UNHELPED.search(token.text) for token in sentence.tokens)


def has_stray_superlative(sentence: Sentence, main: Bound) -> bool:
    """ "Which diseases share the most symptoms with asthma" is more than a list of those with asthma."""
    tokens = (sentence.tokens[at] for at in sentence.clause(main.index))
    return any(token.kind == "most" and COUNTING.search(fold(token.text)) for token in tokens)


def _may_be_turned_round(sentence: Sentence, main: Bound, unread: list[int]) -> bool:
    assert main.anchors
    clause = sentence.clause(main.index)
    if main.form == "weak" and sentence.tokens[main.index].cues:
        # 吃什么药会出事, but not 吃什么药能断根
        for at in (at for at in clause if at > main.index and at != main.negation_at):
            kind, purpose = sentence.tokens[at].kind, PURPOSE.fullmatch(sentence.tokens[at - 1].text)
            if kind in NEGATIONS or (kind in ("unread", "complaint") and not purpose):
                return True
    if not main.topic.offers:
        return False
    # "Which drugs struggle to treat gout"; and in 哮喘患者长疖吃什么药 the asthma is not what is to be treated.
    if sentence.language == "en" and main.target_at is not None and main.target_at < main.index:
        return any(main.target_at < at < main.index for at in unread) and bool(sentence.tokens[main.index].cues)
    return main.anchors.role == "condition" and any(main.anchors.last < at < main.index for at in unread)
