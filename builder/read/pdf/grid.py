"""Sorts the text of a table into rows, columns and merged cells."""

from bisect import bisect
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise

from builder.read.pdf.gutters import cut_at_tight_gutters, gutters_of
from builder.read.pdf.page import DOUBTFUL, Piece, Rule, by_baseline, joined
from builder.read.pdf.rows import Columns, Lines

TALLEST_HEADER = 6  # lines


@dataclass(eq=False)
class Cell:
    lines: list[Piece] = field(default_factory=list)
    breaks: set[int] = field(default_factory=set)  # the lines that start an entry of their own, as in a list

    def __bool__(self) -> bool:
        return bool(self.lines)

    @property
    def text(self) -> str:
        return "".join(line.text for line in self.lines)


Row = list[Cell | None]


@dataclass
class Grid:
    columns: Columns
    rows: list[Row]
    header_rows: int
    ruled_rows: bool  # rules, not the lines of text, part its rows


def build_grid(
    pieces: list[Piece], horizontals: list[Rule], verticals: list[Rule], left: float, right: float
) -> Grid | None:
    """None where the text has fewer than two columns."""
    ruled_gutters = _ruled_gutters(verticals, pieces)
    if not ruled_gutters:
        pieces = cut_at_tight_gutters(pieces)
    levels = sorted({rule.at for rule in horizontals})
    bands: dict[int, list[Piece]] = {}
    for piece in sorted(pieces, key=lambda piece: piece.middle):
        bands.setdefault(bisect(levels, piece.middle), []).append(piece)
    lines = [by_baseline(band) for band in bands.values()]
    gutters = ruled_gutters or _unruled_gutters(lines)
    if not gutters:
        return None
    columns = Columns([left, *gutters, right], verticals if ruled_gutters else [], pieces)
    return _Builder(columns, horizontals, lines).grid()


def _ruled_gutters(verticals: list[Rule], pieces: list[Piece]) -> list[float]:
    height = max(piece.bottom for piece in pieces) - min(piece.top for piece in pieces)
    if not verticals or sum(rule.end - rule.start for rule in verticals) < 0.5 * height:
        return []
    places = sorted({rule.at for rule in verticals})
    return [at for before, at in pairwise([-10.0, *places]) if at - before > 4]


def _unruled_gutters(bands: list[Lines]) -> list[float]:
    divided = [band for band in bands if gutters_of(band)]
    gutters = gutters_of([line for band in divided for line in band])
    if len(divided) > 1 and len(divided[0]) <= TALLEST_HEADER:
        # A centred heading may stand clear of the cells below it, and is then no column of its own.
        header = [piece for line in divided[0] for piece in line]
        body = [piece for band in divided[1:] for line in band for piece in line]
        for gutter in list(gutters):
            place = gutters.index(gutter)
            filled = [{bisect(gutters, piece.centre) for piece in part} & {place, place + 1} for part in (header, body)]
            if len(filled[0]) == len(filled[1]) == 1 and filled[0] != filled[1]:
                gutters.remove(gutter)
    return gutters


def _doubt_fused_cells(row: Row) -> None:
    """Lines of a merged cell that have cells of their own beside them may be two cells read across."""
    cells = Counter(cell for cell in row if cell)
    for cell, columns in cells.items():
        if columns > 1 and len(cell.lines) > 1 and len(cells) > 1:
            for line in cell.lines:
                line.confidence = min(line.confidence, DOUBTFUL)


