"""Strings glyphs together into pieces of text."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise, starmap

from builder.read.pdf.glyphs import SPACE, Glyph
from builder.read.pdf.page import DOUBTFUL, GAP, Piece, Rule
from builder.read.superscripts import superscript
from builder.read.symbols import UNKNOWN
from builder.read.wording import HAN, UNIT, WIDE

WIDEST_SPACE = 0.7  # of the font size
NARROWEST_GUTTER = 0.35
# Full-width marks whose ink fills half their width. At the edge of a column the rest hangs into the gutter.
_CLOSING, _OPENING = frozenset("，。、；：）》】"), frozenset("（《【")
_ACCENTS = {"¨": "\u0308", "´": "\u0301"}
_LOOSE_ACCENT = re.compile("([¨´])([aeıiou])|([aeıiou])([¨´])(?!ı)")
# A full-width decimal point leaves a gap after it. So does a list's number, which starts its line.
_SPREAD_POINT = re.compile(rf"(?<=...\.)(?<=\d\.) (?=\d)|(?<=\d\.) (?=\d+ ?{UNIT})")
_IS_HAN = re.compile(f"[{HAN}]").match


def pieces_of(glyphs: list[Glyph], verticals: list[Rule]) -> list[Piece]:
    pieces = []
    for run in _runs(glyphs, verticals):
        if piece := _piece(run):
            if cuts := _cuts(run):
                piece.parts = tuple(filter(None, (_piece(run[start:end]) for start, end in pairwise([0, *cuts, None]))))
            pieces.append(piece)
    return pieces


def _cuts(run: list[Glyph]) -> list[int]:
    """Where one cell may end and the next begin: the file jumps, or a gap stands out from the spaces of the line."""
    gaps = list(starmap(_gap, pairwise(run)))
    wide = [index for index, gap in enumerate(gaps, 1) if gap > NARROWEST_GUTTER]
    jumps = [index for index in range(1, len(run)) if abs(run[index].order - run[index - 1].order) > 4]
    return sorted({*(wide if len(wide) < 5 else ()), *(jumps if len(jumps) < 8 else ())})


def _gap(before: Glyph, glyph: Glyph) -> float:
    return (glyph.left - before.right) / glyph.style.size


def _runs(glyphs: list[Glyph], verticals: list[Rule]) -> Iterator[list[Glyph]]:
    """Files draw glyphs in any order (all the Latin of a line after its Chinese, say), so strokes of consecutive
    glyphs are gathered by line and sorted before they are cut at the gaps."""
    for line in _lines(glyphs):
        line.sort(key=lambda glyph: glyph.left)
        crossing = [rule.at for rule in verticals if rule.covers(line[0].baseline - 0.3 * line[0].style.size)]
        run = [line[0]]
        reach = line[0].right
        for glyph in line[1:]:
            last = run[-1]
            size = max(glyph.style.size, last.style.size)
            if glyph.text == last.text and glyph.left - last.left < 0.1 * size and not glyph.text.islower():
                continue  # printed twice, to look bold
            gap = (glyph.left - reach) / size
            if (
                gap > WIDEST_SPACE
                or (abs(glyph.order - last.order) > 60 and _is_gutter(last, glyph))
                or (crossing and any(last.left + 1 < at <= glyph.left + 1 for at in crossing))
            ):
                yield run
                run = []
            run.append(glyph)
            reach = max(reach, glyph.right)
        yield run


def _is_gutter(before: Glyph, glyph: Glyph) -> bool:
    """Between glyphs that lie lines apart in the file."""
    gap = (glyph.left - before.right) / min(before.style.size, glyph.style.size)
    hanging = (before.text in _CLOSING) + (glyph.text in _OPENING)
    is_one_script = bool(WIDE.match(before.text)) == bool(WIDE.match(glyph.text))
    return gap > WIDEST_SPACE or ((is_one_script or (hanging > 0 and gap > 0.35)) and gap + hanging / 2 > 0.55)


class _Stroke:
    """Glyphs that follow each other both in the file and on the page."""

    def __init__(self, glyph: Glyph) -> None:
        self.glyphs = [glyph]
        self.left, self.right, self.baseline, self.size = glyph.left, glyph.right, glyph.baseline, glyph.style.size

    def meets(self, left: float, right: float, baseline: float, size: float) -> bool:
        larger = max(size, self.size)
        tolerance = 0.3 if min(size, self.size) > 0.9 * larger else 0.55
        near = max(left - self.right, self.left - right) <= WIDEST_SPACE * larger
        return near and abs(baseline - self.baseline) <= tolerance * larger and min(size, self.size) > 0.4 * larger

    def add(self, glyphs: list[Glyph], left: float, right: float, baseline: float, size: float) -> None:
        self.glyphs += glyphs
        self.left, self.right = min(self.left, left), max(self.right, right)
        if size > self.size:
            self.baseline, self.size = baseline, size


def _lines(glyphs: list[Glyph]) -> list[list[Glyph]]:
    strokes: list[_Stroke] = []
    for glyph in glyphs:
        place = glyph.left, glyph.right, glyph.baseline, glyph.style.size
        if strokes and strokes[-1].meets(*place):
            strokes[-1].add([glyph], *place)
        else:
            strokes.append(_Stroke(glyph))
    lines: list[_Stroke] = []
    reachable: list[_Stroke] = []
    for stroke in sorted(strokes, key=lambda stroke: stroke.left):
        place = stroke.left, stroke.right, stroke.baseline, stroke.size
        reachable = [line for line in reachable if line.right + 2 * line.size > stroke.left]
        if line := next((line for line in reachable if line.meets(*place)), None):
            line.add(stroke.glyphs, *place)
        else:
            lines.append(stroke)
            reachable.append(stroke)
    return [line.glyphs for line in lines]


def _piece(run: list[Glyph]) -> Piece | None:
    styles = Counter(glyph.style for glyph in run)
    largest = max((glyph.style.size for glyph in run if glyph.text.isalnum()), default=0)
    chinese = Counter(glyph.style for glyph in run if _IS_HAN(glyph.text))
    full_size = {style: count for style, count in (chinese or styles).items() if style.size > 0.75 * largest} or styles
    style = max(full_size, key=full_size.__getitem__)
    baseline = next(glyph.baseline for glyph in run if glyph.style == style)

    def is_raised(glyph: Glyph) -> bool:
        return glyph.style.size < 0.88 * style.size and baseline - glyph.baseline > 0.17 * style.size

    text = ""
    tracking = sorted(starmap(_gap, pairwise(run)))[len(run) // 3] if len(run) > 4 else 0
    tracking = max(min(tracking, 1 if len(run) < 30 else 0), 0 if chinese else -0.05)
    spaced = zip(run, ["", *(_space(before, glyph, tracking) for before, glyph in pairwise(run))], strict=True)
    for up, group in groupby(spaced, key=lambda pair: is_raised(pair[0])):
        part = "".join(space + glyph.text for glyph, space in group)
        text += superscript(text, part) if up else part
    text = re.sub(rf"^{UNKNOWN} ?(?=[A-Z{HAN}])", "• ", text.strip())
    if chinese:
        text = _SPREAD_POINT.sub("", text)
    text = _LOOSE_ACCENT.sub(_accented, text)
    if not text:
        return None
    worded = [glyph.style.bold for glyph in run if glyph.text.isalpha()]
    style = style._replace(bold=style.bold and sum(worded) >= 0.8 * len(worded))
    confidence = DOUBTFUL if UNKNOWN in text else 1.0
    first, last = run[0], max(run, key=lambda glyph: glyph.right)
    left = max(first.left, first.right - style.size / 2) if first.text in _OPENING else first.left
    right = min(last.right, last.left + style.size / 2) if last.text in _CLOSING else last.right
    return Piece(text, left, right, baseline, style, confidence, first.order)


def _accented(match: re.Match[str]) -> str:
    letter = (match[2] or match[3]).replace("ı", "i")
    return unicodedata.normalize("NFC", letter + _ACCENTS[match[1] or match[4]])


def _space(before: Glyph, glyph: Glyph, tracking: float) -> str:
    """`tracking` is the gap between all letters, where a line is justified by spreading or squeezing them."""
    gap = _gap(before, glyph) - tracking
    if gap < 0.08 and not (glyph.space == SPACE and gap > -0.15):
        return ""
    if not (WIDE.match(before.text) or WIDE.match(glyph.text)):
        in_words = glyph.text.isalpha() and (glyph.text.islower() or before.text.islower() or before.text in ",.;)")
        in_words &= not before.text.isdigit()
        return " " if glyph.space or gap > (0.09 if in_words and before.style == glyph.style else 0.2) else ""
    # Chinese is justified by spreading its characters, and typesetters pad the Latin in it: neither is a space.
    if _IS_HAN(glyph.text) and glyph.space == SPACE and gap > 0.2 and (_IS_HAN(before.text) or gap > 0.45):
        return " " if gap < 0.6 else GAP
    if _IS_HAN(before.text) and glyph.space == SPACE and gap > 0.6:
        return GAP
    return " " if before.text.isdigit() and _IS_HAN(glyph.text) and gap > 0.45 else ""
