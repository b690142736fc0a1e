"""A Document's blocks as the rules read them: a list that runs on inside a paragraph becomes items of its own."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from builder.extract.prose.text import Text
from builder.extract.prose.wording.loading import word
from kgqa.documents import Block, Document

_ENUMERATOR = re.compile(r"(?:^|(?<=[：:；;。]) ?)[(（]\d{1,2}[)）](?! ?[(（\d])|(?<![方案见及和或、])[①-⑳]")
FEWEST_ITEMS = 2
LONGEST_TITLE = 60


class Part(NamedTuple):
    block: Block
    text: Text


def parts_of(document: Document) -> list[Part]:
    texts = ((block, Text.tidied(document.passage(block.start, block.end))) for block in document.blocks)
    parts = [part for block, text in texts for part in _split(block, text)]
    return [_titled(part, above) for above, part in pairwise([None, *parts]) if part]


def _titled(part: Part, above: Part | None) -> Part:
    """A heading's words may have come loose from its number, as a paragraph of their own."""
    block, text = part
    is_title = block.kind == "paragraph" and len(text) <= LONGEST_TITLE and not word("sentence_end").search(text.folded)
    if is_title and above and above.block.kind == "heading" and not len(above.text):
        return Part(Block("heading", block.start, block.end, above.block.level), text)
    return part


def _split(block: Block, text: Text) -> Iterator[Part]:
    if block.kind == "heading" and word("no_heading").search(text.folded):
        block = Block("paragraph", block.start, block.end)
    marks = list(_ENUMERATOR.finditer(text.written)) if block.kind in ("paragraph", "item") else []
    marks = [mark for mark in marks if not text.in_brackets(mark.start()) and mark.end() < len(text)]
    # An item's own "1." is gone, so one mark in it is already the second of a list.
    if len(marks) < FEWEST_ITEMS - (block.kind == "item"):
        yield Part(block, text)
        return
    opening = text.part(0, marks[0].start())
    if len(opening):
        yield Part(block, opening)
    follows_on = block.kind == "item" and not opening.folded.endswith(":")
    level = block.level if follows_on else block.level + 1
    for mark, following in pairwise([*marks, None]):
        assert mark is not None
        if len(item := text.part(mark.end(), following.start() if following else len(text))):
            yield Part(Block("item", *item.span, level), item)
