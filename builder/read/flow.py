"""The paragraphs and tables of a web page or a Word file, written out as a Document's text and blocks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from builder.read.cells import Cell, spread
from builder.read.compose import Composer
from builder.read.headings import TITLE, Unmarked, heading_style
from builder.read.numbering import BULLET, marker_of, reads_as_title
from builder.read.wording import LABEL
from kgqa.documents import Span


@dataclass
class Text:
    text: str
    kind: Literal["heading", "paragraph", "item"] = "paragraph"
    level: int = 0
    bold: bool = False


@dataclass
class Tabular:
    rows: list[list[Cell[Text]]]
    header_rows: int
    caption: str = ""


def write_flow(composer: Composer, parts: Sequence[Text | Tabular]) -> None:
    for index, part in enumerate(parts):
        if isinstance(part, Tabular):
            _write_table(composer, part)
        else:
            following = parts[index + 1] if index + 1 < len(parts) else Text("", "heading")
            _write_text(composer, part, following if isinstance(following, Text) else Text(""))


def _write_table(composer: Composer, table: Tabular) -> None:
    caption: Span | None = None
    if table.caption:
        composer.new_line()
        composer.outline.paragraph(caption := composer.write(table.caption))
    composer.table(spread(table.rows), table.header_rows, lambda cell: composer.write(cell.text), caption)


def _unmarked(part: Text) -> Unmarked:
    marker = marker_of(part.text)
    if marker and marker.style == "1" and not (part.kind == "heading" or reads_as_title(part.text)):
        marker = None
    numbering = marker.style if marker else BULLET if part.kind == "item" else None
    return Unmarked(part.text[marker.length if marker else 0 :], numbering, part.bold, part.kind == "heading")


def _write_text(composer: Composer, part: Text, following: Text) -> None:
    composer.new_line()
    _, end = composer.write(part.text)
    line, outline = _unmarked(part), composer.outline
    start = end - len(line.text)
    if part.kind == "heading":
        outline.declared_heading((start, end), part.level)
    elif part.kind == "item":
        outline.item((start, end), BULLET, part.level)
    elif label := LABEL.match(line.text):
        outline.labelled(label, start, end)
    elif (style := heading_style(line, _unmarked(following), outline)) == TITLE:
        outline.declared_heading((start, end), 1)
    elif style:
        outline.heading((start, end), style)
    elif line.numbering and line.numbering != "1":
        outline.item((start, end), line.numbering, is_first=bool((marker := marker_of(part.text)) and marker.is_first))
    else:
        outline.paragraph((end - len(part.text), end))
