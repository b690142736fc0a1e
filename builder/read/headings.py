"""Recognises a heading where the source does not declare one."""

import re
from typing import NamedTuple

from builder.read.numbering import BULLET, SECTION_STYLES, is_title_case, reads_as_title, without_stop
from builder.read.outline import Outline
from builder.read.wording import BACK_MATTER, CAPTION, LABEL, SECTION

TITLE = "title"


class Unmarked(NamedTuple):
    text: str  # without its number
    numbering: str | None
    bold: bool = False
    is_heading: bool = False  # declared as one


def heading_style(line: Unmarked, following: Unmarked, outline: Outline) -> str | None:
    """What sets this line apart as a heading, so that its like can be given the same level; None if nothing does."""
    name = line.text.rstrip(":： ")
    if line.numbering and not outline.ends_in_bare_item(line.numbering):
        name = without_stop(name, line.numbering)
    if line.numbering == BULLET or CAPTION.match(name):
        return None
    if line.bold and len(name) <= 120 and not re.search(r"[。.；;]$", name):
        return line.numbering or "bold"
    if not reads_as_title(name):
        return None
    if line.numbering:
        # "1. Cough" is an item if "2. Fever" follows, and a heading if text of its own does.
        in_list = following.is_heading or following.numbering == line.numbering
        ends_list = line.numbering not in SECTION_STYLES and outline.ends_in_bare_item(line.numbering)
        is_sentence = name.isascii() and len(name.split()) > 5 and not (is_title_case(name) or name.isupper())
        return None if in_list or ends_list or is_sentence else line.numbering
    if SECTION.fullmatch(name) or BACK_MATTER.fullmatch(name) or re.fullmatch(r"[A-Z]{3,}(?:[ ,&/-]+[A-Z]+)+", name):
        return "named"
    if name != line.text:
        return None
    if not outline.blocks and (following.numbering or LABEL.match(following.text) or SECTION.fullmatch(following.text)):
        return TITLE
    after_text = bool(outline.blocks) and outline.blocks[-1].end - outline.blocks[-1].start > 60
    return "title case" if is_title_case(name) and after_text and len(following.text) > 60 else None
