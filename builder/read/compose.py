"""Writes out the text of a source that has no plain text of its own: a PDF, a web page, a Word file."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from builder.read.cleaning import PLAIN, merged
from builder.read.outline import Outline
from builder.read.wording import WIDE
from kgqa.documents import Document, Line, Mask, Span, Table

Content = TypeVar("Content")
CELL_SEPARATOR = " | "


class Composer:
    def __init__(self) -> None:
        self.outline = Outline()
        self.lines: list[Line] = []
        self.length = 0
        self._parts: list[str] = []
        self._masks: list[Mask] = []

    def write(self, text: str) -> Span:
        self._parts.append(text)
        self.length += len(text)
        return self.length - len(text), self.length

    def new_line(self) -> None:
        if self.length:
            self.write("\n")

    def list_break(self, before: str) -> None:
        """A line break between the entries of one cell. It reads as a semicolon where no punctuation parts them."""
        punctuated = before[-1] in ",.:;，。：；、"
        reading = " " if punctuated else "；" if WIDE.search(before) else "; "
        self._masks.append(Mask(*self.write("\n"), reading))

    def write_entries(self, entries: Sequence[str]) -> Span:
        start = self.length
        for index, entry in enumerate(entries):
            if index:
                self.list_break(entries[index - 1])
            self.write(entry)
        return start, self.length

    def table(
        self,
        rows: Sequence[Sequence[Content | None]],
        header_rows: int,
        write_cell: Callable[[Content], Span],
        caption: Span | None = None,
    ) -> Table:
        """One row to a line. A merged cell is the same object in each of its places, and is written once."""
        written: dict[int, Span] = {}
        spans: list[tuple[Span | None, ...]] = []
        start = self.length + bool(self.length)
        for row in rows:
            new = {id(cell): cell for cell in row if cell and id(cell) not in written}
            if not new:
                continue
            for index, (identity, cell) in enumerate(new.items()):
                self.write(CELL_SEPARATOR) if index else self.new_line()
                written[identity] = write_cell(cell)
            spans.append(tuple(written[id(cell)] if cell else None for cell in row))
        table = Table(start, self.length, tuple(spans), header_rows, caption)
        if spans:
            self.outline.table(table)
        return table

    def document(self, source: str, title: str, year: int | None) -> Document:
        text = "".join(self._parts)
        masks = merged(self._masks, PLAIN.masks(text))
        return self.outline.applied_to(Document(source, text, "prose", title, year, lines=tuple(self.lines), masks=masks))
