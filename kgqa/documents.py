"""A Document is the text that a reader made of a source. Every offset in the project points into one."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Literal, NamedTuple

# Code points, end exclusive.
Span = tuple[int, int]
# Left, top, right and bottom, as fractions of the page from its top left corner.
Box = tuple[float, float, float, float]
SourceKind = Literal["prose", "triples", "cases", "terms"]


class Block(NamedTuple):
    """One unit of content, in reading order. Text outside every block (references, running heads) is not content."""

    kind: Literal["heading", "paragraph", "item", "table"]
    start: int
    end: int
    level: int = 0  # a heading's level or a list item's depth, from 1


class Table(NamedTuple):
    """A grid of cells, joined across pages. A merged cell repeats its span; an empty one is None."""

    start: int
    end: int
    rows: tuple[tuple[Span | None, ...], ...]
    header_rows: int = 1
    caption: Span | None = None


class Line(NamedTuple):
    """A printed line, or a cell's part of one."""

    start: int
    end: int
    page: int
    number: int  # on its page, from 1
    box: Box
    confidence: float = 1.0  # below 1 only after OCR


class Mask(NamedTuple):
    """Text that extractors read as `replacement`: markup, a citation mark, LaTeX, a line break inside a word."""

    start: int
    end: int
    replacement: str = ""


@dataclass(frozen=True, slots=True)
class Passage:
    """Cleaned text that knows where each of its characters came from."""

    text: str
    origins: tuple[Span, ...]

    def locate(self, start: int, end: int) -> Span:
        """The document span behind `text[start:end]`."""
        return self.origins[start][0], self.origins[end - 1][1]

    def slice(self, start: int, end: int) -> "Passage":
        return Passage(self.text[start:end], self.origins[start:end])


@dataclass(frozen=True)
class Document:
    source: str  # an absolute path or a URL
    text: str
    kind: SourceKind = "prose"
    title: str = ""
    year: int | None = None
    blocks: tuple[Block, ...] = ()
    tables: tuple[Table, ...] = ()
    lines: tuple[Line, ...] = ()  # paged sources only; sorted by start
    masks: tuple[Mask, ...] = ()  # sorted, never overlapping

    def passage(self, start: int, end: int) -> Passage:
        """`text[start:end]` with its masks applied."""
        pieces: list[str] = []
        origins: list[Span] = []
        position = start
        first = bisect_right(self.masks, start, key=lambda mask: mask.end)
        last = bisect_left(self.masks, end, key=lambda mask: mask.start)
        for mask in (*self.masks[first:last], Mask(end, end)):
            pieces += self.text[position : mask.start], mask.replacement
            origins += ((offset, offset + 1) for offset in range(position, mask.start))
            origins += [(max(mask.start, start), min(mask.end, end))] * len(mask.replacement)
            position = mask.end
        return Passage("".join(pieces), tuple(origins))

    def sections(self) -> Iterator[tuple[tuple[Block, ...], Block]]:
        """Each block with the headings above it, outermost first."""
        headings: tuple[Block, ...] = ()
        for block in self.blocks:
            if block.kind == "heading":
                headings = tuple(heading for heading in headings if heading.level < block.level)
            yield headings, block
            if block.kind == "heading":
                headings += (block,)

    def lines_in(self, start: int, end: int) -> tuple[Line, ...]:
        first = bisect_right(self.lines, start, key=lambda line: line.end)
        return self.lines[first : bisect_left(self.lines, end, key=lambda line: line.start)]

    def position(self, offset: int) -> tuple[int | None, int]:
        """The page (None without pages) and the line of an offset, both from 1."""
        if not self.lines:
            return None, bisect_right(self._line_starts, offset)
        line = self.lines[min(bisect_right(self.lines, offset, key=lambda line: line.end), len(self.lines) - 1)]
        return line.page, line.number

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self.text.split("\n"))]
