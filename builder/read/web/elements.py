"""HTML elements as headings, paragraphs, list items and tables."""

import re

from lxml.html import HtmlElement

from builder.read.cells import Cell
from builder.read.flow import Tabular, Text
from builder.read.superscripts import superscript
from builder.read.symbols import printed
from builder.read.wording import HAN

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BLOCKS = {
    *("address", "article", "aside", "blockquote", "body", "br", "center", "details", "div", "fieldset", "figure"),
    *("figcaption", "form", "header", "hr", "main", "p", "pre", "section", "summary"),
    *("dd", "dl", "dt", "li", "ol", "ul", "caption", "table", "td", "th", "tr"),
    *_HEADINGS,
}
_BOLD = re.compile(r"font-weight\s*:\s*(?:bold|[6-9]00)")
_SYMBOL_FONT = re.compile(r"font-family\s*:\s*[\"']?symbol", re.IGNORECASE)
_SOURCE_BREAK = re.compile(rf"(?<=[{HAN}，。；、])\n[ \t]*(?=[{HAN}])")


def flow_of(element: HtmlElement) -> list[Text | Tabular]:
    walker = _Walker(with_tables=True)
    walker.walk(element, bold=False)
    walker.flush()
    return walker.parts


def text_of(element: HtmlElement, separator: str = " ") -> str:
    walker = _Walker(with_tables=False)
    walker.walk(element, bold=False)
    walker.flush()
    return separator.join(part.text for part in walker.parts if isinstance(part, Text))


class _Walker:
    def __init__(self, with_tables: bool) -> None:
        self.parts: list[Text | Tabular] = []
        self._with_tables = with_tables
        self._words: list[str] = []
        self._all_bold = True
        self._depth = 0  # of lists
        self._opens_item = False

    def walk(self, element: HtmlElement, bold: bool) -> None:
        tag = element.tag
        if tag in ("del", "s", "strike"):
            return
        if tag == "sup":
            self._add(superscript("".join(self._words[-3:]), element.text_content()), self._all_bold)
        elif tag == "math":
            self._add("".join(element.xpath(".//text()[not(ancestor::annotation)]")), bold)
        elif tag in _HEADINGS and self._with_tables:
            self.flush()
            if text := text_of(element):
                self.parts.append(Text(text, "heading", _HEADINGS[tag]))
        elif tag == "table" and self._with_tables and (table := _table(element)):
            self.flush()
            self.parts.append(table)
        else:
            self._descend(
                element, bold or tag in ("b", "strong", "dt", "summary") or bool(_BOLD.search(element.get("style", "")))
            )

    def _descend(self, element: HtmlElement, bold: bool) -> None:
        is_list = element.tag in ("ul", "ol")
        if element.tag in _BLOCKS:
            self.flush()
        self._depth += is_list
        self._opens_item |= element.tag == "li"
        text = element.text or ""
        if element.get("face", "").lower() == "symbol" or _SYMBOL_FONT.search(element.get("style", "")):
            text = "".join(printed(character, "Symbol") for character in text)
        self._add(text, bold)
        for child in element:
            self.walk(child, bold)
            self._add(child.tail or "", bold)
        if element.tag in _BLOCKS:
            self.flush()
        self._opens_item &= element.tag != "li"
        self._depth -= is_list

    def _add(self, text: str, bold: bool) -> None:
        self._words.append(text)
        self._all_bold &= bold or not text.strip(" \n\t\xa0\u3000:：")

    def flush(self) -> None:
        if text := " ".join(_SOURCE_BREAK.sub("", "".join(self._words).replace("\r", "")).split()):
            self.parts.append(Text(text, "item", self._depth) if self._opens_item else Text(text, bold=self._all_bold))
            self._opens_item = False
        self._words, self._all_bold = [], True


def _table(element: HtmlElement) -> Tabular | None:
    """None for a table that only lays out the page."""
    rows = [cells for row in element.xpath("./tr | ./*/tr") if (cells := row.xpath("./td | ./th"))]
    if len(rows) < 2 or max(map(len, rows)) < 2 or element.xpath(".//h1 | .//h2 | .//h3 | .//table"):
        return None
    in_head = [all(cell.tag == "th" for cell in row) or row[0].getparent().getparent().tag == "thead" for row in rows]
    header_rows = next((index for index, is_header in enumerate(in_head) if not is_header), 1)
    if not element.xpath(".//th | .//thead"):
        header_rows = min(max(_span(cell, "rowspan") for cell in rows[0]), len(rows) - 1)
    # A group's name set as a heading cell is not part of the header above it.
    while header_rows > 1 and len(rows[header_rows - 1]) == 1:
        header_rows -= 1
    caption = element.find("caption")
    return Tabular([list(map(_cell, row)) for row in rows], header_rows, "" if caption is None else text_of(caption))


def _cell(element: HtmlElement) -> Cell[Text]:
    text = text_of(element, "\n")
    return Cell(Text(text) if text else None, _span(element, "rowspan"), _span(element, "colspan"))


def _span(element: HtmlElement, name: str) -> int:
    number = re.match(r"\s*([0-9]{1,4})", element.get(name, ""))
    return int(number[1]) if number else 1
