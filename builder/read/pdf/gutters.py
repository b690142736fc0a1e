"""The white space between the columns of a table."""

import re
from itertools import groupby, pairwise

from builder.read.numbering import marker_of
from builder.read.pdf.page import Piece, by_baseline, joined

CELL_GAP = 0.7  # of the font size
Gap = tuple[float, float]


def cell_gaps(row: list[Piece], narrowest: float = CELL_GAP) -> list[Gap]:
    """The gaps of a row, apart from that after a bullet or a list's number."""
    return [
        (before.right, piece.left)
        for before, piece in pairwise(row)
        if piece.left - before.right >= narrowest * piece.size and not (is_marker(before) and len(row) == 2)
    ]


def is_marker(piece: Piece) -> bool:
    marker = marker_of(piece.text + " X")
    return bool(marker and marker.length >= len(piece.text)) or bool(
        re.fullmatch(r"[o−]|[\[［]\d+[\]］]|[a-z]\.", piece.text)
    )


def gutters_of(rows: list[list[Piece]]) -> list[float]:
    """Where no text lies; then, within each column so found, where a few wide cells cross a gap that most rows have."""
    pieces = sorted((piece for row in rows for piece in row), key=lambda piece: piece.left)
    groups: list[list[Piece]] = []
    reach = float("-inf")
    for piece in pieces:
        only_markers = bool(groups) and all(is_marker(other) and not other.text.isdigit() for other in groups[-1])
        if piece.left - reach > 0.25 * piece.size and not (only_markers and piece.left - reach < 4 * piece.size):
            groups.append([])
        groups[-1].append(piece)
        reach = max(reach, piece.right)
    gutters = [(max(piece.right for piece in before) + after[0].left) / 2 for before, after in pairwise(groups)]
    if not any(len(row) > 1 for row in rows) and len(rows) > 3:
        return []
    for group in groups:
        members = set(map(id, group))
        gutters += _crossed_gutters([own for row in rows if (own := [piece for piece in row if id(piece) in members])])
    return sorted(gutters)


def _crossed_gutters(rows: list[list[Piece]]) -> list[float]:
    gaps = [gap for row in rows for gap in cell_gaps(row)]
    if len(gaps) < 2:
        return []
    origin = int(min(row[0].left for row in rows))
    length = int(max(piece.right for row in rows for piece in row)) - origin + 1
    open_rows, crossings = [0] * length, [0] * length
    for counts, spans in (open_rows, gaps), (crossings, [(piece.left, piece.right) for row in rows for piece in row]):
        for left, right in spans:
            for x in range(int(left) + 1 - origin, int(right) + 1 - origin):
                counts[x] += 1
    gutters = []
    for is_clear, run in groupby(range(length), key=lambda x: open_rows[x] >= max(2 * crossings[x], 2)):
        if is_clear:
            xs = list(run)
            fewest = min(crossings[x] for x in xs)
            clearest = [x for x in xs if crossings[x] == fewest]
            gutters.append(origin + float(clearest[len(clearest) // 2]))
    return gutters


def cut_at_tight_gutters(pieces: list[Piece]) -> list[Piece]:
    """Cells set so close that they were taken for one piece, parted where other rows show a gutter."""
    if not any(piece.parts for piece in pieces):
        return pieces
    rows = by_baseline(pieces)
    parts = [part for piece in pieces for part in piece.parts or (piece,)]
    neighbours = [pair for row in rows for pair in pairwise(row)]

    def is_gutter(before: Piece, after: Piece) -> bool:
        x = after.left - min(0.15 * after.size, (after.left - before.right) / 2)
        if sum(part.left < x < part.right for part in parts) > 0.12 * len(rows):
            return False
        aligned = sum(abs(part.left - after.left) < 0.5 for part in parts)
        return (aligned > max(2, 0.4 * len(rows)) and before.width > 2 * before.size) or any(
            before.left < left.right < x < right.left < after.right for left, right in neighbours
        )

    cut: list[Piece] = []
    for piece in pieces:
        ends = [index for index, pair in enumerate(pairwise(piece.parts), 1) if is_gutter(*pair)]
        cut += [joined(list(piece.parts[start:end])) for start, end in pairwise([0, *ends, None])] if ends else [piece]
    return cut
