"""Keeps a known name from standing in for a longer, unknown one: "diabetes" for "diabetes insipidus"."""

import re
from collections.abc import Sequence
from dataclasses import replace

from kgqa.lexicon.lexicon import default_lexicon
from kgqa.link.mentions import Mention
from kgqa.names import fold
from kgqa.parse.tokens import Token
from kgqa.parse.wording import words
from kgqa.schema import Language

# Chinese has no spaces, so a longer run of unread characters beside a name is more likely talk than part of it.
LONGEST_PREFIX = 2
LONGEST_SUFFIX = 1
LONGEST_UNKNOWN_NAME = 12
NAMING_PREFIX = re.compile(r".*(?:[性型源非假类样状亚管脉]|[a-z0-9])")
# These add nothing: 高血压病, 颅骨缺损综合征, "Parkinson disease".
IDLE_SUFFIX = re.compile(r"[病症证]|综合[征症]|disease|syndrome")


def with_unknown_names(tokens: Sequence[Token], text: str, language: Language) -> list[Token]:
    """Unread words that are, or lengthen, a name become a name that the graph lacks."""
    result: list[Token] = []
    for token in tokens:
        while result and _touch(result[-1], token, text) and (joined := _compound(result[-1], token, text, language)):
            result.pop()
            token = joined
        result.append(token)
    return [_named_by_ending(token, language) for token in result]


def _touch(left: Token, right: Token, text: str) -> bool:
    between = text[left.end : right.start]
    latin = left.text[-1].isascii() and right.text[0].isascii()
    return not between or (latin and between in (" ", "-") and not fold(left.text).endswith("'s"))


def _compound(left: Token, right: Token, text: str, language: Language) -> Token | None:
    written = text[left.start : right.end]
    first, second = (token.mention if token.kind == "name" else None for token in (left, right))
    types: frozenset[str] | None = None
    if right.kind == "unread" and right.text == "性" and left.kind not in ("stop", "comma"):
        return Token("unread", written, left.start, right.end, clause=left.clause, sentence=left.sentence)  # 药物性
    if first and not first.concepts and right.text == "证":
        types = frozenset({"Syndrome"})
    elif first and right.kind in ("unread", "target") and IDLE_SUFFIX.fullmatch(fold(right.text)):
        return replace(left, text=written, end=right.end) if "problem" in first.families else None
    elif first and second:
        site = second.types == {"Anatomy"} and len(right.text) == 1 and "Disease" in first.types and not first.symptom
        types = first.types if site else second.types if _is_one_name(first, second, language) else None
    elif first and re.fullmatch(words().heads, fold(right.text)):
        types = frozenset({"Drug", "Factor"})
    elif first and right.kind == "unread":
        ending = _type_by_ending(right.text, language)
        short = len(right.text) <= LONGEST_SUFFIX and not _is_complaint(first)
        if language == "en" or ending or short or "problem" not in first.families:
            types = frozenset({ending}) if ending else first.types
    elif second and left.kind == "unread":
        named = (len(left.text) <= LONGEST_PREFIX and not _is_complaint(second)) or NAMING_PREFIX.fullmatch(
            fold(left.text)
        )
        if language == "en" or named or "problem" not in second.families:
            types = second.types
    elif left.kind == "unread" and right.kind in ("target", "form") and (ending := _type_by_ending(written, language)):
        types = frozenset({ending})
    if types is None:
        return None
    symptom = second.symptom if second else bool(first and first.symptom and types == first.types)
    inside = [mention for mention in (first, second) if mention]
    parts = tuple(part for mention in inside for part in ((mention,) if mention.concepts else mention.parts))
    return replace(
        left, kind="name", text=written, end=right.end, mention=Mention(written, types, symptom=symptom, parts=parts)
    )


def _is_one_name(first: Mention, second: Mention, language: Language) -> bool:
    """柴胡桂枝汤, 肺动脉高血压, "alcohol hepatitis" and "flu vaccine" are; 感冒咳嗽 is two things."""
    if first.is_same(second):
        return False
    if re.fullmatch(words().heads, fold(second.written)):
        return True
    if "Syndrome" in second.types:
        return False
    if "Formula" in second.types:
        return bool(first.types & {"Herb", "Formula"})
    if "problem" not in second.families:
        return False
    if (
        first.types <= {"Anatomy"}
        or first.written.endswith("性")
        or (language == "en" and first.types <= {"Factor", "Food"})
    ):
        return True
    return "Disease" in first.types and not first.symptom and not (second.concepts or second.symptom)


def _is_complaint(mention: Mention) -> bool:
    """Patients run their symptoms together (便稀腹痛), and a word beside one does not make it another."""
    return {entry.type for entry in default_lexicon().lookup(mention.written)} == {"Symptom"}


def _type_by_ending(written: str, language: Language) -> str | None:
    for node_type, endings in words().endings.items():
        if re.search(f"{getattr(endings, language)}$", fold(written)):
            return node_type
    return None


def _named_by_ending(token: Token, language: Language) -> Token:
    if token.kind != "unread" or len(token.text) < 2 or (language == "zh" and len(token.text) > LONGEST_UNKNOWN_NAME):
        return token
    if ending := _type_by_ending(token.text, language):
        return replace(token, kind="name", mention=Mention(token.text, frozenset({ending})))
    return token
