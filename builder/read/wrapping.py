"""Tells lines that were wrapped at a margin from lines that each stand alone."""

import re
from dataclasses import dataclass
from typing import Self

from builder.read.wording import WIDE
from kgqa.documents import Mask, Passage

SENTENCE_END = re.compile(r"[。！？.!?:：；;][\"'”’)）\]］]*$")
# A line that ends so cannot be complete.
OPEN_END = re.compile(r"(?:[,，、(（]|\b(?:and|or|of|the|an|with|in|for|to|by|not|is|are|be|than|that|may|should))$")
NARROWEST = 36  # columns; shorter lines of even length are a list


def width_of(line: str) -> int:
    return len(line) + len(WIDE.findall(line))


@dataclass(frozen=True)
class Wrapping:
    width: int  # in columns; 0 where the file is not wrapped
    double_spaced: bool

    @classmethod
    def of(cls, lines: list[str], line_breaks: int) -> Self:
        """A wrapped file has sentences, and its longest lines are of one width and mostly stop short of their end."""
        widths = sorted(map(width_of, lines))
        width = widths[len(widths) * 9 // 10] if widths else 0
        full = [line for line in lines if 0.8 * width <= width_of(line) <= 1.2 * width]
        broken = [line for line in full if not SENTENCE_END.search(line)]
        has_sentences = sum(bool(re.search(r"。|\w\.(?: |$)", line)) for line in lines) * 8 >= len(lines)
        wrapped = NARROWEST <= width <= 200 and has_sentences and len(broken) * 2 > len(full) and len(broken) > 1
        return cls(width if wrapped else 0, wrapped and line_breaks > 1.9 * len(lines))

    def continues(self, line: str, following: str, blank_lines: int, indented: bool) -> bool:
        if blank_lines > self.double_spaced:
            return False
        full = bool(self.width) and width_of(line) + _first_word(following) >= 0.8 * self.width
        if SENTENCE_END.search(line):
            return False
        if OPEN_END.search(line):
            return True
        if following[0].islower() and following[0].isascii():
            is_sentence = len(line.split()) > 4 and bool(re.search(r"\w[.:](?: |$)", f"{line} {following}"))
            return full or indented or is_sentence or (width_of(line) >= NARROWEST and not line[0].islower())
        return full


def _first_word(line: str) -> int:
    word = re.match(r"[!-~]{0,20}", line)
    return word.end() if word else 0


def separator(before: str, after: str) -> str:
    """What stood between two lines before they were wrapped."""
    if WIDE.match(before[-1]) or WIDE.match(after[0]) or re.search(r"\S[-–/~]$", before[-2:]):
        return ""
    return " "


def joint(line: Passage, following: Passage) -> Mask:
    return Mask(line.origins[-1][1], following.origins[0][0], separator(line.text, following.text))
