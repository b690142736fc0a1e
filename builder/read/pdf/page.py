"""What is on a page, in points from the top left corner of the page turned so that its text stands upright."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from builder.read.wording import WIDE
from kgqa.documents import Box

GAP = "\u3000"  # stands for a gap too wide to be a space between words
DOUBTFUL = 0.5  # the confidence of a line that may be misread; what it states goes to review
ASCENT, DESCENT = 0.86, 0.2  # of the font size


class Style(NamedTuple):
    size: float
    bold: bool = False
    font: str = ""  # empty after OCR


@dataclass(slots=True)
class Piece:
    """Text on one baseline, with no wide gap in it."""

    text: str
    left: float
    right: float
    baseline: float
    style: Style  # that of most of it; bold only if nearly all of it is
    confidence: float = 1.0
    order: int = 0  # of its first glyph in the file; the same for all after OCR
    parts: tuple["Piece", ...] = ()  # between its narrower gaps, where the columns of a tight table may meet

    @property
    def size(self) -> float:
        return self.style.size

    @property
    def top(self) -> float:
        return self.baseline - ASCENT * self.size

    @property
    def bottom(self) -> float:
        return self.baseline + DESCENT * self.size

    @property
    def middle(self) -> float:
        return self.baseline - 0.35 * self.size

    @property
    def centre(self) -> float:
        return (self.left + self.right) / 2

    @property
    def width(self) -> float:
        return self.right - self.left


class Rule(NamedTuple):
    """A horizontal or vertical line: where it lies across its direction, and how far it runs along it."""

    at: float
    start: float
    end: float

    def covers(self, position: float) -> bool:
        return self.start - 1 <= position <= self.end + 1


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def centre(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def meets(self, other: "Area", reach: float) -> bool:
        gaps = other.left - self.right, self.left - other.right, other.top - self.bottom, self.top - other.bottom
        return max(gaps) <= reach


@dataclass
class Page:
    number: int
    width: float
    height: float
    turns: int = 0  # clockwise quarter turns from this upright view to the page as it is displayed
    pieces: list[Piece] = field(default_factory=list)
    horizontals: list[Rule] = field(default_factory=list)
    verticals: list[Rule] = field(default_factory=list)
    shapes: list[Area] = field(default_factory=list)  # the bounds of drawings that are no rules

    def box_of(self, piece: Piece) -> Box:
        left, right = piece.left / self.width, piece.right / self.width
        top, bottom = piece.top / self.height, piece.bottom / self.height
        for _ in range(self.turns):
            left, top, right, bottom = 1 - bottom, left, 1 - top, right
        left, top, right, bottom = (round(min(max(edge, 0), 1), 4) for edge in (left, top, right, bottom))
        return left, top, right, bottom


def by_baseline(pieces: Iterable[Piece]) -> list[list[Piece]]:
    """Rows of pieces from the top down, each from left to right."""
    rows: list[list[Piece]] = []
    for piece in sorted(pieces, key=lambda piece: piece.middle):
        if rows and piece.middle - rows[-1][0].middle < 0.45 * max(piece.size, rows[-1][0].size):
            rows[-1].append(piece)
        else:
            rows.append([piece])
    return [sorted(row, key=lambda piece: piece.left) for row in rows]


def joined(row: list[Piece]) -> Piece:
    """The pieces of a row as one line."""
    if len(row) == 1:
        return row[0]
    text = row[0].text
    for before, piece in pairwise(row):
        gap = (piece.left - before.right) / piece.size
        if not (WIDE.match(text[-1]) or WIDE.match(piece.text[0]) or (gap > 0.9 and WIDE.search(piece.text))):
            is_initial = len(text) == 1 and before.size > 2 * piece.size  # a dropped capital
            text += " " if gap > 0.15 and not is_initial else ""
        elif gap > 0.6 and text[-1] not in "，。、；：,;（(" and piece.text[0] not in "，。、；：,;）)":
            text += GAP
        text += piece.text
    main = max(row, key=lambda piece: len(piece.text))
    style = main.style._replace(bold=all(piece.style.bold or len(piece.text) < 3 for piece in row) and main.style.bold)
    right = max(piece.right for piece in row)
    return Piece(text, row[0].left, right, main.baseline, style, min(piece.confidence for piece in row), row[0].order)
