"""Joins the parts of a table that runs over several pages."""

import re
from bisect import bisect
from dataclasses import dataclass

from builder.read.pdf.grid import Cell, Row
from builder.read.pdf.page import Page
from builder.read.pdf.paragraphs import Paragraph
from builder.read.pdf.tables import PageTable
from builder.read.wording import CONTINUED, TABLE_CAPTION


@dataclass
class WholeTable:
    first: PageTable
    last: PageTable
    rows: list[Row]
    pages: dict[Cell, Page]


def joined_tables(blocks: list[Paragraph | PageTable]) -> list[Paragraph | WholeTable]:
    joined: list[Paragraph | WholeTable] = []
    marked = False
    for block in blocks:
        last = joined[-1] if joined else None
        if isinstance(block, Paragraph):
            if isinstance(last, WholeTable) and CONTINUED.search(block.text) and _is_notice(block.text):
                marked = True
                continue
            joined.append(block)
        else:
            rows = [row for row in block.grid.rows if not _is_notice_row(row)]
            added = _as_continuation(last, block, rows, marked) if isinstance(last, WholeTable) else None
            if not isinstance(last, WholeTable) or added is None:
                joined.append(last := WholeTable(block, block, [], {}))
            last.rows += rows if added is None else added
            last.last = block
            last.pages |= {cell: block.page for row in rows for cell in row if cell}
        marked = False
    for table in joined:
        if isinstance(table, WholeTable):
            _carry_labels_down(table)
    return joined


def _is_notice(text: str) -> bool:
    return len(text) < 40 or bool(TABLE_CAPTION.match(text))


def _is_notice_row(row: Row) -> bool:
    cells = {cell for cell in row if cell}
    return not cells or (len(cells) == 1 and bool(CONTINUED.match(text := cells.pop().text)) and _is_notice(text))


def _texts(rows: list[Row]) -> list[str]:
    return [re.sub(r"\s", "", cell.text) for cell in dict.fromkeys(cell for row in rows for cell in row if cell)]


def _as_continuation(table: WholeTable, part: PageTable, rows: list[Row], marked: bool) -> list[Row] | None:
    """The part's rows in the table's columns, without a repeated header; None if it is another table."""
    first, grid = table.first.grid, part.grid
    header = first.rows[: first.header_rows]
    repeats = bool(header) and sorted("".join(_texts(rows[: len(header)]))) == sorted("".join(_texts(header)))
    moved_on = part.page is not table.last.page or part.left > table.last.right
    if not (marked or moved_on):
        return None
    rows = rows[len(header) :] if repeats else rows
    width = len(first.edges) - 1
    shift = table.first.left - part.left
    places = [
        bisect(first.edges[1:-1], _centre(rows, column, grid.edges) + shift) for column in range(len(grid.edges) - 1)
    ]
    if len(places) == width and (repeats or places == list(range(width)) or (marked and not grid.header_rows)):
        is_new_header = (
            not repeats
            and grid.header_rows
            and all(cell.lines[0].style.bold for cell in rows[0] if cell)
            and len(_texts(rows[:1])) > 1
        )
        return None if is_new_header else rows
    if len(set(places)) < len(places) or (grid.header_rows and not repeats and not grid.ruled_rows):
        return None
    return [[row[places.index(column)] if column in places else None for column in range(width)] for row in rows]


def _centre(rows: list[Row], column: int, edges: list[float]) -> float:
    centres = sorted(cell.lines[0].centre for row in rows if (cell := row[column]) and row.count(cell) == 1)
    return centres[len(centres) // 2] if centres else (edges[column] + edges[column + 1]) / 2


def _carry_labels_down(table: WholeTable) -> None:
    """With no rules to show it, a first cell speaks for the rows below it that have none. That holds only if labels
    stand at the top of their groups; a label centred in its group would be given to rows of the next."""
    body = table.rows[table.first.grid.header_rows :]
    if table.first.grid.ruled_rows or not body or not body[0][0]:
        return
    for above, row in zip(body, body[1:], strict=False):
        if not row[0] and above.count(above[0]) == 1:
            row[0] = above[0]
