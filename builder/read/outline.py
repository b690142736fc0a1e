"""Gives headings their levels and list items their depths, and leaves out what is not content."""

import re
from collections.abc import Hashable, Iterator
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from builder.read.numbering import BULLET, RANKS
from builder.read.wording import BACK_MATTER, IMPRINT, REFERENCE, TABLE_CAPTION
from kgqa.documents import Block, Document, Span, Table

LABELLED = "【】"
LEAF = "leaf"  # the style of a heading that heads no other
LONGEST_REFERENCE = 600
_RUN_IN = re.compile(r"([^，。；,;：:\u3000\n]{2,30})(?:[：:\u3000]|(?<=\w{2})(?<!\w{13})。)\s*(?=\S)")
REPEAT_LENGTH = 80  # a shorter paragraph may well be said twice, of two things


class _Heading(NamedTuple):
    style: Hashable  # its kind of number, or its look
    size: float  # of its type; 0 where that is not known

    def outranks(self, other: "_Heading") -> bool:
        if self.style in RANKS and other.style in RANKS:
            return RANKS[str(self.style)] < RANKS[str(other.style)]
        return self.size > other.size > 0


class _Item(NamedTuple):
    style: str
    indent: int


class Outline:
    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self.tables: list[Table] = []
        self._declared = 0
        self._headings: list[_Heading] = []
        self._items: list[_Item] = []
        self._run_in: set[Block] = set()

    def declared_heading(self, span: Span, level: int) -> None:
        """A heading whose level the source states."""
        self._declared = level
        self._headings.clear()
        self._add_heading(span, level)

    def heading(self, span: Span, style: Hashable, size: float = 0) -> None:
        """A heading known by its number or its look. It nests below the last declared one."""
        new, above = _Heading(style, 0 if style == LEAF else size), self._headings
        above[:] = [old for old in above if old.style != LEAF]
        if RANKS.get(str(style), len(RANKS)) <= RANKS["1"] and not any(old.style in RANKS for old in above):
            # A numbered section is no part of an unnumbered one that came before all numbers, such as an abstract.
            above[:] = [old for old in above if old.size > size + 1]
        closed = (index for index, old in enumerate(above) if old.style == style or new.outranks(old))
        above[next(closed, len(above)) :] = [new]
        self._add_heading(span, self._declared + len(above))

    def labelled(self, label: re.Match[str], start: int, end: int) -> None:
        """A 【label】 at `start` heads the rest of its paragraph and what follows."""
        self.heading((start + label.start(1), start + label.end(1)), LABELLED)
        if start + label.end() < end:
            self.paragraph((start + label.end(), end))

    def item(self, span: Span, style: str = BULLET, indent: int = 0, is_first: bool = True) -> None:
        new = _Item(style, indent)
        if not is_first and new not in self._items and any(old.style == style for old in self._headings):
            # The next of a series of headings, with its text run in: what follows is no part of the one before.
            self.heading(span, style)
            self._run_in.add(self.blocks[-1])
            return
        closed = (index for index, old in enumerate(self._items) if old == new or old.indent > indent)
        self._items[next(closed, len(self._items)) :] = [new]
        self.blocks.append(Block("item", *span, len(self._items)))

    def ends_in_bare_item(self, style: str) -> bool:
        """Whether the last block is a short item numbered in this way, so that the next such line is one too."""
        last = self.blocks[-1] if self._items else None
        return bool(last and last.kind == "item" and self._items[-1].style == style and last.end - last.start < 60)

    def paragraph(self, span: Span) -> None:
        self._items = [item for item in self._items if not item.style.endswith(BULLET)]
        self.blocks.append(Block("paragraph", *span))

    def table(self, table: Table) -> None:
        self.tables.append(table)
        self.blocks.append(Block("table", table.start, table.end))

    def _add_heading(self, span: Span, level: int) -> None:
        self._items.clear()
        self.blocks.append(Block("heading", *span, level))

    def applied_to(self, document: Document) -> Document:
        """The document with its blocks of content, and its tables with their captions."""
        parted = (
            _parted(block, document.text) if block in self._run_in else [_trimmed(block, document.text)]
            for block in self.blocks
        )
        blocks = tuple(_content(replace(document, blocks=tuple(chain.from_iterable(parted)))))
        places = {block.start: index for index, block in enumerate(blocks) if block.kind == "table"}
        tables = tuple(
            _with_caption(table, document, table.caption or _caption(document, blocks, places[table.start]))
            for table in self.tables
            if table.start in places
        )
        return replace(document, blocks=blocks, tables=tables)


def _trimmed(block: Block, text: str) -> Block:
    return block._replace(end=block.end - 1) if block.kind == "heading" and text[block.end - 1] == "。" else block


def _parted(block: Block, text: str) -> list[Block]:
    """A run-in heading and its text. Where it has no title, its number is its heading."""
    if title := _RUN_IN.match(text, block.start, block.end):
        return [block._replace(end=title.end(1)), Block("paragraph", title.end(), block.end)]
    number = text.rfind("\n", 0, block.start) + 1
    return [block._replace(start=number, end=block.start), Block("paragraph", block.start, block.end)]


def _content(document: Document) -> Iterator[Block]:
    seen: set[tuple[Block | None, str]] = set()
    in_back_matter = False
    for headings, block in document.sections():
        if block.kind == "heading":
            name = document.passage(block.start, block.end).text.strip("【】[]［］:： ")
            in_back_matter = bool(BACK_MATTER.fullmatch(name if name.isascii() else "".join(name.split())))
        elif in_back_matter and block.kind == "paragraph":
            in_back_matter = not TABLE_CAPTION.match(document.text, block.start)  # tables may follow the references
        is_imprint = block.kind != "table" and IMPRINT.match(document.text, block.start, block.end)
        if in_back_matter or is_imprint or _is_reference(document.text, block):
            continue
        if block.kind == "paragraph" and block.end - block.start >= REPEAT_LENGTH:
            key = (headings[-1] if headings else None, document.text[block.start : block.end])
            if key in seen:
                continue
            seen.add(key)
        yield block


def _is_reference(text: str, block: Block) -> bool:
    entry = text[block.start : block.end] if block.end - block.start < LONGEST_REFERENCE else ""
    return (block.kind == "item" or entry[:1] in "[［" or "[J]" in entry) and bool(REFERENCE.search(entry))


def _with_caption(table: Table, document: Document, caption: Span | None) -> Table:
    """A caption may be set as the table's first row."""
    cells = set(filter(None, table.rows[0]))
    if len(table.rows) > 2 and len(cells) == 1 and TABLE_CAPTION.match(document.text, *min(cells)):
        return table._replace(rows=table.rows[1:], header_rows=max(table.header_rows - 1, 1), caption=min(cells))
    return table._replace(caption=caption)


def _caption(document: Document, blocks: tuple[Block, ...], place: int) -> Span | None:
    """Chinese journals repeat a caption in English, so it may lie two blocks up."""
    found = None
    for block in reversed(blocks[max(place - 2, 0) : place]):
        if block.kind == "table":
            break
        if TABLE_CAPTION.match(document.passage(block.start, min(block.end, block.start + 40)).text):
            found = block.start, block.end
    return found
