"""Reading order: a page is cut into columns wherever two runs of prose stand side by side."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from builder.read.pdf.page import Piece, by_baseline
from builder.read.pdf.tables import PageTable

Item = Piece | PageTable
WIDE_PIECE = 7  # font sizes; a table's cells are mostly narrower, lines of prose wider
FEWEST_LINES = 3


class Column(NamedTuple):
    left: float
    right: float
    items: Sequence[Item]


def columns_of(items: Sequence[Item], within: tuple[float, float] | None = None) -> Iterator[Column]:
    """`within` gives the margins of text that lies across columns, which a short title does not show."""
    if not items:
        return
    left, right = min(item.left for item in items), max(item.right for item in items)
    gutter = _gutter(items, left, right)
    if gutter is None:
        left, right = within or (left, right)
        yield Column(left, _margin(items, right), items)
        return
    across: list[Item] = []
    for before, after, crossing in _slabs(items, gutter):
        if _side_by_side(before, after):
            yield from columns_of(across, (left, right))
            across = []
            yield from columns_of(before)
            yield from columns_of(after)
        else:
            across += (*before, *after)
        across += crossing
    yield from columns_of(across, (left, right)) if len(across) < len(items) else [Column(left, right, across)]


def _margin(items: Sequence[Item], right: float) -> float:
    """Where long lines are wrapped. A table or a stray number may reach further."""
    long = sorted(
        (item for item in items if isinstance(item, Piece) and item.width > 20 * item.size),
        key=lambda item: -item.right,
    )
    return next(
        (line.right for line, third in zip(long, long[2:], strict=False) if line.right - third.right < line.size), right
    )


def _slabs(items: Sequence[Item], gutter: float) -> list[tuple[list[Item], list[Item], list[Item]]]:
    """From the top down: what lies left of the gutter, what lies right of it, and the line that crosses it below."""
    crossing = sorted((item for item in items if item.left < gutter < item.right), key=lambda item: item.bottom)
    bottoms = [item.bottom for item in crossing]
    slabs: list[tuple[list[Item], list[Item], list[Item]]] = [([], [], [item]) for item in crossing]
    slabs.append(([], [], []))
    for item in items:
        if not item.left < gutter < item.right:
            middle = (item.top + item.bottom) / 2
            index = bisect(bottoms, middle)
            on_crossing_line = index < len(crossing) and middle > crossing[index].top
            slabs[index][2 if on_crossing_line else item.left >= gutter].append(item)
    return slabs


def _side_by_side(before: list[Item], after: list[Item]) -> bool:
    return _weight(before) > 0 and _weight(after) > 0 and len(before) + len(after) > 2


def _weight(side: list[Item]) -> int:
    return sum(item.width >= WIDE_PIECE * item.size if isinstance(item, Piece) else FEWEST_LINES for item in side)


def _gutter(items: Sequence[Item], left: float, right: float) -> float | None:
    margin = 0.18 * (right - left)
    best, best_score = None, FEWEST_LINES - 1
    for gutter in sorted({int(item.left) - 0.5 for item in items if left + margin < item.left < right - margin / 2}):
        if sum(item.left >= gutter for item in items) <= best_score:
            break
        slabs = [(before, after) for before, after, _ in _slabs(items, gutter) if before and after]
        is_central = abs(gutter - (left + right) / 2) < 0.05 * (right - left)
        score = sum(_score(before, after) or is_central * _filled_lines(before, after) for before, after in slabs)
        if score > best_score:
            best, best_score = gutter, score
    return best


def _score(before: list[Item], after: list[Item]) -> int:
    lighter, heavier = sorted((_weight(before), _weight(after)))
    if not lighter or heavier < FEWEST_LINES or not (_is_text(before) and _is_text(after)):
        return 0
    return lighter + heavier // FEWEST_LINES if reads_as_prose(before) or reads_as_prose(after) else 0


def _filled_lines(*sides: list[Item]) -> int:
    """Lines that fill their half of the page show a column even where the other half holds a list or a table."""
    counts = []
    for side in sides:
        width = max(item.right for item in side) - min(item.left for item in side)
        filled = (isinstance(item, Piece) and item.width > max(0.88 * width, 18 * item.size) for item in side)
        counts.append(sum(filled))
    return sum(counts) if max(counts) > FEWEST_LINES or min(counts) > 1 else 0


def _is_text(side: list[Item]) -> bool:
    """False for one or more columns of an unruled table."""
    return _weight(side) * 4 >= len(side)


def reads_as_prose(side: Sequence[Item]) -> bool:
    """Many of its lines run to its right edge."""
    rows = by_baseline(item for item in side if isinstance(item, Piece))
    if not rows:
        return True
    left, right = min(row[0].left for row in rows), max(row[-1].right for row in rows)
    full = sum(
        row[-1].right > right - 0.15 * (right - left) and max(piece.width for piece in row) > 0.6 * (right - left)
        for row in rows
    )
    return full >= 0.35 * len(rows) and right - left > 11 * rows[0][0].size
