"""Gets a page's text from its text layer where that can be trusted, and by OCR where it cannot."""

import re
from collections import defaultdict

import pypdfium2 as pdfium

from builder.read.pdf.drawings import Drawings, without_underlines, write_out_bullets
from builder.read.pdf.glyphs import TextLayer
from builder.read.pdf.page import Area, Page
from builder.read.pdf.pieces import pieces_of
from builder.read.reading import ReadOptions
from builder.read.symbols import UNKNOWN
from builder.read.wording import HAN, TABLE_CAPTION
from kgqa.pages import PDFIUM, render

FEW_CHARACTERS = 120  # a watermark or a running head, not a page of text
CAPTION_REACH = 50  # points
OCR_PIXELS = 1900  # along the longer side
_UNLIKELY = re.compile(rf"[{UNKNOWN}\xa1-\xaf\xb8-\xd6\xd8-\xf6\xf8-\u024f!\"#$&@\\^_`{{}}]")
_COMMON_HAN = re.compile("[的一是在不了有和为中与或及等者用性可治疗病症药血]")


class PageLoader:
    def __init__(self, pdf: pdfium.PdfDocument, options: ReadOptions) -> None:
        self._pdf, self._options = pdf, options
        self.remarks: defaultdict[str, list[int]] = defaultdict(list)

    def load(self, number: int) -> Page:
        with PDFIUM:
            try:
                source = self._pdf[number - 1]
            except pdfium.PdfiumError:
                self.remarks["damaged and left out"].append(number)
                return Page(number, 1, 1)
            try:
                layer = TextLayer(source)
                page = layer.frame.blank_page(number)
                if not (page.width > 0 and page.height > 0):
                    return Page(number, 1, 1)
                drawings = Drawings(source, layer.frame)
                page.verticals, page.shapes = drawings.verticals, drawings.shapes
                page.pieces = pieces_of(layer.glyphs(), page.verticals)
                page.horizontals = without_underlines(drawings.horizontals, page.pieces)
                write_out_bullets(page.shapes, page.pieces)
                text = "".join(piece.text for piece in page.pieces)
                is_picture = len(text) < FEW_CHARACTERS and (drawings.pictured > 0.5 or drawings.paths > 300)
                is_scan = drawings.pictured > 0.5 and (layer.is_hidden or drawings.covers_text)
                unusable = is_junk(text)
                has_text = not (is_picture or is_scan or unusable)
                tables = [area for area in drawings.pictures if has_text and _is_table(area, page)]
                if has_text and UNKNOWN in text:
                    self.remarks["lines with a glyph that cannot be identified go to review"].append(number)
                if has_text and not tables:
                    return page
                if not self._options.ocr:
                    self.remarks["needs OCR, which is turned off"].append(number)
                    return Page(number, 1, 1) if unusable else page
                picture, size = render(source, OCR_PIXELS), source.get_size()
            finally:
                source.close()
        from builder.read.pdf.ocr import add_pictured_tables, recognise  # slow to import

        self.remarks["read by OCR"].append(number)
        return add_pictured_tables(page, picture, tables) if tables else recognise(picture, number, *size)


def _is_table(picture: Area, page: Page) -> bool:
    """A picture with a table's caption just above it, and no text of its own."""
    above = picture._replace(top=picture.top - CAPTION_REACH, bottom=picture.top + 5)
    return (
        not page.turns
        and any(TABLE_CAPTION.match(piece.text) and above.holds(piece.right, piece.middle) for piece in page.pieces)
        and not any(picture.holds(piece.centre, piece.top) for piece in page.pieces)
    )


def is_junk(text: str) -> bool:
    """A font with a false map to Unicode gives stray symbols, or Chinese characters drawn at random."""
    if len(text) < 30:
        return False
    chinese = len(re.findall(f"[{HAN}]", text))
    is_random = chinese > 300 and len(_COMMON_HAN.findall(text)) < 0.004 * chinese and len(set(text)) > 0.6 * len(text)
    text = re.sub(r"_{3,}", "", text)
    return is_random or len(_UNLIKELY.findall(text)) > 0.15 * len(text)
