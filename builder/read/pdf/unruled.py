"""Finds the tables that have no rules, by their aligned gaps."""

from collections.abc import Iterator
from itertools import takewhile

from builder.read.pdf.grid import build_grid
from builder.read.pdf.gutters import CELL_GAP, cell_gaps
from builder.read.pdf.page import Page, Piece, by_baseline, joined
from builder.read.pdf.tables import PageTable
from builder.read.wording import CAPTION, NOTE, TABLE_CAPTION

FEWEST_UNRULED_ROWS = 3


def take_middle_of_table(page: Page, before: PageTable, ruled: list[PageTable]) -> list[PageTable]:
    """A table that has rules only at its head and foot has none on the pages between. `before` ends the last page."""
    end = min((table.top for table in ruled), default=page.height)

    def is_row(row: list[Piece]) -> bool:
        is_wide = max(piece.width for piece in row) > 0.45 * (before.right - before.left)
        return row[0].bottom < end and not (is_wide or CAPTION.match(row[0].text) or NOTE.match(row[0].text))

    rows = list(takewhile(is_row, by_baseline(page.pieces)))
    table = _table_of(page, rows)
    if not table or not 2 < table.grid.columns.count == before.grid.columns.count:
        return []
    taken = {id(piece) for row in rows for piece in row}
    page.pieces = [piece for piece in page.pieces if id(piece) not in taken]
    return [table]


def _table_of(page: Page, rows: list[list[Piece]]) -> PageTable | None:
    if not (pieces := [piece for row in rows for piece in row]):
        return None
    left, right = min(piece.left for piece in pieces), max(piece.right for piece in pieces)
    grid = build_grid(pieces, [], [], left, right)
    return PageTable(page, left, rows[0][0].top, right, rows[-1][0].bottom, grid, ruled=False) if grid else None


def with_unruled_tables(page: Page, rows: list[list[Piece]]) -> Iterator[Piece | PageTable]:
    """The rows of a column as lines, but for those that make a table."""
    index = 0
    while index < len(rows):
        end = _unruled_end(rows, index)
        if table := _table_of(page, rows[index:end]):
            yield table
            index = end
        else:
            yield joined(rows[index])
            index += 1


def _is_justified(row: list[Piece]) -> bool:
    """Words spread evenly over a line."""
    widths = [right - left for left, right in cell_gaps(row)]
    return len(widths) > 2 and max(widths) - min(widths) < 0.5 and max(widths) < 2 * row[0].size


def _unruled_end(rows: list[list[Piece]], start: int) -> int:
    """Past the last row that keeps clear of a gap which the first row has; `start` if too few do."""
    gaps = cell_gaps(rows[start], 1.5 * CELL_GAP)
    if TABLE_CAPTION.match(rows[start][0].text) or _is_justified(rows[start]):
        return start
    end, divided = start, 0
    for index in range(start, len(rows)):
        row = rows[index]
        for piece in row:
            parts = (
                part
                for left, right in gaps
                for part in ((left, min(right, piece.left)), (max(left, piece.right), right))
            )
            gaps = [(left, right) for left, right in dict.fromkeys(parts) if right - left >= CELL_GAP * piece.size]
        if index > start and (row[0].top - rows[index - 1][0].bottom > 2.5 * row[0].size or index - end > 3):
            break
        if not any(
            rows[start][0].right <= left and right <= max(rows[start][-1].left, row[-1].left) for left, right in gaps
        ):
            break
        if any(row[0].right <= left and right <= row[-1].left for left, right in gaps) and cell_gaps(row):
            end, divided = index + 1, divided + 1
        elif index == end and row[0].left > gaps[0][0]:
            end = index + 1  # the rest of a wrapped cell
    return end if divided >= FEWEST_UNRULED_ROWS else start
