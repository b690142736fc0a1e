"""Where no rule shows it: which lines of a table belong to one row, and which to one sentence of a cell."""

import re
from bisect import bisect
from collections import Counter
from itertools import pairwise
from statistics import median

from builder.read.numbering import marker_of
from builder.read.pdf.page import Piece, Rule, by_baseline, joined
from builder.read.wording import WIDE
from builder.read.wrapping import OPEN_END, SENTENCE_END
from kgqa.lexicon.lexicon import default_lexicon

Lines = list[list[Piece]]
_LABELLED = re.compile(r"[\w/]{2,12}：")
_NUMBER = re.compile(r"[<>≤≥]?\d[\d.~～–/-]*\s?(?:[a-zμ%/²]{0,6}|.)|[-+±—–－√×]+")


class Columns:
    """A table's columns, and how its text is set in them."""

    def __init__(self, edges: list[float], verticals: list[Rule], pieces: list[Piece]) -> None:
        self.edges, self.verticals = edges, verticals
        self.count = len(edges) - 1
        self._gutters = edges[1:-1]
        self._unwalled: set[int] = set()
        for before, piece in (pair for row in by_baseline(pieces) for pair in pairwise(row)) if verticals else ():
            # A row may lack the table's vertical rules and still keep to its columns.
            is_parted = bisect(self._gutters, before.right) < bisect(self._gutters, piece.left)
            if is_parted and self._between_walls(before) == self._between_walls(piece) and len(before.text) > 1:
                self._unwalled |= {id(before), id(piece)}
        self._contents: list[list[Piece]] = [[] for _ in range(self.count)]
        for piece in sorted(pieces, key=lambda piece: piece.middle):
            if len(columns := self.of(piece)) == 1:
                self._contents[columns[0]].append(piece)
        pairs = (pair for column in self._contents for pair in pairwise(column))
        steps = sorted(below.baseline - above.baseline for above, below in pairs if below.top > above.baseline - 1)
        self._pitch = steps[len(steps) // 4] if steps else 0
        self.centres = [
            median(piece.centre for piece in column) if column else (edges[place] + edges[place + 1]) / 2
            for place, column in enumerate(self._contents)
        ]

    def of(self, piece: Piece) -> range:
        if self.verticals and id(piece) not in self._unwalled:
            return self._between_walls(piece)
        inset = min(piece.size, piece.width / 2)
        return range(bisect(self._gutters, piece.left + inset), bisect(self._gutters, piece.right - inset) + 1)

    def _between_walls(self, piece: Piece) -> range:
        walls = [rule.at for rule in self.verticals if rule.covers(piece.middle)]
        left = max((at for at in walls if at <= piece.centre), default=self.edges[0])
        right = min((at for at in walls if at > piece.centre), default=self.edges[-1])
        first = bisect(self._gutters, left + 2)
        return range(first, max(bisect(self._gutters, right - 2), first) + 1)

    def rows(self, lines: Lines) -> list[Lines]:
        bullets = Counter(self.of(piece)[0] for line in lines for piece in line if piece.text[0] in "•·●")
        if len(bullets) == self.count and min(bullets.values()) > 2:  # lists side by side
            return [lines]
        return self._rows_as_drawn(lines) or self._rows_as_set(lines)

    def _rows_as_drawn(self, lines: Lines) -> list[Lines] | None:
        """Most programs draw a table cell by cell, so a row ends where the drawing goes back to an earlier column.
        That a file does so shows in a cell of several lines, after which the drawing moves up."""
        pieces = sorted((piece for line in lines for piece in line), key=lambda piece: piece.order)
        rows, moves_up = [[pieces[0]]], False
        for before, piece in pairwise(pieces):
            shift = self.of(piece)[0] - self.of(before)[0]
            moves_up |= shift > 0 and piece.baseline < before.baseline - 0.4 * piece.size
            if shift < 0 or (
                shift == 0 and self._is_number(before) and self._is_number(piece) and piece.top > before.middle
            ):
                rows.append([])
            rows[-1].append(piece)
        in_order = all(
            max(piece.middle for piece in above) < min(piece.middle for piece in below)
            for above, below in pairwise(rows)
        )
        if not (moves_up and in_order) or pieces[0].order == pieces[-1].order:
            return None
        if len(rows) == 1:  # it may have been drawn column by column
            labels = [joined(line) for line in by_baseline(piece for piece in pieces if self.of(piece)[0] == 0)]
            return [lines] if sum(self.wraps(*pair) for pair in pairwise(labels)) > 0.6 * (len(labels) - 1) else None
        whole = [rows[0]]
        for row in rows[1:]:
            if self._is_rest_of(whole[-1], row):
                whole[-1] += row
            else:
                whole.append(row)
        return [part for row in whole for part in self._without_group_names(by_baseline(row))]

    def _is_rest_of(self, above: list[Piece], row: list[Piece]) -> bool:
        """Authors go on with a long sentence in a row of its own."""
        last = {self.of(piece)[0]: piece for piece in sorted(above, key=lambda piece: piece.middle)}
        first = {self.of(piece)[0]: piece for piece in by_baseline(row)[0]}
        return all(self.of(piece)[0] for piece in row) and all(
            column in last and _is_phrase(last[column]) and self.is_cut(last[column], piece)
            for column, piece in first.items()
        )

    def _without_group_names(self, row: Lines) -> list[Lines]:
        """A name that stands alone above all the other cells has a row of its own."""
        parts = []
        while len(row) > 1 and all(self.of(piece)[0] == 0 for piece in row[0]) and self.of(row[1][0])[0] == 0:
            name, following = joined(row[0]), row[1][0]
            wraps = self.wraps(name, following) and not self._is_other_level(name, following, is_alone=True)
            if wraps or following.baseline - name.baseline < 0.7 * self._pitch:
                break
            parts.append(row[:1])
            row = row[1:]
        return [*parts, row]

    def _rows_as_set(self, lines: Lines) -> list[Lines]:
        rows: list[Lines] = []
        last: dict[int, Piece] = {}
        for line in lines:
            parts: dict[int, list[Piece]] = {}
            for piece in line:
                parts.setdefault(self.of(piece)[0], []).append(piece)
            cells = {column: joined(pieces) for column, pieces in parts.items()}
            if not (rows and self._continues(last, cells, line[0].baseline - rows[-1][-1][0].baseline)):
                rows.append([])
                last = {}
            rows[-1].append(line)
            last |= cells
        return rows

    def _continues(self, last: dict[int, Piece], cells: dict[int, Piece], step: float) -> bool:
        pairs = {column: (last[column], cell) for column, cell in cells.items() if column in last}
        if any(self._is_number(above) and self._is_number(cell) for above, cell in pairs.values()):
            return False
        if 0 in pairs and self._is_other_level(*pairs[0], is_alone=len(last) == 1):
            return False
        wraps = {column: self.wraps(*pair) for column, pair in pairs.items()}
        if step < 0.7 * self._pitch and (wraps.get(0, True) or len(cells) == 1):
            return True  # beside a taller cell, a short one is centred
        if 0 in wraps:
            return wraps[0] and sum(wraps.values()) * 2 > len(wraps)
        is_sure = any(wraps[column] and _is_phrase(above) for column, (above, _) in pairs.items())
        return is_sure or (bool(wraps) and all(wraps.values()))

    def _is_other_level(self, name: Piece, following: Piece, is_alone: bool) -> bool:
        """A group's name stands alone, and its members are set further in."""
        indent = (following.left - name.left) / name.size
        is_centred = all(abs(line.centre - self.centres[0]) < 0.2 * name.size for line in (name, following))
        if (
            is_centred
            or _is_phrase(name)
            or name.text[-1] in ":："
            or _is_unclosed(name.text)
            or following.text[0] in "(（"
        ):
            return False
        return indent < -0.5 or (is_alone and indent > 0.5 and len(following.text) > 2)

    @staticmethod
    def _is_number(line: Piece) -> bool:
        return bool(_NUMBER.fullmatch(line.text)) and (len(line.text) == 1 or line.text[-1] not in "-–~～/,，、")

    def wraps(self, line: Piece, following: Piece) -> bool:
        """Whether a cell's line goes on in the next."""
        is_near = following.baseline - line.baseline <= max(1.45 * self._pitch, 1.6 * line.size)
        return is_near and self._goes_on(line, following)

    def is_cut(self, line: Piece, following: Piece) -> bool:
        """Whether the end of a page came in mid-sentence."""
        is_whole = SENTENCE_END.search(line.text) or self._is_number(line) or self._is_number(following)
        return not is_whole and self._goes_on(line, following)

    def _goes_on(self, line: Piece, following: Piece) -> bool:
        text, rest = line.text, following.text
        if (
            _is_unclosed(text)
            or OPEN_END.search(text)
            or re.search(r"\S ?[-/~～+]$", text)
            or re.match(r"[，。、；,;+]", rest)
        ):
            return True
        if marker_of(rest) or (_LABELLED.match(text) and _LABELLED.match(rest)):
            return False
        if rest[0] in "(（" or re.match(r"[^(（]*[)）]", rest):
            return text[0] not in "(（" or text[-1] not in ")）"
        if text[-1] in ")）" and (text[0] in "(（" or rest[-1] in ")）"):
            return False
        if WIDE.search(text):
            return self._is_full(line, following) and not _are_two_names(text, rest)
        if rest[0].islower():
            return not text[0].islower() or (" " in text and self._is_full(line, following))
        return len(text.split()) > 3 and (
            self._is_full(line, following) or (text[-1].islower() and bool(SENTENCE_END.search(rest)))
        )

    def _is_full(self, line: Piece, following: Piece) -> bool:
        """The next word would not have fitted."""
        word = re.match(r"[!-~]*", following.text)
        needed = (max(len(word[0]) if word else 0, 2) * 0.55 + 0.5) * line.size
        last = self.of(line)[-1]
        if self.verticals:
            return self.edges[last + 1] - line.right < needed + line.size
        after = self._contents[last + 1] if last + 1 < self.count else []
        limit = min((piece.left - line.size for piece in after), default=self.edges[last + 1] - 0.5 * line.size)
        if line.right + needed > limit and line.width > 3.5 * line.size:
            return True
        rights = [piece.right for piece in self._contents[last]]
        aligned = sum(abs(right - line.right) < 1 for right in rights) > 2 and len(following.text) < len(line.text)
        return _is_phrase(line) and (aligned or line.right + needed > max(rights, default=line.right))


def _is_unclosed(text: str) -> bool:
    return len(re.findall("[(（]", text)) > len(re.findall("[)）]", text))


def _is_phrase(line: Piece) -> bool:
    """Running text, as against a name."""
    return line.width > 12 * line.size or (line.width > 5 * line.size and bool(re.search("[，、；,;]", line.text)))


def _are_two_names(text: str, rest: str) -> bool:
    """A list's entry may happen to fill its line."""
    lexicon = default_lexicon()
    if len(rest) < 3 or not lexicon.lookup(rest) or re.search("[，。；]", text):
        return False
    return any(match.end == len(text) for match in lexicon.find(text + rest))
