"""The glyphs of a page's text layer, from PDFium."""

import ctypes
import math
import re
from collections import Counter
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from builder.read.pdf.page import Page, Style
from builder.read.symbols import SUSPECTS, UNKNOWN, Shape, printed

_BOLD = re.compile(
    r"bold|black|heavy|demi|\.BI?\b|-BI?$|-Bd|SimHei|黑体|Heiti|FZ[A-Z]*(?:HT|XBS|DBS)|E-[HF]Z|NEU-[HF]Z", re.I
)
SPACE, LIKELY_SPACE = 2, 1  # in the file; inferred by PDFium


class Glyph(NamedTuple):
    text: str
    left: float
    right: float
    baseline: float
    style: Style
    space: int  # before it
    order: int  # in the file


class Frame:
    """Maps PDF coordinates to those of a Page whose text runs in this direction, in anticlockwise quarter turns."""

    def __init__(self, page: pdfium.PdfPage, direction: int) -> None:
        left, bottom, right, top = page.get_bbox()
        self.width, self.height = (top - bottom, right - left) if direction % 2 else (right - left, top - bottom)
        self.turns = (page.get_rotation() // 90 - direction) % 4
        self._matrix = (
            (1, 0, 0, -1, -left, top),
            (0, 1, 1, 0, -bottom, -left),
            (-1, 0, 0, 1, right, -bottom),
            (0, -1, -1, 0, top, right),
        )[direction]

    def point(self, x: float, y: float) -> tuple[float, float]:
        a, b, c, d, e, f = self._matrix
        return a * x + c * y + e, b * x + d * y + f

    def blank_page(self, number: int) -> Page:
        return Page(number, self.width, self.height, self.turns)


class _Run(NamedTuple):
    """What the characters of one text object share."""

    style: Style
    direction: int | None  # None for slanting text: a watermark
    origin: tuple[float, float]
    hidden: bool


class TextLayer:
    def __init__(self, page: pdfium.PdfPage) -> None:
        self._text = page.get_textpage()
        self._printed: dict[tuple[str, str], str] = {}
        self._characters = self._read_characters()
        runs = [run for _, _, run, _ in self._characters]
        directions = Counter(run.direction for run in runs if run.direction is not None)
        self._direction = max(directions, key=directions.__getitem__, default=page.get_rotation() // 90)
        self.frame = Frame(page, self._direction)
        self.is_hidden = sum(run.hidden for run in runs) * 2 > len(runs)

    def glyphs(self) -> list[Glyph]:
        """In the order of the file. Text that runs across the rest, such as a stamp in the margin, is left out."""
        glyphs: list[Glyph] = []
        handle, box, point = self._text.raw, raw.FS_RECTF(), self.frame.point
        for index, character, run, space in self._characters:
            if run.direction != self._direction:
                continue
            raw.FPDFText_GetLooseCharBox(handle, index, box)
            left, right = sorted((point(box.left, box.top)[0], point(box.right, box.bottom)[0]))
            baseline = point(*run.origin)[1]
            if 0 <= left <= self.frame.width and 0 <= baseline <= self.frame.height:
                text = self._printed.get((character, run.style.font)) or self._identify(index, character, run)
                glyphs.append(Glyph(text, left, right, baseline, run.style, space, index))
        return glyphs

    def _read_characters(self) -> list[tuple[int, str, _Run, int]]:
        handle = self._text.raw
        characters: list[tuple[int, str, _Run, int]] = []
        runs: dict[bytes, _Run] = {}
        space = 0
        for index in range(self._text.count_chars()):
            code = raw.FPDFText_GetUnicode(handle, index)
            if 0xDC00 <= code < 0xE000 and characters and "\ud800" <= characters[-1][1] < "\udc00":
                first, high, run, before = characters.pop()
                characters.append((first, chr(0x10000 + (ord(high) - 0xD800) * 0x400 + code - 0xDC00), run, before))
            elif code in (9, 10, 13, 32, 0xA0, 0x3000) or 0x2000 <= code <= 0x200B:
                space = max(space, LIKELY_SPACE if raw.FPDFText_IsGenerated(handle, index) else SPACE)
            elif text_object := raw.FPDFText_GetTextObject(handle, index):
                address = bytes(text_object)
                if address not in runs:
                    runs[address] = self._run(index, text_object)
                characters.append((index, chr(code) if code <= 0x10FFFF else UNKNOWN, runs[address], space))
                space = 0
        return characters

    def _run(self, index: int, text_object: object) -> _Run:
        handle, matrix, name = self._text.raw, raw.FS_MATRIX(), ctypes.create_string_buffer(256)
        raw.FPDFText_GetMatrix(handle, index, matrix)
        raw.FPDFText_GetFontInfo(handle, index, name, len(name), None)
        font = re.sub(r"^[A-Z]{6}\+", "", name.value.decode("gbk", "replace"))
        mode = raw.FPDFTextObj_GetTextRenderMode(text_object)
        along = math.hypot(matrix.a, matrix.b) or 1
        size = abs(raw.FPDFText_GetFontSize(handle, index) * (matrix.a * matrix.d - matrix.b * matrix.c)) / along
        bold = mode == raw.FPDF_TEXTRENDERMODE_FILL_STROKE or bool(_BOLD.search(font))
        bold = bold or raw.FPDFText_GetFontWeight(handle, index) in (600, 700, 800, 900)
        quarters = math.atan2(matrix.b, matrix.a) / (math.pi / 2)
        direction = round(quarters) % 4 if abs(quarters - round(quarters)) < 0.05 else None
        x, y = ctypes.c_double(), ctypes.c_double()
        raw.FPDFText_GetCharOrigin(handle, index, x, y)
        if size < 2:  # a Type 3 font has its size in its own matrix
            _, bottom, _, top = self._text.get_charbox(index, loose=True)
            size = max(top - bottom, 1)
        style = Style(round(size, 1), bold, font)
        return _Run(style, direction, (x.value, y.value), mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE)

    def _identify(self, index: int, character: str, run: _Run) -> str:
        shape = None
        if character in SUSPECTS and not run.hidden:
            left, bottom, right, top = self._text.get_charbox(index)
            (x0, y0), (x1, y1) = self.frame.point(left, top), self.frame.point(right, bottom)
            depth = max(y0, y1) - self.frame.point(*run.origin)[1]
            shape = Shape(*(length / run.style.size for length in (abs(x1 - x0), abs(y1 - y0), depth)))
        text = printed(character, run.style.font, shape)
        # With no map to Unicode, PDFium gives the glyph's own code, which is right only by luck.
        if (
            text == character
            and raw.FPDFText_HasUnicodeMapError(self._text.raw, index) == 1
            and not character.isascii()
        ):
            text = UNKNOWN
        if character != "\x02":
            self._printed[character, run.style.font] = text
        return text
