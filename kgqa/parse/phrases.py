"""Finds every phrase of the wording files in a text. A pattern is compiled only once a text could match it."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Generic, TypeVar

from kgqa.parse.wording import WORD_BOUND, Phrases, split_phrases

Meaning = TypeVar("Meaning")
INNERMOST_GROUP = re.compile(r"\([^()]*\)")
NOT_REQUIRED = re.compile(r"\[[^\]]*\]|\\.|.(?:[?*]|\{[\d,]*\})\??|[.+^$?]")


class PhraseBook(Generic[Meaning]):
    def __init__(self, entries: Iterable[tuple[Phrases, Meaning]]) -> None:
        self._phrases = [
            (_required_text(phrase), phrase, meaning)
            for phrases, meaning in entries
            for phrase in split_phrases(phrases)
        ]

    def find(self, folded: str) -> list[tuple[int, int, Meaning]]:
        """In the order of the entries, overlapping ones too."""
        return [
            (start, end, meaning)
            for required, phrase, meaning in self._phrases
            if required in folded
            for start, end in _spans(phrase, folded)
        ]


def _spans(phrase: str, text: str) -> Iterator[tuple[int, int]]:
    pattern = _compiled(phrase)
    match = pattern.search(text)
    while match and match.start() < len(text):
        yield match.span()
        match = pattern.search(text, match.start() + 1)


@cache
def _compiled(phrase: str) -> re.Pattern[str]:
    return re.compile(f"{WORD_BOUND}(?:{phrase}){WORD_BOUND}")


def _required_text(phrase: str) -> str:
    """The longest plain text that every match holds; it may be empty."""
    rest = re.sub(r"\\.|\[[^\]]*\]", ".", phrase)
    while "(" in rest:
        rest, groups = INNERMOST_GROUP.subn(".", rest)
        if not groups:
            return ""
    return "" if "|" in rest else max(NOT_REQUIRED.split(rest), key=len)
