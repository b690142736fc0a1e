"""Gives headings their levels and list items their depths, and leaves out what is not content."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from typing import NamedTuple

from builder.read.numbering import BULLET, RANKS
from builder.read.wording import BACK_MATTER, TABLE_CAPTION
from kgqa.documents import Block, Document, Span, Table

REPEAT_LENGTH = 80  # a shorter paragraph may well be said twice, of two things


class _Open(NamedTuple):
    """A heading or item that is still open. Of two with a rank of the same scale, the lower contains the higher."""

    style: Hashable
    scale: str
    rank: float


def _nest(stack: list[_Open], new: _Open) -> int:
    closes: Callable[[_Open], bool]
    if any(old.style == new.style for old in stack):
        closes = lambda old: old.style == new.style  # noqa: E731
    else:
        closes = lambda old: bool(new.scale) and old.scale == new.scale and old.rank > new.rank  # noqa: E731
    del stack[next((index for index, old in enumerate(stack) if closes(old)), len(stack)) :]
    stack.append(new)
    return len(stack)


class Outline:
    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self.tables: list[Table] = []
        self._declared = 0
        self._headings: list[_Open] = []
        self._items: list[_Open] = []

    def declared_heading(self, span: Span, level: int) -> None:
        """A heading whose level the source states."""
        self._declared = level
        self._headings.clear()
        self._add_heading(span, level)

    def heading(self, span: Span, style: Hashable, size: float | None = None) -> None:
        """A heading known by its number or its look. It nests below the last declared one."""
        if style in RANKS:
            # A numbered section is never part of an unnumbered one that came before all numbers, such as an abstract.
            if RANKS[str(style)] <= RANKS["1"] and not any(old.scale == "number" for old in self._headings):
                self._headings.clear()
            new = _Open(style, "number", RANKS[str(style)])
        else:
            new = _Open(style, "size" if size else "", -(size or 0))
        self._add_heading(span, self._declared + _nest(self._headings, new))

    def item(self, span: Span, style: str = BULLET, indent: float = 0) -> None:
        while self._items and self._items[-1].rank > indent:
            self._items.pop()
        self.blocks.append(Block("item", *span, _nest(self._items, _Open((style, indent), "", indent))))

    def paragraph(self, span: Span) -> None:
        self._items = [item for item in self._items if item.style != (BULLET, item.rank)]
        self.blocks.append(Block("paragraph", *span))

    def table(self, table: Table) -> None:
        self.tables.append(table)
        self.blocks.append(Block("table", table.start, table.end))

    def _add_heading(self, span: Span, level: int) -> None:
        self._items.clear()
        self.blocks.append(Block("heading", *span, level))

    def applied_to(self, document: Document) -> Document:
        """The document with its blocks of content, and its tables with their captions."""
        blocks = tuple(_content(replace(document, blocks=tuple(self.blocks))))
        places = {block.start: index for index, block in enumerate(blocks) if block.kind == "table"}
        tables = tuple(
            table._replace(caption=table.caption or _caption(document, blocks, places[table.start]))
            for table in self.tables
            if table.start in places
        )
        return replace(document, blocks=blocks, tables=tables)


def _content(document: Document) -> Iterator[Block]:
    seen: set[tuple[Block | None, str]] = set()
    in_back_matter = False
    for headings, block in document.sections():
        if block.kind == "heading":
            name = document.passage(block.start, block.end).text.strip("【】[]［］:： ")
            in_back_matter = bool(BACK_MATTER.fullmatch(name.replace(" ", "") if not name.isascii() else name))
        if in_back_matter:
            continue
        if block.kind == "paragraph" and block.end - block.start >= REPEAT_LENGTH:
            key = (headings[-1] if headings else None, document.text[block.start : block.end])
            if key in seen:
                continue
            seen.add(key)
        yield block


def _caption(document: Document, blocks: tuple[Block, ...], place: int) -> Span | None:
    """Chinese journals repeat a caption in English, so it may lie two blocks up."""
    found = None
    for block in reversed(blocks[max(place - 2, 0) : place]):
        if block.kind == "table":
            break
        if TABLE_CAPTION.match(document.passage(block.start, min(block.end, block.start + 40)).text):
            found = block.start, block.end
    return found
