"""A journal sets a table wherever it fits, often under the headings of another subject."""

import re

from builder.read.numbering import SECTION_STYLES, marker_of
from builder.read.pdf.continuation import WholeTable
from builder.read.pdf.paragraphs import Paragraph
from builder.read.wording import CAPTION, NOTE

Blocks = list[Paragraph | WholeTable]
FARTHEST = 3  # pages between a table and the paragraph that cites it
NEAR = 2  # blocks
_LABEL = re.compile(r"(?i)((?<![附续])表|附表|\btable)\s*([A-Z]?\d+(?:[-.]\d+)?)(?!\d)")


def with_tables_where_cited(blocks: Blocks) -> Blocks:
    """Moves each table, with its caption and notes, to follow the nearest paragraph that cites it."""
    blocks = list(blocks)
    for table in [block for block in blocks if isinstance(block, WholeTable)]:
        place = next(index for index, block in enumerate(blocks) if block is table)
        start, label = _caption(blocks, place)
        end = place + 1
        citing = _citing(blocks, start, table, label) if label else []
        while citing and end < len(blocks) and _is_note(blocks[end], blocks[citing[0]]):
            end += 1
        if not citing or any(start - NEAR <= index < end + NEAR for index in citing):
            continue
        nearest = min(citing, key=lambda index: (index > start, abs(index - start)))
        group, blocks[start:end] = blocks[start:end], []
        place = nearest + 1 - len(group) * (nearest > start)
        while place < len(blocks) and _must_follow(blocks, place):
            place += 1
        blocks[place:place] = group
    return blocks


def _caption(blocks: Blocks, place: int) -> tuple[int, tuple[str, str] | None]:
    """Chinese journals repeat a caption in English, so it may start two blocks up."""
    found: tuple[int, tuple[str, str] | None] = place, None
    for index in range(place - 1, max(place - 3, -1), -1):
        if not (isinstance(block := blocks[index], Paragraph) and (label := _LABEL.match(block.text))):
            break
        found = index, (label[1].lower(), label[2])
    return found


def _citing(blocks: Blocks, start: int, table: WholeTable, label: tuple[str, str]) -> list[int]:
    return [
        index
        for index, block in enumerate(blocks[max(start - 200, 0) : start + 100], max(start - 200, 0))
        if isinstance(block, Paragraph)
        and abs(block.lines[0].page.number - table.first.page.number) <= FARTHEST
        and not CAPTION.match(block.text)
        and any((word.lower(), number) == label for word, number in _LABEL.findall(block.text))
    ]


def _is_note(block: Paragraph | WholeTable, text: Paragraph | WholeTable) -> bool:
    if not (isinstance(block, Paragraph) and isinstance(text, Paragraph)) or CAPTION.match(block.text):
        return False
    return bool(NOTE.match(block.text)) or block.style.size < 0.92 * text.style.size


def _must_follow(blocks: Blocks, place: int) -> bool:
    """A table does not part a list, nor come before one that was moved here already."""
    block = blocks[place]
    if isinstance(block, WholeTable) or CAPTION.match(block.text) or NOTE.match(block.text):
        return True
    marker = marker_of(block.text)
    return bool(marker and marker.style not in SECTION_STYLES and marker.style != "1.")
