"""Near spellings. Many different drugs and diseases are one letter apart, so most are only offered."""

from typing import NamedTuple

from kgqa.link.linker import Linker
from kgqa.names import language_of, name_key
from kgqa.parse.wording import words

SHORTEST = {"en": 5, "zh": 3}
SHORTEST_CORRECTED_WORD = 7
SHORTEST_WITH_WRONG_LETTER = 10
# Openings carry meaning: microcytic and macrocytic, aphasia and dysphasia.
KEPT_OPENING = 2


class Near(NamedTuple):
    name: str
    sure: bool  # a slip of the hand or of the input method, and no other name is as close


def near_names(written: str, linker: Linker, limit: int = 3) -> list[Near]:
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    key = name_key(written)
    if len(key) < SHORTEST[language_of(key)]:
        return []
    edits = 2 if language_of(key) == "en" and len(key) >= SHORTEST_CORRECTED_WORD else 1
    close = process.extract(key, linker.index.keys, scorer=OSA.distance, score_cutoff=edits, limit=50)
    slips = [other for other, distance, _ in close if distance == 1 and _is_slip(written, key, other)]
    sure = len(slips) == 1
    keys = slips if sure else [other for other, distance, _ in close if distance and other not in key]
    return [Near(name, sure) for other in keys[:limit] if (name := linker.index.spelling_of(other))]


def _is_slip(written: str, key: str, other: str) -> bool:
    at = next(
        (at for at, (own, its) in enumerate(zip(key, other, strict=False)) if own != its), min(len(key), len(other))
    )
    if language_of(key) == "en":
        if len(key) == len(other) and key[at + 1 :] == other[at + 1 :] and len(key) < SHORTEST_WITH_WRONG_LETTER:
            return False  # burning is a word of its own, and no slip for burping
        # Inside a long word, so that hepatitis B never becomes hepatitis C.
        for word in map(name_key, written.split()):
            if at < len(word) or (at == len(word) and key.endswith(word)):
                return (
                    word.isalpha()
                    and other[at : at + 1].isalpha() | (at == len(other))
                    and (len(word) >= SHORTEST_CORRECTED_WORD and KEPT_OPENING <= at < max(len(word), len(other) - 1))
                )
            at -= len(word)
        return False
    if len(key) != len(other) or key[at + 1 :] != other[at + 1 :]:
        return False
    from pypinyin import lazy_pinyin

    return key[at] not in words().telling and lazy_pinyin(key[at]) == lazy_pinyin(other[at])
