"""Text as the rules read it: tidied, folded, and cut into sentences and clauses."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from kgqa.documents import Passage, Span
from kgqa.names import fold, language_of

LONGEST_SENTENCE = 600  # a longer run is cut at a comma, so that no pattern meets unbounded text

_WIDE = r"\u3000-\u303f\u3400-\u9fff\uff00-\uffef"
_IDLE = re.compile(rf"(?<=[{_WIDE}])[^\S\n]+|(?<![^\S\n])[^\S\n]+(?=[{_WIDE}])|(?<=[^\S\n])[^\S\n]+|[®™\u200b\ufeff]")
_ABBREVIATED = r"(?<!\be\.g)(?<!\bi\.e)(?<!\bvs)(?<!\bal)(?<!\b[A-Z]\.[A-Z])(?<!\b(?:Dr|St|No))(?<!\bFig)(?<!\bapprox)"
# A bracket straight after the full stop, as grades are written, stays with its sentence.
_TRAILER = r"(?: ?[(（\[][^()（）\[\]]{1,160}[)）\]][.。]?(?= [A-Z0-9]|$))?"
_END = re.compile(rf"[。！？][”’]?{_TRAILER}|{_ABBREVIATED}[.?!][”\"]?{_TRAILER}(?= +[A-Z0-9“\"]|$)|\n")
_CUT = re.compile(r"[;。]|(?<!\d)[,:]|[,:](?!\d)")
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")


@dataclass(frozen=True)
class Text:
    passage: Passage

    @classmethod
    def tidied(cls, passage: Passage) -> "Text":
        """Without the spaces that typesetting leaves beside Chinese characters."""
        idle = {index for found in _IDLE.finditer(passage.text) for index in range(*found.span())}
        if idle:
            kept = [index for index in range(len(passage.text)) if index not in idle]
            passage = Passage("".join(passage.text[i] for i in kept), tuple(passage.origins[i] for i in kept))
        return cls(passage).part(0, len(passage.text))

    def __len__(self) -> int:
        return len(self.passage.text)

    @property
    def written(self) -> str:
        return self.passage.text

    @cached_property
    def folded(self) -> str:
        return fold(self.written).replace("⁃", "-").replace("μ", "µ")

    @cached_property
    def chinese(self) -> bool:
        return language_of(self.written) == "zh"

    @cached_property
    def brackets(self) -> list[Span]:
        return [found.span() for found in _BRACKETS.finditer(self.folded)]

    @cached_property
    def _cuts(self) -> list[int]:
        return [found.start() for found in _CUT.finditer(self.folded) if not self.in_brackets(found.start())]

    @property
    def span(self) -> Span:
        return self.passage.locate(0, len(self))

    def part(self, start: int, end: int) -> "Text":
        piece = self.written[start:end]
        start += len(piece) - len(piece.lstrip())
        return Text(self.passage.slice(start, start + len(piece.strip())))

    def in_brackets(self, position: int) -> bool:
        return self.bracket_around(position) is not None

    def bracket_around(self, position: int) -> Span | None:
        return next(((start, end) for start, end in self.brackets if start < position < end), None)

    def bracket_after(self, position: int) -> Span | None:
        """The one that opens there, or a space later."""
        return next(((start, end) for start, end in self.brackets if 0 <= start - position <= 1), None)

    def around(self, position: int, marks: str = ",;。:") -> Span:
        """The stretch between two of `marks` that holds `position`. Marks in brackets do not count."""
        cuts = [cut for cut in self._cuts if self.folded[cut] in marks]
        start = max((cut + 1 for cut in cuts if cut < position), default=0)
        return start, min((cut for cut in cuts if cut >= position), default=len(self))

    def sentences(self) -> Iterator["Text"]:
        start = 0
        for end in (*(found.end() for found in _END.finditer(self.written)), len(self)):
            while start < end:
                cut = end if end - start <= LONGEST_SENTENCE else self._cut(start)
                if len(sentence := self.part(start, cut)):
                    yield sentence
                start = cut

    def _cut(self, start: int) -> int:
        limit = start + LONGEST_SENTENCE
        return next((found + 1 for mark in ";, " if (found := self.folded.rfind(mark, start + 1, limit)) > 0), limit)


def overlap(first: Span, second: Span) -> bool:
    return first[0] < second[1] and second[0] < first[1]
