"""Joins printed lines into paragraphs, across columns, pages and whatever floats between them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from builder.read.numbering import BULLET, SECTION_STYLES, is_title_case, marker_of, reads_as_title
from builder.read.pdf.columns import Column
from builder.read.pdf.page import DOUBTFUL, Page, Piece, Style, by_baseline
from builder.read.pdf.tables import PageTable
from builder.read.pdf.unruled import with_unruled_tables
from builder.read.wording import BACK_MATTER, CAPTION, CONTINUED, IMPRINT, LABEL, NOTE, WIDE
from builder.read.wrapping import OPEN_END, SENTENCE_END

MOST_FLOATS = 12  # captions, tables and footnotes between the two parts of a paragraph
_TAIL = re.compile(r"[，。、；）)]|[(\[［]?\d[\d,，~ -]*[)\]］][。，；]")  # of a sentence, or its citation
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
        elif not (entry.text[0] == "(" and CONTINUED.match(entry.text)):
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
    for last in (block.lines[-1] for block in blocks if isinstance(block, Paragraph)):
        # OCR may miss a faint line altogether, and with it the "not" of the sentence before.
        if not last.piece.style.font and _is_broken_off(last):
            last.piece.confidence = min(last.piece.confidence, DOUBTFUL)
    return [block for block in blocks if isinstance(block, PageTable) or not _LEADER.search(block.text)]


def _is_broken_off(line: Placed) -> bool:
    fills = line.piece.width > 15 * line.piece.size and line.column.right - line.piece.right < 2 * line.piece.size
    return fills and bool(re.search(r"[^\W\d]$|[,，、]$", line.piece.text))


def _continued(blocks: list[Paragraph | PageTable], line: Placed, typography: Typography) -> Paragraph | None:
    if blocks and isinstance(last := blocks[-1], Paragraph) and _goes_on(last, line, typography):
        return last
    for skipped, block in enumerate(reversed(blocks[-MOST_FLOATS:])):
        if isinstance(block, Paragraph) and not _floats(block):
            if _same_size(block.style, line.piece.style):
                is_cut = skipped and not SENTENCE_END.search(block.lines[-1].piece.text) and len(block.text) > 20
                return block if is_cut and _goes_on(block, line, typography, adjacent=False) else None
            if block.style.size > line.piece.size:
                break
    return None


def _floats(paragraph: Paragraph) -> bool:
    opening = paragraph.lines[0].piece.text
    return bool(CAPTION.match(opening) or IMPRINT.match(opening) or NOTE.match(opening))


def _same_size(style: Style, other: Style) -> bool:
    return abs(style.size - other.size) <= (0.06 if style.font else 0.25) * style.size


def _goes_on(paragraph: Paragraph, placed: Placed, typography: Typography, adjacent: bool = True) -> bool:
    before = paragraph.lines[-1]
    last, line = before.piece, placed.piece
    ended = bool(SENTENCE_END.search(re.sub(r"(?: ?\[\d[^\[\]]*\]|(?<=\.) \([\d., ]+\))$", "", last.text)))
    full = _is_full(before, line)
    cut = full and not ended
    must_go_on = not ended and (
        line.text[0].islower() or bool(OPEN_END.search(last.text)) or bool(_TAIL.match(line.text))
    )
    below = adjacent and before.page is placed.page and line.left < last.right and line.baseline > last.baseline
    is_display = last.style.bold or last.size > 1.15 * typography.body.size
    if not below and _floats(paragraph) and not (cut and _same_size(last.style, line.style) and last.style.font):
        return False
    if below and line.baseline - last.baseline > (1.7 if cut and not is_display else 1.25) * _pitch(
        paragraph, typography
    ):
        return False
    if not (_same_size(last.style, line.style) or (below and cut and abs(last.size - line.size) < 0.2 * last.size)):
        return False
    if _starts_anew(paragraph, placed, cut, must_go_on):
        return False
    if last.style.bold != line.style.bold:
        emphasised = paragraph.text if last.style.bold else line.text
        return cut and (must_go_on or not (reads_as_title(emphasised) and re.search(r"[^\W\d]", emphasised)))
    if must_go_on:
        return True
    if is_display and not ended and reads_as_title(paragraph.text):
        # A title is broken by sense, not at the margin.
        return below and (full or last.size > 1.3 * typography.body.size)
    indent = (line.left - (last.left if below else placed.column.left)) / line.size
    is_first = len(paragraph.lines) == 1
    is_chinese = bool(WIDE.search(last.text))
    hanging = is_first and (marker_of(last.text) or last.text[0] in "[［")
    if ended:
        outdented = below and indent < -0.8 and (not is_first or (hanging and not is_chinese))
        return full and not outdented and (indent < 0.8 or bool(hanging and below and not is_chinese))
    if is_chinese:
        # In a box or beside a figure, lines are wrapped short of the column's edge.
        full |= below and last.width > 16 * last.size and line.right < last.right + last.size and _runs_on(last, line)
        return full and not (not hanging and 1.5 < indent < 2.5 and reads_as_title(paragraph.text))
    # With a ragged right edge a line may stop well short, but a sentence does not end on a bare word.
    return full or (
        below
        and last.text[-1].islower()
        and len(last.text.split()) > 4
        and "." in line.text
        and not is_title_case(last.text)
    )


def _runs_on(last: Piece, line: Piece) -> bool:
    """Prose, and then no label."""
    return bool(re.search("[，。；,;]", last.text)) and not re.match(r"\w{2,8}[：:]", line.text)


def _pitch(paragraph: Paragraph, typography: Typography) -> float:
    last = paragraph.lines[-1]
    pitch = typography.pitch(last.piece.size)
    if len(paragraph.lines) > 1 and (before := paragraph.lines[-2]).column is last.column:
        pitch = last.piece.baseline - before.piece.baseline
    return max(pitch, last.piece.size)


def _starts_anew(paragraph: Paragraph, placed: Placed, cut: bool, must_go_on: bool) -> bool:
    """Whether the line's own start marks a new block. After a line that was `cut` in mid-sentence, what looks like a
    number or a dash is more likely the sentence going on."""
    last, line = paragraph.lines[-1].piece, placed.piece
    if _LEADER.search(last.text) or LABEL.match(line.text) or BACK_MATTER.fullmatch(re.sub(r"\s", "", line.text)):
        return True
    if IMPRINT.match(line.text):
        return True
    if CAPTION.match(line.text):
        return not cut or line.style.bold or line.left - placed.column.left > 1.5 * line.size
    marker, opening = marker_of(line.text), marker_of(paragraph.lines[0].piece.text)
    if len(paragraph.lines) == 1 and opening and opening.style in SECTION_STYLES and reads_as_title(last.text):
        # A title may happen to fill its line.
        is_indented = 1.5 < (line.left - last.left) / line.size < 2.5
        if (marker and marker.style in SECTION_STYLES) or (is_indented and line.style.font != last.style.font):
            return True
    if not marker:
        return False
    if not cut or last.style.bold != line.style.bold or (opening and opening.style == marker.style not in ("1", "1.1")):
        return True
    if marker.style == BULLET:
        return line.text[0] not in "-–—*"
    is_indented = line.left - last.left > line.size
    return marker.style in SECTION_STYLES - {"1", "1.1"} or (marker.style != "1" and is_indented and not must_go_on)


def _is_full(placed: Placed, following: Piece) -> bool:
    """The next line's first word would not have fitted on this one."""
    line, column = placed.piece, placed.column
    word = re.match(r"[!-~]*", following.text)
    needed = (len(word[0]) if word else 0) * 0.55 + (2.5 if WIDE.search(line.text) else 2)
    return line.width > 9 * line.size and column.right - line.right < needed * line.size
