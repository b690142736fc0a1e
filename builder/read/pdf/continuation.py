"""Joins the parts of a table that runs over several pages."""

import re
from bisect import bisect
from dataclasses import dataclass
from itertools import pairwise, takewhile
from operator import or_

from builder.read.pdf.grid import Row
from builder.read.pdf.page import Page
from builder.read.pdf.paragraphs import Paragraph
from builder.read.pdf.tables import PageTable
from builder.read.wording import CONTINUED, NOTE, TABLE_CAPTION


@dataclass
class WholeTable:
    first: PageTable
    last: PageTable
    rows: list[Row]
    pages: dict[int, Page]  # by the id of a line


def joined_tables(blocks: list[Paragraph | PageTable]) -> list[Paragraph | WholeTable]:
    joined: list[Paragraph | WholeTable] = []
    marked = False
    for block in blocks:
        # Each part of a table may have its notes.
        last = next((old for old in reversed(joined[-4:]) if not _is_note(old)), None)
        if isinstance(block, Paragraph):
            if isinstance(last, WholeTable) and CONTINUED.search(block.text) and _is_notice(block.text):
                marked = True
                continue
            joined.append(block)
        else:
            rows = [row for row in block.grid.rows if not _is_notice_row(row)]
            pages = {id(line): block.page for row in rows for cell in row if cell for line in cell.lines}
            is_open = isinstance(last, WholeTable) and (marked or last is joined[-1] or _repeats_header(last, rows))
            added = _as_continuation(last, block, rows, marked) if is_open and isinstance(last, WholeTable) else None
            if isinstance(last, WholeTable) and added is not None:
                _extend(last, added)
                last.last = block
                last.pages |= pages
            else:
                joined.append(WholeTable(block, block, rows, pages))
        marked = False
    for table in joined:
        if isinstance(table, WholeTable):
            _carry_labels_down(table)
    return joined


def _extend(table: WholeTable, rows: list[Row]) -> None:
    """A page may end within a row, or within the rows that share a first cell."""
    grid = table.last.grid
    if rows and len(table.rows) > table.first.grid.header_rows and not (rows[0][0] and rows[0][0] is rows[0][-1]):
        above = table.rows[-1]
        pairs = list(dict.fromkeys((upper, cell) for upper, cell in zip(above, rows[0], strict=True) if cell))
        is_cut = [upper is not None and grid.columns.is_cut(upper.lines[-1], cell.lines[0]) for upper, cell in pairs]
        is_list = [upper is not None and len(upper.lines) > 1 for upper, _ in pairs]
        if any(is_cut) and (all(is_cut) or (not rows[0][0] and all(map(or_, is_cut, is_list)))):
            for (upper, cell), goes_on in zip(pairs, is_cut, strict=True):
                assert upper
                upper.breaks |= {len(upper.lines) + index for index in (*cell.breaks, *([] if goes_on else [0]))}
                upper.lines += cell.lines
            rows = rows[1:]
        if grid.ruled_rows and rows and above.count(above[0]) == 1:
            for row in takewhile(lambda row: not row[0], rows):
                row[0] = above[0]
    table.rows += rows


def _is_note(block: Paragraph | WholeTable) -> bool:
    return isinstance(block, Paragraph) and bool(NOTE.match(block.text))


def _is_notice(text: str) -> bool:
    return len(text) < 40 or bool(TABLE_CAPTION.match(text))


def _is_notice_row(row: Row) -> bool:
    cells = {cell for cell in row if cell}
    return not cells or (len(cells) == 1 and bool(CONTINUED.match(text := cells.pop().text)) and _is_notice(text))


def _texts(rows: list[Row]) -> list[str]:
    return [re.sub(r"\s", "", cell.text) for cell in dict.fromkeys(cell for row in rows for cell in row if cell)]


def _repeats_header(table: WholeTable, rows: list[Row]) -> bool:
    header = table.rows[: table.first.grid.header_rows]
    return bool(header) and sorted("".join(_texts(rows[: len(header)]))) == sorted("".join(_texts(header)))


def _as_continuation(table: WholeTable, part: PageTable, rows: list[Row], marked: bool) -> list[Row] | None:
    """The part's rows in the table's columns, without a repeated header; None if it is another table."""
    first, grid = table.first.grid, part.grid
    header = first.rows[: first.header_rows]
    repeats = _repeats_header(table, rows)
    # A blank line or a group's name may part a table that has no rules.
    moved_on = part.page is not table.last.page or part.left > table.last.right or not (part.ruled or table.last.ruled)
    if not (marked or moved_on):
        return None
    rows = rows[len(header) :] if repeats else rows
    width = len(first.columns.edges) - 1
    shift = table.first.left - part.left
    places = [
        bisect(first.columns.edges[1:-1], _centre(rows, column, grid.columns.edges) + shift)
        for column in range(len(grid.columns.edges) - 1)
    ]
    if len(places) == width and (repeats or places == list(range(width)) or (marked and not grid.header_rows)):
        is_new_header = (
            not repeats
            and part.ruled
            and grid.header_rows
            and all(cell.lines[0].style.bold for cell in rows[0] if cell)
            and len(_texts(rows[:1])) > 1
        )
        return None if is_new_header else rows
    if len(places) == width and grid.ruled_rows and first.ruled_rows and not header:
        return rows
    if places != sorted(set(places)) or (grid.header_rows and part.ruled and not repeats and not grid.ruled_rows):
        return None
    return [_spread(row, places, width) for row in rows]


def _spread(row: Row, places: list[int], width: int) -> Row:
    """A merged cell covers the columns between its own."""
    spread: Row = [None] * width
    for column, cell in enumerate(row):
        start = places[row.index(cell)] if cell else places[column]
        spread[start : places[column] + 1] = [cell] * (places[column] + 1 - start)
    return spread


def _centre(rows: list[Row], column: int, edges: list[float]) -> float:
    centres = sorted(cell.lines[0].centre for row in rows if (cell := row[column]) and row.count(cell) == 1)
    return centres[len(centres) // 2] if centres else (edges[column] + edges[column + 1]) / 2


def _carry_labels_down(table: WholeTable) -> None:
    """With no rules to show it, a first cell speaks for the rows below it that have none. That holds only if labels
    stand at the top of their groups; a label centred in its group would be given to rows of the next."""
    body = table.rows[table.first.grid.header_rows :]
    if table.first.grid.ruled_rows or not body or not body[0][0]:
        return
    for above, row in pairwise(body):
        if not row[0] and above.count(above[0]) == 1:
            row[0] = above[0]
