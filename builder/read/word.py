"""Word files, as they read with all tracked changes accepted."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO

import docx
from docx.opc.exceptions import OpcError
from docx.oxml.ns import qn
from lxml import etree
from lxml.etree import _Element as Element

from builder.read.archives import check_office_file
from builder.read.cells import MAX_COLUMNS, Cell
from builder.read.compose import Composer
from builder.read.flow import Tabular, Text, write_flow
from builder.read.reading import ReadOptions
from builder.read.sources import RawSource
from builder.read.superscripts import superscript
from builder.read.symbols import printed
from builder.read.titles import leading_title, title_from_name, year_of
from kgqa.documents import Document
from kgqa.errors import InputError

_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"  # a second copy, for old Word
_LEFT_OUT = frozenset((qn("w:del"), qn("w:moveFrom"), qn("w:rt"), _FALLBACK))
_SIGNS = {qn("w:tab"): " ", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
BODY_LEVEL = "9"


def read_docx(source: RawSource, options: ReadOptions) -> Document:
    check_office_file(source, options)
    try:
        file = docx.Document(BytesIO(source.data))
    except (OpcError, KeyError, ValueError, etree.XMLSyntaxError, zipfile.BadZipFile, zlib.error) as error:
        raise InputError("it is damaged, or is not a Word file") from error
    parts = list(_Body(file.styles.element).parts(file.element.body))
    if not parts:
        raise InputError("it holds no text")
    composer = Composer()
    write_flow(composer, parts)
    document = composer.document(source.id, "", None)
    title = leading_title(document) or title_from_name(source.stem)
    return replace(document, title=title, year=year_of(title, source.stem, document.text))


def _within(parent: Element, *names: str) -> Iterator[Element]:
    """The outermost elements of these names, through whatever wraps them: links, insertions, content controls."""
    for child in parent:
        if child.tag in map(qn, names):
            yield child
        elif child.tag not in _LEFT_OUT:
            yield from _within(child, *names)


def _find(element: Element, path: str) -> Element | None:
    return element.find("/".join(qn(f"w:{name}") for name in path.split("/")))


class _Body:
    def __init__(self, styles: Element) -> None:
        self._styles = {style.get(qn("w:styleId")): style for style in styles.iter(qn("w:style"))}

    def parts(self, parent: Element) -> Iterator[Text | Tabular]:
        for element in _within(parent, "w:p", "w:tbl"):
            if element.tag == qn("w:tbl"):
                yield from self._table(element)
            else:
                yield from self._paragraph(element)
                for box in _within(element, "w:txbxContent"):
                    yield from self.parts(box)

    def _setting(self, element: Element, path: str, attribute: str = "val") -> str | None:
        """A property of a paragraph or run, or else of its style; "1" for a flag that is simply present."""
        holder: Element | None = element
        for _ in range(10):
            if holder is None:
                break
            if (found := _find(holder, path)) is not None:
                return found.get(qn(f"w:{attribute}"), "1")
            bases = (_find(holder, name) for name in ("pPr/pStyle", "rPr/rStyle", "basedOn"))
            holder = next((self._styles.get(base.get(qn("w:val"))) for base in bases if base is not None), None)
        return None

    def _is_on(self, element: Element, path: str) -> bool:
        return self._setting(element, path) not in (None, "0", "false", "off")

    def _paragraph(self, paragraph: Element) -> Iterator[Text]:
        name = (self._setting(paragraph, "name") or "").lower()
        if name.startswith("toc "):
            return
        text, bold = "", True
        for run in _within(paragraph, "w:r", "m:r"):
            if any(self._is_on(run, f"rPr/{flag}") for flag in ("vanish", "strike", "dstrike")):
                continue
            words = self._words(run)
            is_raised = self._setting(run, "rPr/vertAlign") == "superscript" or run.getparent().tag == qn("m:sup")
            text += superscript(text, words) if is_raised else words
            bold &= self._is_on(run, "rPr/b") or is_raised or not words.strip(" \n:：")
        bold = bold or self._is_on(paragraph, "rPr/b")
        lines = [" ".join(line.split()) for line in text.split("\n") if line.strip()]
        level = self._setting(paragraph, "pPr/outlineLvl") or BODY_LEVEL
        if lines and (name == "title" or (level.isdecimal() and level != BODY_LEVEL and len(text) < 200)):
            yield Text(" ".join(lines), "heading", 1 if name == "title" else int(level) + 2)
            return
        if lines and not bold and self._is_on(paragraph, "pPr/numPr/numId"):
            by_style = re.search(r"(?<= )[2-9]$", name)  # List Bullet 2
            depth = self._setting(paragraph, "pPr/numPr/ilvl") or ""
            yield Text(
                lines.pop(0), "item", int(depth) + 1 if depth.isdecimal() else int(by_style[0]) if by_style else 1
            )
        yield from (Text(line, bold=bold) for line in lines)

    def _words(self, run: Element) -> str:
        font = self._setting(run, "rPr/rFonts", "ascii") or ""
        words = ""
        for child in run:
            if child.tag in (qn("w:t"), qn("m:t")):
                words += "".join(printed(character, font) for character in child.text or "")
            elif child.tag == qn("w:sym") and re.fullmatch("[0-9A-Fa-f]{2,4}", code := child.get(qn("w:char"), "")):
                words += printed(chr(int(code, 16)), child.get(qn("w:font"), ""))
            else:
                words += _SIGNS.get(child.tag, "")
        return words

    def _table(self, table: Element) -> Iterator[Text | Tabular]:
        rows = [row for row in _within(table, "w:tr") if _find(row, "trPr/del") is None]
        if all(len(list(_within(row, "w:tc"))) < 2 for row in rows):  # a box round some text
            yield from (part for row in rows for part in self.parts(row))
            return
        grid: list[list[Text | None]] = []
        for row in rows:
            places: list[Text | None] = [None] * self._count(row, "trPr/gridBefore", 0)
            for cell in _within(row, "w:tc"):
                lines = [line.text for paragraph in _within(cell, "w:p") for line in self._paragraph(paragraph)]
                content = Text("\n".join(lines)) if lines else None
                if self._setting(cell, "tcPr/vMerge") not in (None, "restart") and grid and len(places) < len(grid[-1]):
                    content = grid[-1][len(places)]
                places += [content] * self._count(cell, "tcPr/gridSpan", 1)
            grid.append(places)
        header_rows = max(sum(self._is_on(row, "trPr/tblHeader") for row in rows), 1)
        while (
            header_rows < len(grid) - 1
            and grid[0][:1] != [None]
            and grid[header_rows][:1]
            and grid[header_rows][0] is grid[0][0]
        ):
            header_rows += 1
        yield Tabular([[Cell(content) for content in row] for row in grid], header_rows)

    def _count(self, element: Element, path: str, default: int) -> int:
        value = self._setting(element, path) or ""
        return min(int(value), MAX_COLUMNS) if value.isdecimal() else default
