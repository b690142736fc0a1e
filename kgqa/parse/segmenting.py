"""Chinese has no spaces. A general dictionary shows where its words end, so that 不 is not read out of 不良."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

# jieba's parts of speech that are no part of a clinical name: pronouns, adverbs, times, places, particles and the like.
TALK = frozenset({"r", "d", "t", "tg", "m", "mq", "q", "c", "p", "f", "y", "e", "o", "i", "nt", "u", "uj", "ul", "uz"})
NAMING = "期性型"  # 前期糖尿病 is not 糖尿病


class Word(NamedTuple):
    start: int
    end: int
    talk: bool


def words_over(folded: str, spans: Sequence[tuple[int, int]]) -> Iterator[Word]:
    """The dictionary's words of two or more characters that overlap one of the spans."""
    import rjieba

    end = 0
    for word, part_of_speech in rjieba.tag(folded, False):
        start, end = end, end + len(word)
        if len(word) > 1 and not word.isascii() and any(low < end and start < high for low, high in spans):
            yield Word(start, end, part_of_speech in TALK and word[-1] not in NAMING)
