"""Running heads, page numbers, thumb tabs and watermarks: what recurs in one place from page to page."""

import re
from collections import defaultdict

from builder.read.pdf.gutters import is_marker
from builder.read.pdf.page import Page, Piece
from builder.read.wording import CONTINUED, TABLE_CAPTION

MARGIN, OUTER_MARGIN = 0.14, 0.08  # of the page
WATERMARK_SIZE = 24  # points
STEPS = 80  # places along a page's side; a scan's pages are not quite in register
_ISSUE_LINE = re.compile(
    r"第\s*\d+\s*卷|\bVol(?:ume)?\b\W*\d|^(?:https?|file)://\S+$|^[\d/]{3,10}(?:,? [\d:]+\s?[AP]?M?)?$"
)
_PAGE_NUMBER = re.compile(r"[·•.\-—\s]*e?(\d{1,5})[·•.\-—\s]*")
_RUBRIC = re.compile(r"[·•.]\s*\w{2,9}\s*[·•.]")  # a journal's name for a kind of article
Place = tuple[str, str, int]


def remove_running_text(pages: list[Page]) -> list[str]:
    """Returns what it removed, where a journal's date can be found."""
    sightings: defaultdict[Place, set[int]] = defaultdict(set)
    places = {id(piece): place for page in pages for piece in page.pieces if (place := _place(page, piece, len(pages)))}
    for page in pages:
        for piece in page.pieces:
            if id(piece) in places:
                sightings[places[id(piece)]].add(page.number)

    def is_running(page: Page, piece: Piece) -> bool:
        zone, shape, step = places[id(piece)]
        count = len(set().union(*(sightings.get((zone, shape, step + shift), ()) for shift in (-1, 0, 1))))
        edge = piece.centre / page.width if zone == "side" else piece.middle / page.height
        outermost = min(edge, 1 - edge) < OUTER_MARGIN and zone != "body"
        recurs = count >= min(3, max(len(pages), 2))
        if zone == "number" and recurs and count > 0.5 * len(pages):
            return True
        if zone == "number":  # a table's cells may keep in step with a few pages by chance
            found = (outermost and recurs) or ((outermost or recurs) and len(_line_of(piece, page)) <= 1 + recurs)
        elif outermost:
            found = recurs or bool(_ISSUE_LINE.search(piece.text))
        else:
            found = count >= max(0.3 * len(pages), 2 if zone == "end" and len(pages) < 4 else 3)
        return found and not _in_table(page, piece)

    removed: list[str] = []
    for page in pages:
        running = {id(piece) for piece in page.pieces if id(piece) in places and is_running(page, piece)}
        running |= {id(piece) for piece in page.pieces if piece.top < page.height / 3 and _RUBRIC.fullmatch(piece.text)}
        removed += (piece.text for piece in page.pieces if id(piece) in running)
        page.pieces = [piece for piece in page.pieces if id(piece) not in running]
    return removed


def _place(page: Page, piece: Piece, last_page: int) -> Place | None:
    height = piece.middle / page.height
    at_end = min(height, 1 - height) < MARGIN
    at_side = piece.right < OUTER_MARGIN * page.width or piece.left > (1 - OUTER_MARGIN) * page.width
    step = round(height * STEPS)
    if not (at_end or at_side):
        return ("body", piece.text, step) if piece.size > WATERMARK_SIZE else None
    if (number := _PAGE_NUMBER.fullmatch(piece.text)) and int(number[1]) == last_page and page.number < last_page:
        return "end", piece.text, step  # the 94 of "page 9 of 94"
    if number:
        return "number", str(int(number[1]) - page.number), step  # a page number keeps in step with the pages
    if TABLE_CAPTION.match(piece.text) or CONTINUED.match(piece.text):
        return None
    shape = re.sub(r"[\d\s]+", "", piece.text)
    # A bullet, a section's number or a short cell may well stand in one place on several pages.
    reach = (5 if at_end else 3) * piece.size
    is_in_line = any(
        other is not piece and max(other.left - piece.right, piece.left - other.right) < reach
        for other in _line_of(piece, page)
    )
    if len(shape) <= 5 and is_in_line and (min(height, 1 - height) > OUTER_MARGIN or is_marker(piece)):
        return None
    # OCR reads a logo differently each time.
    is_blurred = not piece.style.font and min(height, 1 - height) < OUTER_MARGIN and piece.width < 8 * piece.size
    return "end" if at_end else "side", shape[:2] if is_blurred else shape, step


def _line_of(piece: Piece, page: Page) -> list[Piece]:
    return [other for other in page.pieces if abs(other.baseline - piece.baseline) < 0.3 * piece.size]


def _in_table(page: Page, piece: Piece) -> bool:
    """A header that is repeated on each page lies between rules."""
    rules = [
        rule.at - piece.middle
        for rule in page.horizontals
        if rule.covers(piece.centre) and rule.end - rule.start > 0.15 * page.width
    ]
    outward = [distance if piece.middle > page.height / 2 else -distance for distance in rules]
    return any(0 < distance < 3 * piece.size for distance in outward) and any(distance < 0 for distance in outward)
