"""The part of a text that a model is shown at once, and where in the text a name that it returns is written."""

import re
from dataclasses import dataclass
from itertools import product

from builder.extract.extractor import TOPIC_MARK, Mention
from kgqa.names import fold

LONGEST_PIECE = 800
SHORTEST_HALVED = 60
LONGEST_TOPIC = 80
LONGEST_OVERLAP = 60
# The best place to cut first.
BREAKS = re.compile(r"[。！？\n]|[.!?]\s"), re.compile(r"[；;]"), re.compile(r"[，、]|,\s"), re.compile(r"\s")


@dataclass(frozen=True)
class Piece:
    whole: str
    start: int
    end: int
    topic: int = 0  # the length of the topic and its mark, which open every piece

    @classmethod
    def of(cls, text: str) -> "Piece":
        topic = text.find(TOPIC_MARK, 0, LONGEST_TOPIC) + 1
        return cls(text, topic, len(text), topic)

    @property
    def text(self) -> str:
        return self.whole[: self.topic] + self.whole[self.start : self.end]

    def fitting(self) -> list["Piece"]:
        if self.end - self.start <= LONGEST_PIECE:
            return [self]
        return [piece for half in self.halves() for piece in half.fitting()]

    def halves(self) -> list["Piece"]:
        """None for a short piece. They overlap unless a sentence ends between them, so that no triple is cut in two."""
        length = self.end - self.start
        if length < SHORTEST_HALVED:
            return []
        middle, overlap = self.start + length // 2, min(length // 6, LONGEST_OVERLAP)
        cut = self._break_near(middle, length // 4)
        resume = cut if BREAKS[0].search(self.whole, cut - 2, cut) else self._break_near(cut - overlap, overlap // 2)
        return [Piece(self.whole, self.start, cut, self.topic), Piece(self.whole, resume, self.end, self.topic)]

    def _break_near(self, place: int, reach: int) -> int:
        for pattern in BREAKS:
            if ends := [found.end() for found in pattern.finditer(self.whole, place - reach, place + reach)]:
                return min(ends, key=lambda end: abs(end - place))
        return place

    def mentions(self, name: str, node_type: str) -> list[Mention]:
        """Wherever the name is written here, in any letter case, and not as a part of a longer word or number."""
        name = fold(name.strip())
        if not any(map(str.isalnum, name)):
            return []
        before = r"(?<![0-9])(?<![0-9][.,])" if name[0].isdigit() else "(?<![a-z])" if is_latin(name[0]) else ""
        after = r"(?![.,]?[0-9])" if name[-1].isdigit() else "(?![a-z])" if is_latin(name[-1]) else ""
        pattern, found = re.compile(before + re.escape(name) + after), []
        for start, end in ((0, self.topic), (self.start, self.end)):
            # With a little of what lies beyond the piece, which may have been cut within a word.
            offset = max(start - 2, 0)
            for match in pattern.finditer(fold(self.whole[offset : end + 2]), start - offset):
                first, last = offset + match.start(), offset + match.end()
                if last <= end:
                    found.append(Mention(self.whole[first:last], node_type, first, last))
        return found


def is_latin(character: str) -> bool:
    return "a" <= character <= "z"


def nearest_pair(heads: list[Mention], tails: list[Mention]) -> tuple[Mention, Mention] | None:
    apart = [(head, tail) for head, tail in product(heads, tails) if head.end <= tail.start or tail.end <= head.start]
    return min(apart, key=lambda pair: abs(pair[0].start - pair[1].start), default=None)
