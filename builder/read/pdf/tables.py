"""Finds the tables of a page, by their rules or, where they have none, by their aligned gaps."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, NamedTuple

from builder.read.pdf.grid import Grid, build_grid
from builder.read.pdf.gutters import CELL_GAP, cell_gaps, gutters_of
from builder.read.pdf.page import Page, Piece, Rule, by_baseline, joined
from builder.read.wording import CAPTION, TABLE_CAPTION

TALLEST_SPANNING_ROW = 8  # lines
FEWEST_UNRULED_ROWS = 3
_NOTE = re.compile(r"(?:备?注|Notes?|Abbreviations?)\s*[:：.]")


@dataclass
class PageTable:
    page: Page
    left: float
    top: float
    right: float
    bottom: float
    grid: Grid


class _Band(NamedTuple):
    """What lies between a rule and the next one of the same extent."""

    top: float
    bottom: float
    pieces: list[Piece]
    kind: Literal["cells", "spanning", "empty", "other"]


def take_ruled_tables(page: Page) -> list[PageTable]:
    """Moves the pieces of each ruled table from the page into the table."""
    tables: list[PageTable] = []
    rules = [rule for rule in page.horizontals if 0.15 < (rule.end - rule.start) / page.width < 0.98]
    while rules:
        widest = max(rules, key=lambda rule: rule.end - rule.start)
        alike = [rule for rule in rules if _overlap(rule, widest) > 0.82 * (widest.end - widest.start)]
        rules = [rule for rule in rules if rule not in alike]
        for run in _runs(list(_bands(page, alike, widest))):
            pieces = [piece for band in run for piece in band.pieces]
            top, bottom = run[0].top, run[-1].bottom
            horizontals = [
                rule for rule in page.horizontals if top - 1 <= rule.at <= bottom + 1 and _overlap(rule, widest) > 0
            ]
            verticals = _verticals(page, widest, top, bottom)
            if grid := build_grid(pieces, horizontals, verticals, widest.start, widest.end):
                tables.append(PageTable(page, widest.start, top, widest.end, bottom, grid))
                taken = set(map(id, pieces))
                page.pieces = [piece for piece in page.pieces if id(piece) not in taken]
                rules = [rule for rule in rules if rule not in horizontals]
    return tables


def _overlap(rule: Rule, other: Rule) -> float:
    return min(rule.end, other.end) - max(rule.start, other.start)


def _verticals(page: Page, extent: Rule, top: float, bottom: float) -> list[Rule]:
    inner = (rule for rule in page.verticals if extent.start + 5 < rule.at < extent.end - 5)
    return [rule for rule in inner if min(rule.end, bottom) - max(rule.start, top) > 4]


def _bands(page: Page, rules: list[Rule], extent: Rule) -> Iterator[_Band]:
    """A table that runs over from page to page may lack its top or bottom rule, so the page's ends count as rules."""
    beside = [piece for piece in page.pieces if piece.right > extent.start and piece.left < extent.end]
    for top, bottom in pairwise([0, *(rule.at for rule in rules), page.height]):
        pieces = [piece for piece in beside if top <= piece.middle < bottom]
        is_open = top == 0 or bottom == page.height
        kind = _kind(pieces, extent, _verticals(page, extent, top, bottom), is_open)
        if not pieces and (is_open or bottom - top > 25):
            kind = "other"
        if pieces and is_open:
            top, bottom = top or min(piece.top for piece in pieces), min(bottom, max(piece.bottom for piece in pieces))
        yield _Band(top, bottom, pieces, kind)


def _kind(
    pieces: list[Piece], extent: Rule, verticals: list[Rule], is_open: bool
) -> Literal["cells", "spanning", "empty", "other"]:
    if not pieces:
        return "empty"
    rows = by_baseline(pieces)
    if any(piece.left < extent.start - 2 * piece.size or piece.right > extent.end + 2 * piece.size for piece in pieces):
        return "other"
    top, bottom = rows[0][0].middle, rows[-1][0].middle
    if any(rule.covers(top) and rule.covers(bottom) for rule in verticals) and not _is_prose(rows, extent):
        return "cells"
    if any(CAPTION.match(row[0].text) and (len(rows) < 6 or not cell_gaps(row[1:])) for row in rows) or _is_prose(
        rows, extent
    ):
        return "other"
    divided = sum(bool(cell_gaps(row)) for row in rows)
    if is_open:
        return "cells" if divided * 2 >= len(rows) and len(gutters_of(rows)) > (len(rows) < 3) else "other"
    if _NOTE.match(rows[0][0].text) and len(rows[0][0].text) > 8 and not cell_gaps(rows[0]):
        return "other"
    if gutters_of(rows):
        return "cells"
    return "spanning" if len(rows) <= TALLEST_SPANNING_ROW else "other"


def _is_prose(rows: list[list[Piece]], extent: Rule) -> bool:
    """Lines that fill one half of the width, as those of a page in two columns do."""
    half = (extent.end - extent.start) / 2
    filled = [0, 0]
    for row in rows:
        for side in (0, 1):
            start = extent.start + side * half
            own = [
                piece for piece in row if start - piece.size < piece.left and piece.right < start + half + piece.size
            ]
            ink = sum(piece.width for piece in own)
            filled[side] += (
                bool(own) and own[-1].right - own[0].left > 0.84 * half and ink > max(0.72 * half, 14 * own[0].size)
            )
    if min(filled) >= 3 and sum(filled) >= 0.6 * len(rows):
        return True
    labelled = sum(row[0].width < 10 * row[0].size and bool(cell_gaps(row[:2])) for row in rows)
    return max(filled) >= 8 and sum(filled) >= 0.6 * len(rows) and labelled < 0.15 * len(rows)


def _runs(bands: list[_Band]) -> Iterator[list[_Band]]:
    run: list[_Band] = []
    for band in (*bands, _Band(0, 0, [], "other")):
        if band.kind != "other":
            run.append(band)
            continue
        # A last row may span the table, but text that lies before its first cells or well after its last is not its own.
        while run and run[0].kind != "cells" and not _is_row(run[0]):
            run.pop(0)
        while run and run[-1].kind != "cells" and not _is_row(run[-1]):
            run.pop()
        if any(band.kind == "cells" for band in run):
            yield run
        run = []


def _is_row(band: _Band) -> bool:
    """Its text fills the space between its rules."""
    if not band.pieces:
        return False
    height = max(piece.bottom for piece in band.pieces) - min(piece.top for piece in band.pieces)
    return band.bottom - band.top - height < 1.3 * band.pieces[0].size


def with_unruled_tables(page: Page, rows: list[list[Piece]]) -> Iterator[Piece | PageTable]:
    """The rows of a column as lines, but for those that make a table."""
    index = 0
    while index < len(rows):
        end = _unruled_end(rows, index)
        pieces = [piece for row in rows[index:end] for piece in row]
        left, right = (
            min((piece.left for piece in pieces), default=0),
            max((piece.right for piece in pieces), default=0),
        )
        if pieces and (grid := build_grid(pieces, [], [], left, right)):
            yield PageTable(page, left, rows[index][0].top, right, rows[end - 1][0].bottom, grid)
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
