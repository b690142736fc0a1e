"""Sorts the text of a table into rows, columns and merged cells."""

import re
from bisect import bisect
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median

from builder.read.numbering import marker_of
from builder.read.pdf.gutters import gutters_of
from builder.read.pdf.page import Piece, Rule, by_baseline, joined
from builder.read.wording import WIDE
from builder.read.wrapping import OPEN_END, SENTENCE_END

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
    edges: list[float]  # of its columns
    rows: list[Row]
    header_rows: int
    ruled_rows: bool  # rules, not the lines of text, part its rows


def build_grid(pieces: list[Piece], horizontals: list[Rule], verticals: list[Rule], left: float, right: float) -> Grid | None:
    """None where the text has fewer than two columns."""
    levels = sorted({rule.at for rule in horizontals})
    bands: dict[int, list[Piece]] = {}
    for piece in sorted(pieces, key=lambda piece: piece.middle):
        bands.setdefault(bisect(levels, piece.middle), []).append(piece)
    lines = [by_baseline(band) for band in bands.values()]
    gutters = _ruled_gutters(verticals, pieces) or _unruled_gutters(lines)
    if not gutters:
        return None
    is_boxed = bool(_ruled_gutters(verticals, pieces))
    builder = _Builder([left, *gutters, right], horizontals, verticals if is_boxed else [], lines)
    return builder.grid()


def _ruled_gutters(verticals: list[Rule], pieces: list[Piece]) -> list[float]:
    height = max(piece.bottom for piece in pieces) - min(piece.top for piece in pieces)
    if not verticals or sum(rule.end - rule.start for rule in verticals) < 0.5 * height:
        return []
    places = sorted({rule.at for rule in verticals})
    return [at for before, at in pairwise([-10.0, *places]) if at - before > 4]


def _unruled_gutters(bands: list[list[list[Piece]]]) -> list[float]:
    divided = [band for band in bands if gutters_of(band)]
    rows = [row for band in divided for row in band]
    gutters = gutters_of(rows)
    if len(divided) > 1 and len(divided[0]) <= TALLEST_HEADER:
        # A centred heading may stand clear of the cells below it, and is then no column of its own.
        header = [piece for row in divided[0] for piece in row]
        body = [piece for band in divided[1:] for row in band for piece in row]
        for gutter in list(gutters):
            place = gutters.index(gutter)
            filled = [{bisect(gutters, piece.centre) for piece in part} & {place, place + 1} for part in (header, body)]
            if len(filled[0]) == len(filled[1]) == 1 and filled[0] != filled[1]:
                gutters.remove(gutter)
    return gutters


