"""Running heads, page numbers, thumb tabs and watermarks: what recurs in one place from page to page."""

import re
from collections import defaultdict

from builder.read.pdf.page import Page, Piece
from builder.read.wording import CONTINUED, TABLE_CAPTION

MARGIN, OUTER_MARGIN = 0.14, 0.08  # of the page
STEPS = 80  # places along a page's side; a scan's pages are not quite in register
_ISSUE_LINE = re.compile(r"第\s*\d+\s*卷|\bVol\b\W*\d|^[·•\-—\s]*\d{1,4}[·•\-—\s]*$|^https?://\S+$")
Place = tuple[str, str, int]


def remove_running_text(pages: list[Page]) -> list[str]:
    """Returns what it removed, where a journal's date can be found."""
    sightings: defaultdict[Place, set[int]] = defaultdict(set)
    for page in pages:
        for piece in page.pieces:
            if place := _place(page, piece):
                sightings[place].add(page.number)

    def is_running(page: Page, piece: Piece) -> bool:
        if not (place := _place(page, piece)):
            return False
        zone, shape, step = place
        count = len(set().union(*(sightings.get((zone, shape, step + shift), ()) for shift in (-1, 0, 1))))
        edge = piece.centre / page.width if zone == "side" else piece.middle / page.height
        outermost = min(edge, 1 - edge) < OUTER_MARGIN and zone != "body"
        if outermost and zone == "end" and _ISSUE_LINE.search(piece.text):
            return True
        if outermost:
            return count >= min(3, max(len(pages), 2))
        return count >= max(0.3 * len(pages), 2 if zone == "end" and len(pages) < 4 else 3)

    removed: list[str] = []
    for page in pages:
        running = {id(piece) for piece in page.pieces if is_running(page, piece) and not _in_table(page, piece)}
        removed += (piece.text for piece in page.pieces if id(piece) in running)
        page.pieces = [piece for piece in page.pieces if id(piece) not in running]
    return removed


def _place(page: Page, piece: Piece) -> Place | None:
    shape = re.sub(r"[\d\s]+", "", piece.text)
    height = piece.middle / page.height
    step = round(height * STEPS)
    if TABLE_CAPTION.match(piece.text) or CONTINUED.match(piece.text):
        return None
    if min(height, 1 - height) < MARGIN:
        # A bullet or a section's number that happens to open several pages is not a page number.
        is_alone = height < OUTER_MARGIN or not any(_beside(piece, other) for other in page.pieces if other is not piece)
        return ("end", shape, step) if is_alone or len(shape) > 5 or height > 1 - OUTER_MARGIN else None
    if piece.right < OUTER_MARGIN * page.width or piece.left > (1 - OUTER_MARGIN) * page.width:
        return None if any(_beside(piece, other) and other.left - piece.right < 12 for other in page.pieces) else ("side", shape, step)
    return ("body", piece.text, step) if piece.size > 24 else None


def _beside(piece: Piece, other: Piece) -> bool:
    return abs(other.baseline - piece.baseline) < 2 and 0 <= other.left - piece.right < 5 * piece.size


def _in_table(page: Page, piece: Piece) -> bool:
    """A header that is repeated on each page lies between rules."""
    rules = [rule.at - piece.middle for rule in page.horizontals if rule.covers(piece.centre)]
    outward = [distance if piece.middle > page.height / 2 else -distance for distance in rules]
    return any(0 < distance < 3 * piece.size for distance in outward) and any(distance < 0 for distance in outward)
