"""What a page holds besides text: the rules of its tables, and pictures."""

import ctypes
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from builder.read.pdf.glyphs import Frame
from builder.read.pdf.page import Area, Piece, Rule

THICKEST = 3.0  # points
SMALLEST_SHAPE = 2.2  # points; a bullet is larger
MOST_SEGMENTS = 2000  # a longer path is a drawing
DEEPEST_FORM = 8
Point = tuple[float, float]


class Drawings:
    def __init__(self, page: pdfium.PdfPage, frame: Frame) -> None:
        self._frame = frame
        self._horizontals: list[Rule] = []
        self._verticals: list[Rule] = []
        self.shapes: list[Area] = []
        self.pictures: list[Area] = []
        self.paths = 0
        self.pictured = 0.0  # the share of the page under pictures
        self._texts = self._covered_texts = 0
        handle = page.raw
        objects = (raw.FPDFPage_GetObject(handle, index) for index in range(raw.FPDFPage_CountObjects(handle)))
        self._walk(objects, pdfium.PdfMatrix(), 0)
        self.covers_text = self._covered_texts * 2 > self._texts  # with a picture of the whole page
        self.horizontals, self.verticals = merged_rules(self._horizontals, 12), merged_rules(self._verticals, 6)

    def _walk(self, objects: Iterator[Any], outer: pdfium.PdfMatrix, depth: int) -> None:
        for drawn in objects:
            kind = raw.FPDFPageObj_GetType(drawn)
            if kind == raw.FPDF_PAGEOBJ_TEXT:
                self._texts += 1
                continue
            own = raw.FS_MATRIX()
            if not raw.FPDFPageObj_GetMatrix(drawn, own):
                continue
            matrix = pdfium.PdfMatrix.from_raw(own).multiply(outer)
            if kind == raw.FPDF_PAGEOBJ_PATH:
                self._path(drawn, matrix, outer)
            elif kind == raw.FPDF_PAGEOBJ_IMAGE:
                self._picture(matrix)
            elif kind == raw.FPDF_PAGEOBJ_FORM and depth < DEEPEST_FORM:
                count = raw.FPDFFormObj_CountObjects(drawn)
                self._walk((raw.FPDFFormObj_GetObject(drawn, index) for index in range(count)), matrix, depth + 1)

    def _picture(self, matrix: pdfium.PdfMatrix) -> None:
        share = abs(matrix.a * matrix.d - matrix.b * matrix.c) / (self._frame.width * self._frame.height)
        self.pictured += share
        if share > 0.8:
            self._covered_texts = self._texts
        corners = [self._frame.point(*matrix.on_point(x, y)) for x in (0, 1) for y in (0, 1)]
        self._box(corners, shaded=False)
        if share > 0.03:
            self.pictures.append(_bounds(corners))

    def _path(self, path: Any, matrix: pdfium.PdfMatrix, outer: pdfium.PdfMatrix) -> None:
        self.paths += 1
        fill, stroke = ctypes.c_int(), ctypes.c_int()
        raw.FPDFPath_GetDrawMode(path, fill, stroke)
        count = raw.FPDFPath_CountSegments(path)
        if count > MOST_SEGMENTS or not (fill.value or stroke.value):
            return
        if stroke.value or not _is_white(path):
            self._shape(path, outer)
        for points in self._straight_subpaths(path, count, matrix):
            if stroke.value:
                for ends in pairwise(points):
                    self._box(list(ends), shaded=False)
            elif len(points) <= 6:
                self._box(points, shaded=not _is_white(path))

    def _shape(self, path: Any, outer: pdfium.PdfMatrix) -> None:
        left, bottom, right, top = bounds = [ctypes.c_float() for _ in range(4)]
        raw.FPDFPageObj_GetBounds(path, *bounds)
        corners = (self._frame.point(*outer.on_point(x.value, y.value)) for x, y in ((left, top), (right, bottom)))
        shape = _bounds(corners)
        if min(shape.width, shape.bottom - shape.top) > SMALLEST_SHAPE and shape.width < 0.95 * self._frame.width:
            self.shapes.append(shape)

    def _straight_subpaths(self, path: Any, count: int, matrix: pdfium.PdfMatrix) -> Iterator[list[Point]]:
        x, y = ctypes.c_float(), ctypes.c_float()
        points: list[Point] = []
        for index in range(count):
            segment = raw.FPDFPath_GetPathSegment(path, index)
            kind = raw.FPDFPathSegment_GetType(segment)
            if kind == raw.FPDF_SEGMENT_BEZIERTO:
                return
            if kind == raw.FPDF_SEGMENT_MOVETO and points:
                yield points
                points = []
            raw.FPDFPathSegment_GetPoint(segment, x, y)
            points.append(self._frame.point(*matrix.on_point(x.value, y.value)))
        if points:
            yield points

    def _box(self, points: list[Point], shaded: bool) -> None:
        """A thin box is a rule. A shaded one the height of a few rows bounds them as rules would."""
        left, top, right, bottom = _bounds(points)
        if bottom - top <= THICKEST and right - left > bottom - top:
            self._horizontals.append(Rule((top + bottom) / 2, left, right))
        elif right - left <= THICKEST:
            self._verticals.append(Rule((left + right) / 2, top, bottom))
        elif shaded and bottom - top < 0.25 * self._frame.height:
            self._horizontals += Rule(top, left, right), Rule(bottom, left, right)


