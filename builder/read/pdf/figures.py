"""Flowcharts and graphs. Their words mean something only with their arrows, so they are left out."""

from builder.read.pdf.page import Area, Page, Piece
from builder.read.wording import FIGURE_CAPTION, TABLE_CAPTION

TOUCHING = 9  # points
CAPTION_REACH = 60  # points; a note may stand between a figure and its caption
FEWEST_BOXES = 4
MOST_PARTS = 600


def remove_figures(page: Page) -> bool:
    """Whether any text was removed."""
    captions = [piece for piece in page.pieces if FIGURE_CAPTION.match(piece.text) and _opens_line(piece, page)]
    boxes = _lone_boxes(page)
    if not captions and len(boxes) < FEWEST_BOXES:
        return False
    count = len(page.pieces)
    for area in _drawings(page):
        own = [piece for piece in captions if _is_caption_of(piece, area)]
        inner = [box for box in boxes if area.holds(*box.centre)]
        is_chart = len(inner) >= FEWEST_BOXES and len({round(box.left / 10) for box in inner}) > 2
        if (own or is_chart) and not _is_table(area, page):
            bottom = min((piece.top for piece in own if piece.top > area.centre[1]), default=area.bottom)
            _clear(page, area._replace(bottom=min(bottom, area.bottom)), own)
    return len(page.pieces) < count


def _opens_line(piece: Piece, page: Page) -> bool:
    """A sentence that mentions a figure may wrap just before it, but then a line lies close above."""
    return not any(
        abs(other.left - piece.left) < 3 * piece.size
        and 0.5 < (piece.baseline - other.baseline) / piece.size < 1.7
        and other.width > 15 * other.size
        and other.style == piece.style
        for other in page.pieces
    )


def _lone_boxes(page: Page) -> list[Area]:
    """Shapes round some text that touch no other, as the cells of a table would."""
    shapes = {Area(*map(round, shape)) for shape in page.shapes[:MOST_PARTS] if shape.width < 0.6 * page.width}
    boxes = [box for box in shapes if any(box.holds(piece.centre, piece.middle) for piece in page.pieces)]
    return [
        box
        for box in boxes
        if not any(box.meets(other, 3) and not box.meets(other, -3) for other in boxes)
        and not any(rule.covers(box.left - 8) and abs(rule.at - box.top) < 6 for rule in page.horizontals)
    ]


def _drawings(page: Page) -> list[Area]:
    """The bounds of each group of shapes and rules. A rule across the page belongs to none."""
    parts = [
        *(Area(rule.start, rule.at, rule.end, rule.at) for rule in page.horizontals),
        *(Area(rule.at, rule.start, rule.at, rule.end) for rule in page.verticals),
    ]
    groups: list[Area] = []
    for area in (*(part for part in parts if part.width < 0.7 * page.width), *page.shapes)[:MOST_PARTS]:
        while near := [group for group in groups if group.meets(area, TOUCHING)]:
            groups = [group for group in groups if group not in near]
            lefts, tops, rights, bottoms = zip(area, *near, strict=True)
            area = Area(min(lefts), min(tops), max(rights), max(bottoms))
        groups.append(area)
    return [area for area in groups if area.width > 60 and area.bottom - area.top > 40]


def _is_caption_of(piece: Piece, area: Area) -> bool:
    beside = piece.right > area.left - CAPTION_REACH and piece.left < area.right
    return beside and (abs(piece.top - area.bottom) < CAPTION_REACH or abs(area.top - piece.bottom) < CAPTION_REACH / 3)


def _is_table(area: Area, page: Page) -> bool:
    return any(
        TABLE_CAPTION.match(piece.text)
        and area._replace(top=area.top - CAPTION_REACH).holds(piece.centre, piece.middle)
        for piece in page.pieces
    )


def _clear(page: Page, area: Area, captions: list[Piece]) -> None:
    area = Area(area.left - 2, area.top - 2, area.right + 2, area.bottom + 2)
    page.pieces = [piece for piece in page.pieces if piece in captions or not area.holds(piece.centre, piece.middle)]
    page.horizontals = [rule for rule in page.horizontals if not area.holds((rule.start + rule.end) / 2, rule.at)]
    page.verticals = [rule for rule in page.verticals if not area.holds(rule.at, (rule.start + rule.end) / 2)]