class _Builder:
    def __init__(self, columns: Columns, horizontals: list[Rule], bands: list[Lines]) -> None:
        self.columns, self.horizontals, self.bands = columns, horizontals, bands

    def grid(self) -> Grid:
        header = self._header_bands()
        heights = [len(band) for band in self.bands[header:]]
        if self.columns.verticals:
            ruled_rows = len(heights) > 1 or heights[0] < 8
        else:
            ruled_rows = len(heights) > 2 and max(heights) < 0.6 * sum(heights)
        rows: list[Row] = []
        for index, band in enumerate(self.bands):
            is_one_row = index < header or (
                ruled_rows and (self.columns.verticals or not self._has_rows_of_numbers(band))
            )
            first, *others = map(self._row, [band] if is_one_row else self.columns.rows(band))
            if rows:
                self._merge_upwards(rows[-1], first, self._rules_between(self.bands[index - 1], band))
            rows += first, *others
        for cell in {cell for row in rows[header:] for cell in row if cell}:
            cell.breaks = {index for index, pair in enumerate(pairwise(cell.lines), 1) if not self.columns.wraps(*pair)}
        for row in rows[header:] if not self.columns.verticals else ():
            _doubt_fused_cells(row)
        if not self.horizontals and len(rows) > 1 and not any(cell and cell.text[0].isdigit() for cell in rows[0]):
            header = 1
        if len(rows) == 1 and len(self.horizontals) > 1 and all(cell and len(cell.text) < 30 for cell in rows[0]):
            header = int(not any(cell and cell.text[0].isdigit() for cell in rows[0]))  # alone at the foot of a page
        return Grid(self.columns, [[cell or None for cell in row] for row in rows], header, ruled_rows)

    def _header_bands(self) -> int:
        """The bands above the first rule that crosses the whole table."""
        for count, (above, below) in enumerate(pairwise(self.bands[:4]), 1):
            if sum(map(len, self.bands[:count])) > TALLEST_HEADER:
                break
            rules = self._rules_between(above, below)
            if all(any(rule.covers(centre) for rule in rules) for centre in self.columns.centres):
                return count
        return 0

    def _rules_between(self, above: Lines, below: Lines) -> list[Rule]:
        return [rule for rule in self.horizontals if above[-1][0].middle < rule.at < below[0][0].middle]

    def _row(self, lines: Lines) -> Row:
        pieces = [piece for line in lines for piece in line]
        spans = [self._spanned(piece, pieces) for piece in pieces]
        owner = list(range(self.columns.count))
        for span in sorted(spans, key=lambda span: span[0]):
            owner[span.start : span.stop] = [owner[span[0]]] * len(span)
        contents: dict[int, list[Piece]] = {first: [] for first in owner}
        for piece, span in zip(pieces, spans, strict=True):
            contents[owner[span[0]]].append(piece)
        cells = {first: Cell([joined(line) for line in by_baseline(own)]) for first, own in contents.items()}
        return [cells[first] for first in owner]

    def _spanned(self, piece: Piece, row: list[Piece]) -> range:
        """A heading stands for all the columns of the short rule under it."""
        if not self.columns.verticals and len(self.bands) > 1 and piece.middle < self.bands[1][0][0].top:
            for rule in self._rules_between(self.bands[0], self.bands[1]):
                covered = [place for place, centre in enumerate(self.columns.centres) if rule.covers(centre)]
                if 1 < len(covered) < self.columns.count and [other for other in row if rule.covers(other.centre)] == [
                    piece
                ]:
                    return range(covered[0], covered[-1] + 1)
        return self.columns.of(piece)

    def _merge_upwards(self, above: Row, row: Row, rules: list[Rule]) -> None:
        """A cell with no rule over it is part of the cell above."""
        for centre, upper, cell in zip(self.columns.centres, above, row, strict=True):
            if upper is None or cell is None or upper is cell or any(rule.covers(centre) for rule in rules):
                continue
            same_columns = [other is upper for other in above] == [other is cell for other in row]
            if same_columns or (not cell and above.count(upper) < self.columns.count):
                upper.lines += cell.lines
                row[:] = [upper if other is cell else other for other in row]

    def _has_rows_of_numbers(self, band: Lines) -> bool:
        """Each of several lines has a name and a number of its own: rows, though no rule parts them."""
        numbered = sum(
            self.columns.of(line[0])[0] == 0
            and any(piece.text[0].isdigit() and piece.width < 9 * piece.size for piece in line[1:])
            for line in band
        )
        return numbered > max(1, 0.4 * len(band))