def _bounds(points: Iterable[Point]) -> Area:
    xs, ys = zip(*points, strict=True)
    return Area(min(xs), min(ys), max(xs), max(ys))


def _is_white(path: Any) -> bool:
    red, green, blue, alpha = (ctypes.c_uint() for _ in range(4))
    raw.FPDFPageObj_GetFillColor(path, red, green, blue, alpha)
    return min(red.value, green.value, blue.value) > 250


def without_underlines(horizontals: list[Rule], pieces: list[Piece]) -> list[Rule]:
    def is_under(rule: Rule, piece: Piece) -> bool:
        return (
            -1 < rule.at - piece.baseline < 0.3 * piece.size
            and piece.left - 2 < rule.start < rule.end < piece.right + 2
        )

    return [rule for rule in horizontals if not any(is_under(rule, piece) for piece in pieces)]


def write_out_bullets(shapes: list[Area], pieces: list[Piece]) -> None:
    """Browsers draw a bullet as a shape."""
    for dot in (shape for shape in shapes if shape.width < 8 and abs(shape.width - shape.bottom + shape.top) < 0.5):
        line = [piece for piece in pieces if abs(piece.middle - dot.centre[1]) < 0.3 * piece.size]
        near = [piece for piece in line if piece.right > dot.left - piece.size and piece.left < dot.right + piece.size]
        if len(near) == 1 and near[0].left > dot.right and dot.width < 0.5 * near[0].size:
            near[0].text, near[0].left, near[0].parts = f"• {near[0].text.removeprefix('• ')}", dot.left, ()


def merged_rules(rules: list[Rule], shortest: float) -> list[Rule]:
    """Rules are drawn cell by cell, dashed or doubled. Sorted by position."""
    levels: list[list[Rule]] = []
    for rule in sorted(rules):
        if levels and rule.at - levels[-1][0].at <= 2:
            levels[-1].append(rule)
        else:
            levels.append([rule])
    merged: list[Rule] = []
    for level in levels:
        at = level[len(level) // 2].at
        for rule in sorted(level, key=lambda rule: rule.start):
            if merged and merged[-1].at == at and rule.start <= merged[-1].end + 4:
                merged[-1] = merged[-1]._replace(end=max(merged[-1].end, rule.end))
            else:
                merged.append(rule._replace(at=at))
    return [rule for rule in merged if rule.end - rule.start >= shortest]
