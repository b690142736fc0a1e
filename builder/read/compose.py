"""Writes out the text of a source that has no plain text of its own: a PDF, a web page, a Word file."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from builder.read.cleaning import PLAIN
from builder.read.outline import Outline
from kgqa.documents import Document, Line, Span, Table

Content = TypeVar("Content")
CELL_SEPARATOR = " | "


class Composer:
    def __init__(self) -> None:
        self.outline = Outline()
        self.lines: list[Line] = []
        self.length = 0
        self._parts: list[str] = []

    def write(self, text: str) -> Span:
        self._parts.append(text)
        self.length += len(text)
        return self.length - len(text), self.length

    def new_line(self) -> None:
        if self.length:
            self.write("\n")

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
        for row in _without_idle_columns(rows):
            new = {id(cell): cell for cell in row if cell and id(cell) not in written}
            if not new:
                continue
            for index, (identity, cell) in enumerate(new.items()):
                self.write(CELL_SEPARATOR) if index else self.new_line()
                written[identity] = write_cell(cell)
            spans.append(tuple(written[id(cell)] if cell else None for cell in row))
        table = Table(start, self.length, tuple(spans), min(header_rows, len(spans)), caption)
        if spans:
            self.outline.table(table)
        return table

    def document(self, source: str, title: str, year: int | None) -> Document:
        text = "".join(self._parts)
        masks = tuple(PLAIN.masks(text))
        return self.outline.applied_to(
            Document(source, text, "prose", title, year, lines=tuple(self.lines), masks=masks)
        )


def _without_idle_columns(rows: Sequence[Sequence[Content | None]]) -> list[list[Content | None]]:
    """Leaves out each column that holds nothing but the merged cells of a neighbour."""
    kept: list[Sequence[Content | None]] = []
    for column in zip(*rows, strict=True):
        if kept and all(not old or old is new for old, new in zip(kept[-1], column, strict=True)):
            kept[-1] = column
        elif not kept or any(new and new is not old for old, new in zip(kept[-1], column, strict=True)):
            kept.append(column)
    return [list(row) for row in zip(*kept, strict=True)]
