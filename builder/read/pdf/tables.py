"""Finds the tables of a page by their rules."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from statistics import median
from typing import Literal, NamedTuple

from builder.read.pdf.grid import Grid, build_grid
from builder.read.pdf.gutters import cell_gaps, gutters_of
from builder.read.pdf.page import Page, Piece, Rule, by_baseline
from builder.read.wording import CAPTION, NOTE

TALLEST_SPANNING_ROW = 8  # lines
TALLEST_CELL = 10  # lines


@dataclass
class PageTable:
    page: Page
    left: float
    top: float
    right: float
    bottom: float
    grid: Grid
    ruled: bool = True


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
    return [rule for rule in inner if min(rule.end, bottom) - max(rule.start, top) > 4 and _is_wall(rule, page)]


def _is_wall(vertical: Rule, page: Page) -> bool:
    """False for the side of a small box round a letter."""
    return vertical.end - vertical.start > 25 or any(
        rule.end - rule.start > 40 and rule.covers(vertical.at) and vertical.start - 2 < rule.at < vertical.end + 2
        for rule in page.horizontals
    )


def _bands(page: Page, rules: list[Rule], extent: Rule) -> Iterator[_Band]:
    """A table that runs over from page to page may lack its top or bottom rule, so the page's ends count as rules."""
    beside = [piece for piece in page.pieces if piece.right > extent.start and piece.left < extent.end]
    for top, bottom in pairwise([0, *(rule.at for rule in rules), page.height]):
        pieces = [piece for piece in beside if top <= piece.middle < bottom]
        is_open = top == 0 or bottom == page.height
        kind = _kind(pieces, extent, _verticals(page, extent, top, bottom), is_open)
        if not pieces and (is_open or bottom - top > 25):
            kind = "other"
        if (
            kind == "spanning"
            and _parts_boxes(page, extent, top, bottom)
            and not _is_row(_Band(top, bottom, pieces, kind))
        ):
            kind = "other"
        if pieces and is_open:
            top, bottom = top or min(piece.top for piece in pieces), min(bottom, max(piece.bottom for piece in pieces))
        yield _Band(top, bottom, pieces, kind)


def _parts_boxes(page: Page, extent: Rule, top: float, bottom: float) -> bool:
    """Vertical rules stop at this band."""
    walls = [rule for rule in page.verticals if extent.start - 3 < rule.at < extent.end + 3]
    touching = [rule for rule in walls if rule.start < bottom + 2 and rule.end > top - 2]
    return bool(touching) and not any(rule.covers((top + bottom) / 2) for rule in touching)


def _kind(
    pieces: list[Piece], extent: Rule, verticals: list[Rule], is_open: bool
) -> Literal["cells", "spanning", "empty", "other"]:
    if not pieces:
        return "empty"
    rows = by_baseline(pieces)
    if any(piece.left < extent.start - 2 * piece.size or piece.right > extent.end + 2 * piece.size for piece in pieces):
        return "other"
    top, bottom = rows[0][0].middle, rows[-1][0].middle
    walls = sum(rule.covers(top) and rule.covers(bottom) for rule in verticals)
    if walls > 1 or (walls and not (is_open and _is_prose(rows, False))):  # one rule may part a page's columns
        return "cells"
    has_caption = any(CAPTION.match(row[0].text) and (len(rows) < 6 or not cell_gaps(row[1:])) for row in rows)
    if has_caption or _is_prose(rows, is_open) or _has_title(pieces) or (is_open and _has_long_paragraph(pieces)):
        return "other"
    if NOTE.match(rows[0][0].text) and len(rows[0][0].text) > 8 and not cell_gaps(rows[0]):
        return "other"
    divided = sum(bool(cell_gaps(row)) for row in rows)
    if is_open:
        return "cells" if divided * 2 >= len(rows) and len(gutters_of(rows)) > (len(rows) < 3) else "other"
    if gutters_of(rows):
        return "cells"
    return "spanning" if len(rows) <= TALLEST_SPANNING_ROW else "other"


def _is_prose(rows: list[list[Piece]], is_open: bool) -> bool:
    """Lines that fill one half of the width, as those of a page in two columns do."""
    left = min(row[0].left for row in rows)
    half = (max(row[-1].right for row in rows) - left) / 2
    filled = [0, 0]
    for piece in (piece for row in rows for piece in row):
        side = piece.centre > left + half
        start = left + side * half - piece.size
        if start < piece.left and piece.right < start + half + 2 * piece.size:
            filled[side] += piece.width > max(0.78 * half, 14 * piece.size)
    if (min(filled) >= 3 and sum(filled) >= 0.5 * len(rows)) or (is_open and (max(filled) >= 6 or min(filled) >= 2)):
        return True
    labelled = sum(row[0].width < 10 * row[0].size and bool(cell_gaps(row[:2])) for row in rows)
    return max(filled) >= 8 and sum(filled) >= 0.5 * len(rows) and labelled < 0.15 * len(rows)


def _has_title(pieces: list[Piece]) -> bool:
    usual = median(piece.size for piece in pieces)
    return len(pieces) > 20 and any(piece.size > 1.5 * usual and len(piece.text) > 8 for piece in pieces)


def _has_long_paragraph(pieces: list[Piece]) -> bool:
    """More full lines in a row than a cell would hold, wherever on the page its column lies."""
    stacks: list[list[Piece]] = []
    for piece in sorted((piece for piece in pieces if piece.width > 15 * piece.size), key=lambda piece: piece.middle):
        for stack in stacks:
            if abs(stack[-1].right - piece.right) < piece.size and piece.middle - stack[-1].middle < 2 * piece.size:
                stack.append(piece)
                break
        else:
            stacks.append([piece])
    return any(len(stack) > TALLEST_CELL for stack in stacks)


def _runs(bands: list[_Band]) -> Iterator[list[_Band]]:
    run: list[_Band] = []
    for band in (*bands, _Band(0, 0, [], "other")):
        if band.kind != "other":
            run.append(band)
            continue
        # A first or last row may span the table, but text that lies well apart is not its own.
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
