"""Joins printed lines into paragraphs, across columns, pages and whatever floats between them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from builder.read.numbering import BULLET, SECTION_STYLES, marker_of, reads_as_title
from builder.read.pdf.columns import Column
from builder.read.pdf.page import Page, Piece, Style, by_baseline
from builder.read.pdf.tables import PageTable, with_unruled_tables
from builder.read.wording import BACK_MATTER, CAPTION, LABEL, WIDE
from builder.read.wrapping import OPEN_END, SENTENCE_END

MOST_FLOATS = 12  # captions, tables and footnotes between the two parts of a paragraph
_LEADER = re.compile(r"(?:[.·…] ?){5,}")


class Placed(NamedTuple):
    piece: Piece
    page: Page
    column: Column


@dataclass
class Paragraph:
    lines: list[Placed]

    @property
    def style(self) -> Style:
        return self.lines[-1].piece.style

    @property
    def text(self) -> str:
        return "".join(line.piece.text for line in self.lines)


def lines_of(page: Page, column: Column) -> Iterator[Placed | PageTable]:
    entries: list[Piece | PageTable] = [item for item in column.items if isinstance(item, PageTable)]
    entries += with_unruled_tables(page, by_baseline(item for item in column.items if isinstance(item, Piece)))
    for entry in sorted(entries, key=lambda entry: entry.top):
        if isinstance(entry, PageTable):
            yield entry
        else:
            # Word's second-level bullet is a letter, and labels set their headings between dashes.
            entry.text = re.sub(r"^[o−] (?=\w)", "– ", re.sub(r"^-{3,} ?(.+?) ?-{3,}$", r"\1", entry.text))
            yield Placed(entry, page, column)


class Typography:
    """The body text's style, and the usual distance between lines of each size."""

    def __init__(self, lines: Sequence[Placed]) -> None:
        styles: Counter[Style] = Counter()
        steps: defaultdict[int, Counter[int]] = defaultdict(Counter)
        for line in lines:
            # A reference list in small type can outweigh the text, unless Chinese counts for what it says.
            styles[line.piece.style] += len(line.piece.text) + 5 * len(WIDE.findall(line.piece.text))
        for line, following in pairwise(lines):
            if line.column is following.column and not SENTENCE_END.search(line.piece.text):
                steps[round(line.piece.size)][round(following.piece.baseline - line.piece.baseline)] += 1
        self.body = max(styles, key=styles.__getitem__, default=Style(10))
        self._pitches = {size: counts.most_common(1)[0][0] for size, counts in steps.items() if counts.total() > 5}

    def pitch(self, size: float) -> float:
        return min(max(self._pitches.get(round(size), 1.4 * size), 1.1 * size), 2.6 * size)


def paragraphs_of(entries: Sequence[Placed | PageTable], typography: Typography) -> list[Paragraph | PageTable]:
    blocks: list[Paragraph | PageTable] = []
    for entry in entries:
        if isinstance(entry, PageTable):
            blocks.append(entry)
        elif paragraph := _continued(blocks, entry, typography):
            paragraph.lines.append(entry)
        else:
            blocks.append(Paragraph([entry]))
    return [block for block in blocks if isinstance(block, PageTable) or not _LEADER.search(block.text)]


def _continued(blocks: list[Paragraph | PageTable], line: Placed, typography: Typography) -> Paragraph | None:
    if blocks and isinstance(last := blocks[-1], Paragraph) and _goes_on(last, line, typography):
        return last
    for skipped, block in enumerate(reversed(blocks[-MOST_FLOATS:])):
        if isinstance(block, Paragraph) and not CAPTION.match(block.text):
            if _same_size(block.style, line.piece.style):
                is_cut = skipped and not SENTENCE_END.search(block.lines[-1].piece.text) and len(block.text) > 20
                return block if is_cut and _goes_on(block, line, typography, adjacent=False) else None
            if block.style.size > line.piece.size:
                break
    return None


def _same_size(style: Style, other: Style) -> bool:
    return abs(style.size - other.size) <= (0.06 if style.font else 0.25) * style.size


def _goes_on(paragraph: Paragraph, placed: Placed, typography: Typography, adjacent: bool = True) -> bool:
    before = paragraph.lines[-1]
    last, line = before.piece, placed.piece
    ended = bool(SENTENCE_END.search(re.sub(r"\[[\d,-]+\]$", "", last.text)))
    must_go_on = not ended and (line.text[0].islower() or bool(OPEN_END.search(last.text)) or line.text[0] in "，。、；）)")
    full = _is_full(before, line)
    below = adjacent and before.page is placed.page and line.left < last.right and line.baseline > last.baseline
    if below:
        pitch = min(typography.pitch(line.size), last.baseline - paragraph.lines[-2].piece.baseline) if len(paragraph.lines) > 1 and paragraph.lines[-2].column is before.column else typography.pitch(line.size)
        if line.baseline - last.baseline > (1.7 if full and not ended and not last.style.bold else 1.25) * max(pitch, line.size):
            return False
    if not _same_size(last.style, line.style) and not (below and full and not ended and abs(last.size - line.size) < 0.2 * last.size):
        return False
    if _LEADER.search(last.text) or LABEL.match(line.text) or BACK_MATTER.fullmatch(re.sub(r"[\s\u3000]", "", line.text)):
        return False
    if marker := marker_of(line.text):
        if marker.style == BULLET or ended or not full or last.style.bold != line.style.bold:
            return False
        if marker.style in SECTION_STYLES - {"1", "1.1"} or (marker.style != "1" and not must_go_on and line.left - last.left > line.size):
            return False
    if CAPTION.match(line.text) and (ended or not full or line.style.bold):
        return False
    if last.style.bold != line.style.bold:
        return not ended and (must_go_on or (full and not reads_as_title(paragraph.text))) and (full or not last.style.bold)
    if must_go_on:
        return True
    indent = (line.left - last.left) if below else (line.left - placed.column.left)
    hanging = len(paragraph.lines) == 1 and (marker_of(last.text) or last.text[0] in "[［")
    if ended:
        outdented = below and indent < -0.8 * line.size and (len(paragraph.lines) > 1 or (hanging and not WIDE.search(last.text)))
        return full and (indent < 0.8 * line.size or bool(hanging and below and not WIDE.search(last.text))) and not outdented
    if below and (last.style.bold or last.size > 1.15 * typography.body.size) and last.style == line.style:
        # A title is broken by sense, not at the margin.
        return full or last.size > 1.3 * typography.body.size
    return full and not (WIDE.search(last.text) and not hanging and 1.5 < indent / line.size < 2.5 and reads_as_title(paragraph.text))


def _is_full(placed: Placed, following: Piece) -> bool:
    """The next line's first word would not have fitted on this one."""
    line, column = placed.piece, placed.column
    word = re.match(r"[!-~]*", following.text)
    needed = (len(word[0]) if word else 0) * 0.55 + (2.5 if WIDE.search(line.text) else 2)
    return line.width > 9 * line.size and column.right - line.right < needed * line.size