class _Builder:
    def __init__(self, edges: list[float], horizontals: list[Rule], verticals: list[Rule], bands: list[list[list[Piece]]]) -> None:
        self.edges, self.horizontals, self.verticals, self.bands = edges, horizontals, verticals, bands
        self.gutters = edges[1:-1]
        self.width = len(edges) - 1
        self.by_column: list[list[Piece]] = [[] for _ in range(self.width)]
        for piece in (piece for band in bands for row in band for piece in row):
            if len(columns := self._columns(piece)) == 1:
                self.by_column[columns[0]].append(piece)
        steps = [b.baseline - a.baseline for column in self.by_column for a, b in pairwise(column) if b.top > a.baseline - 1]
        self.pitch = sorted(steps)[len(steps) // 4] if steps else 0
        self.centres = [
            median(piece.centre for piece in column) if column else (edges[place] + edges[place + 1]) / 2
            for place, column in enumerate(self.by_column)
        ]

    def grid(self) -> Grid:
        header = self._header_bands()
        body = self.bands[header:]
        tallest = max(map(len, body))
        ruled_rows = (len(body) > 1 and bool(self.verticals)) or (len(body) > 2 and tallest < 0.6 * sum(map(len, body)))
        rows: list[Row] = []
        header_rows = 0
        for index, band in enumerate(self.bands):
            is_header = index < header
            whole = is_header or bool(self.verticals and (ruled_rows or len(band) < 8)) or (ruled_rows and not self._is_numeric(band))
            for place, lines in enumerate([band] if whole else self._split(band)):
                row = self._row(lines)
                if rows and not place:
                    self._merge_upwards(rows[-1], row, self.bands[index - 1][-1][0].middle, band[0][0].middle)
                rows.append(row)
            header_rows = len(rows) if is_header else header_rows
        for cell in {id(cell): cell for row in rows[header_rows:] for cell in row if cell}.values():
            cell.breaks = {index + 1 for index, pair in enumerate(pairwise(cell.lines)) if self._is_break(*pair)}
        if not self.horizontals and not any(cell and cell.text[0].isdigit() for cell in rows[0]):
            header_rows = 1
        return Grid(self.edges, [[cell or None for cell in row] for row in rows], header_rows, ruled_rows)

    def _header_bands(self) -> int:
        """The bands above the first rule that crosses the whole table."""
        for count, (above, below) in enumerate(pairwise(self.bands[:4]), 1):
            if sum(map(len, self.bands[:count])) > TALLEST_HEADER:
                break
            rules = self._between(above[-1][0].middle, below[0][0].middle)
            if all(any(rule.covers(centre) for rule in rules) for centre in self.centres):
                return count
        return 0

    def _between(self, top: float, bottom: float) -> list[Rule]:
        return [rule for rule in self.horizontals if top < rule.at < bottom]

    def _columns(self, piece: Piece) -> range:
        if self.verticals:
            walls = [rule.at for rule in self.verticals if rule.covers(piece.middle)]
            left = max((at for at in walls if at <= piece.centre), default=self.edges[0])
            right = min((at for at in walls if at > piece.centre), default=self.edges[-1])
            first = bisect(self.gutters, left + 2)
            return range(first, max(bisect(self.gutters, right - 2), first) + 1)
        inset = min(piece.size, piece.width / 2)
        return range(bisect(self.gutters, piece.left + inset), bisect(self.gutters, piece.right - inset) + 1)

    def _row(self, lines: list[list[Piece]]) -> Row:
        pieces = [piece for line in lines for piece in line]
        row: Row = [Cell() for _ in range(self.width)]
        owner = list(range(self.width))
        for columns in sorted((self._spanned(piece, pieces) for piece in pieces), key=lambda columns: columns[0]):
            for column in columns:
                owner[column] = owner[columns[0]]
        for first in set(owner):
            cell = Cell([joined(line) for line in by_baseline(piece for piece in pieces if owner[self._columns(piece)[0]] == first)])
            for column in range(self.width):
                if owner[column] == first:
                    row[column] = cell
        return row

    def _spanned(self, piece: Piece, row: list[Piece]) -> range:
        """A heading stands for all the columns of the short rule under it."""
        for rule in () if self.verticals else self._between(piece.baseline, piece.baseline + 1.5 * piece.size):
            covered = [place for place, centre in enumerate(self.centres) if rule.covers(centre)]
            over = [other for other in row if rule.covers(other.centre)]
            if 1 < len(covered) < self.width and over == [piece] and any(piece in line for line in self.bands[0]):
                return range(covered[0], covered[-1] + 1)
        return self._columns(piece)

    def _merge_upwards(self, above: Row, row: Row, top: float, bottom: float) -> None:
        """A cell with no rule over it is part of the cell above."""
        rules = self._between(top, bottom)
        for column, (upper, cell) in enumerate(zip(above, row, strict=True)):
            if upper is None or cell is None or upper is cell or any(rule.covers(self.centres[column]) for rule in rules):
                continue
            if [other is upper for other in above] == [other is cell for other in row] or (not cell and above.count(upper) < self.width):
                upper.lines += cell.lines
                row[:] = [upper if other is cell else other for other in row]

    def _is_numeric(self, band: list[list[Piece]]) -> bool:
        """Each of several lines has a name and a number of its own: rows, though no rule parts them."""
        return sum(len(line) > 1 and self._columns(line[0])[0] == 0 and any(piece.text[0].isdigit() and piece.width < 9 * piece.size for piece in line[1:]) for line in band) > max(1, 0.5 * len(band))

    def _split(self, band: list[list[Piece]]) -> list[list[list[Piece]]]:
        rows: list[list[list[Piece]]] = []
        last: dict[int, Piece] = {}
        for line in band:
            parts: dict[int, list[Piece]] = {}
            for piece in line:
                parts.setdefault(self._columns(piece)[0], []).append(piece)
            cells = {column: joined(pieces) for column, pieces in parts.items()}
            wraps = {column: self._wraps(last[column], cell) for column, cell in cells.items() if column in last}
            step = line[0].baseline - rows[-1][-1][0].baseline if rows else 0
            if step < 0.7 * self.pitch and not (0 in last and 0 in cells and len(cells) > 1 and not wraps[0]):
                continues = bool(rows)  # a cell that is centred beside a taller one
            elif 0 in wraps:
                continues = wraps[0] and (all(wraps.values()) or sum(wraps.values()) * 2 > len(wraps))
            else:
                continues = any(wraps.values())
            if not continues:
                rows.append([])
                last = {}
            rows[-1].append(line)
            last |= cells
        return rows

    def _wraps(self, line: Piece, following: Piece) -> bool:
        """Whether a cell's line goes on in the next."""
        text, rest = line.text, following.text
        if following.baseline - line.baseline > 1.45 * max(self.pitch, line.size):
            return False
        unclosed = len(re.findall("[(（]", text)) > len(re.findall("[)）]", text))
        if unclosed or OPEN_END.search(text) or re.search(r"\S[-/~～+]$", text) or re.match(r"[^(（]*[)）]|[，。、；,;]", rest):
            return True
        if marker_of(rest) or (text[-1] in "。" and not self._is_full(line, following)):
            return False
        if re.fullmatch(r"[(（][^()（）]*[)）]?", rest) and text[0] not in "(（":
            return True
        if not WIDE.search(text + rest):
            wordy = len(text.split()) > 3 and not SENTENCE_END.search(text) and self._is_full(line, following)
            return wordy or (rest[0].islower() and (not text[0].islower() or self._is_full(line, following)) and (" " in text or len(rest) < 12 and text[0].isupper()))
        return self._is_full(line, following) and bool(WIDE.search(text))

    def _is_full(self, line: Piece, following: Piece) -> bool:
        """The next word would not have fitted."""
        word = re.match(r"[!-~]*", following.text)
        needed = max(len(word[0]) if word else 0, 2) * 0.55 * line.size + 0.5 * line.size
        columns = self._columns(line)
        neighbours = self.by_column[columns[-1]]
        if self.verticals:
            return line.width + needed + line.size > self.edges[columns[-1] + 1] - self.edges[columns[0]] or self.edges[columns[-1] + 1] - line.right < needed + 0.5 * line.size
        after = self.by_column[columns[-1] + 1] if columns[-1] + 1 < self.width else []
        limit = min((piece.left - line.size for piece in after), default=self.edges[columns[-1] + 1] - 0.5 * line.size)
        if line.right + needed > limit and line.width > 3.5 * line.size:
            return True
        is_phrase = line.width > 12 * line.size or (line.width > 6 * line.size and bool(re.search("[，、；,;]", line.text)))
        reach = max((piece.right for piece in neighbours), default=line.right)
        aligned = sum(abs(piece.right - line.right) < 1 for piece in neighbours) > 2
        return is_phrase and (line.right + needed > reach or (aligned and len(following.text) < len(line.text)))

    def _is_break(self, line: Piece, following: Piece) -> bool:
        return not self._wraps(line, following)
