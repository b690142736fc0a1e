"""Writes a PDF's paragraphs and tables out as text, and decides which are headings and list items."""

import re
from collections import Counter
from collections.abc import Iterable

from builder.read.compose import Composer
from builder.read.numbering import BULLET, SECTION_STYLES, is_title_case, marker_of, reads_as_title, without_stop
from builder.read.outline import LEAF
from builder.read.pdf.continuation import WholeTable
from builder.read.pdf.grid import Cell
from builder.read.pdf.page import Page, Piece
from builder.read.pdf.paragraphs import Paragraph, Placed, Typography
from builder.read.wording import ASIDE, BACK_MATTER, BYLINE, CAPTION, HAN, LABEL, SECTION
from builder.read.wrapping import separator
from kgqa.documents import Line, Span

_WORD = re.compile(r"[a-z]+(?:-[a-z]+)*")
_ENDING = re.compile(r"[aeiouy]|ment|ness|tion|sion|less|ship|logi|graph")
# In Chinese journals a section's text follows its title on the same line.
_RUN_IN = re.compile(rf"([^，。；,;：:\u3000]{{2,30}})(?:\u3000|[：:]|(?<=[{HAN}]) (?=[{HAN}])| (?=①))\s*(?=\S)")


class Writer:
    def __init__(self, typography: Typography, texts: Iterable[str]) -> None:
        self.composer = Composer()
        self._typography = typography
        self._words = {word for text in texts for word in _WORD.findall(text.lower())[1:-1]}
        self._bullets: list[Placed] = []
        self._numbers: Counter[int] = Counter()

    def paragraph(self, paragraph: Paragraph, following: Paragraph | WholeTable | None, is_title: bool) -> None:
        self.composer.new_line()
        start = self.composer.length
        text = self._lines([(line.piece, line.page) for line in paragraph.lines], set())
        end, outline, style = start + len(text), self.composer.outline, paragraph.lines[0].piece.style
        marker = marker_of(text)
        body = text[marker.length :] if marker else text
        if is_title:
            outline.declared_heading((start, end), 1)
        elif label := LABEL.match(body):
            outline.labelled(label, end - len(body), end)
        elif self._is_heading(paragraph, body, marker.style if marker else None, following):
            size = round(style.size) if style.font else 0
            look = LEAF if ASIDE.fullmatch(body) else (size, style.bold, style.font)
            outline.heading((end - len(body), end), marker.style if marker else look, size + 0.1 * style.bold)
        elif marker and marker.style in SECTION_STYLES and (run_in := _RUN_IN.match(body)) and not body.isascii():
            outline.heading((end - len(body), end - len(body) + run_in.end(1)), marker.style)
            outline.paragraph((end - len(body) + run_in.end(), end))
        elif marker and marker.style != "1":
            outline.item((end - len(body), end), self._item_style(paragraph, marker.style), is_first=marker.is_first)
        else:
            outline.paragraph((start, end))

    def _item_style(self, paragraph: Paragraph, numbering: str) -> str:
        """The same bullet, set further in, starts a list within the list."""
        if numbering != BULLET:
            return numbering
        line, _, column = paragraph.lines[0]
        blocks = self.composer.outline.blocks
        outer = [old for old in self._bullets if old.column is column] if blocks and blocks[-1].kind == "item" else []
        self._bullets = [old for old in outer if old.piece.left < line.left - 0.6 * line.size] + paragraph.lines[:1]
        return f"{line.text[0]}{sum(old.piece.text[0] == line.text[0] for old in self._bullets)}{BULLET}"

    def table(self, table: WholeTable) -> None:
        def write(cell: Cell) -> Span:
            start = self.composer.length
            self._lines([(line, table.pages[id(line)]) for line in cell.lines], cell.breaks)
            return start, self.composer.length

        self.composer.table(table.rows, table.first.grid.header_rows, write)

    def _is_heading(
        self, paragraph: Paragraph, name: str, numbering: str | None, following: Paragraph | WholeTable | None
    ) -> bool:
        body, style = self._typography.body, paragraph.style
        if numbering and not self.composer.outline.ends_in_bare_item(numbering):
            name = without_stop(name, numbering)
        if (
            numbering == BULLET
            or len(paragraph.lines) > 4
            or CAPTION.match(name)
            or "。" in name
            or ((BYLINE.fullmatch(name) or name.count("，") > 1) and paragraph.lines[0].page.number == 1)
            or not re.search(rf"[^\W\d]{{2}}|[{HAN}]" + ("" if numbering else rf"\s+[{HAN}]"), name)
        ):
            return False
        bare = re.sub(r"\[[\d,-]+\]|[:：]$", "", name)
        if BACK_MATTER.fullmatch(re.sub(rf"(?<=[{HAN}])\s", "", bare)):
            return True
        larger = style.size > (1.1 if style.font else 1.3) * body.size
        text_size = min(following.style.size, body.size) if isinstance(following, Paragraph) else body.size
        if (larger or (style.bold and not body.bold)) and style.size > 0.85 * text_size and len(name) < 250:
            return not re.search(r"[。;；,，]$|\D\.$", name) and all(
                line.piece.style.bold == style.bold for line in paragraph.lines
            )
        if not reads_as_title(bare) or len(paragraph.lines) > 1 or style.size < 0.85 * body.size:
            return False
        next_marker = marker_of(following.text) if isinstance(following, Paragraph) else None
        if numbering:
            if name.isascii() and len(name.split()) > 5 and not is_title_case(name):
                return False
            in_list = bool(next_marker and next_marker.style == numbering)
            after_item = self.composer.outline.ends_in_bare_item(numbering)
            return not in_list and (numbering in SECTION_STYLES or not after_item)
        if SECTION.fullmatch(re.sub(rf"(?<=[{HAN}])\s", "", bare)) or ASIDE.fullmatch(name):
            return True
        if isinstance(following, Paragraph) and len(following.lines) > 1 and _is_centred(paragraph.lines[0]):
            return bool(re.fullmatch(rf"[{HAN}\s、]+", name))
        if not (isinstance(following, Paragraph) and len(following.text) > 60 and bare == name and name.isascii()):
            return False
        return is_title_case(name) or (body.font == following.style.font != style.font and name[0].isupper())

    def _lines(self, lines: list[tuple[Piece, Page]], breaks: set[int]) -> str:
        texts = []
        for index, (piece, page) in enumerate(lines):
            following = lines[index + 1][0].text if index + 1 < len(lines) else ""
            wraps = bool(following) and index + 1 not in breaks
            text = piece.text[:-1] if wraps and self._splits_a_word(piece.text, following) else piece.text
            self._numbers[page.number] += 1
            span = self.composer.write(text)
            self.composer.lines.append(
                Line(*span, page.number, self._numbers[page.number], page.box_of(piece), piece.confidence)
            )
            texts.append(text)
            if wraps:
                texts.append(separator(piece.text, following))
                self.composer.write(texts[-1])
            elif following:
                self.composer.new_line()
        return "".join(texts)

    def _splits_a_word(self, line: str, following: str) -> bool:
        """Whether a final hyphen is the typesetter's. How the document spells the word elsewhere decides."""
        before, after = re.search(r"([A-Za-z][a-z]+)-$", line[-40:]), re.match(r"[a-z]+", following)
        if not (before and after):
            return False
        first, second = before[1].lower(), after[0]
        if first + second in self._words:
            return True
        is_word = second in self._words or (len(first) > 5 and len(second) > 5 and not _ENDING.match(second))
        is_compound = f"{first}-{second}" in self._words or (first in self._words and is_word)
        return not is_compound and first not in ("non", "anti", "self")


def _is_centred(line: Placed) -> bool:
    before, after = line.piece.left - line.column.left, line.column.right - line.piece.right
    return before > 3.5 * line.piece.size and abs(before - after) < line.piece.size
