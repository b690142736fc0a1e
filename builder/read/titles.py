"""A source's title and the year of its edition."""

import re
from datetime import date

from builder.read.wording import SECTION
from kgqa.documents import Document

_YEAR = r"(?<![\d.-])((?:19[5-9]|20\d)\d)(?!\d|\s?(?:mg|ml|g|例|IU|U)(?![a-z]))"
_DATED = re.compile(
    rf"(?i:©|copyright|published|revised|updated|reviewed|issued|发布|修订|出版|印发)[^\n]{{0,30}}?{_YEAR}"
    rf"|第\s?\d+\s?期\s?{_YEAR}\s?年"
    rf"|{_YEAR}\s?(?:年\s?(?:修订)?版|年?\s?(?:\d+\s?月\s?(?:\d+\s?日\s?)?)?第\s?\d+\s?卷|;\s?\d+[(:])"
)
FRONT_LENGTH = 3000


def title_from_name(stem: str) -> str:
    return re.sub(r"[_\s]+", " ", stem).strip()


def leading_title(document: Document) -> str:
    """The first block, if it is a heading that no other outranks and it is not a mere section's."""
    levels = [block.level for block in document.blocks if block.kind == "heading"]
    if not levels or (first := document.blocks[0]).kind != "heading" or first.level > min(levels):
        return ""
    title = document.passage(first.start, first.end).text
    before = document.text[document.text.rfind("\n", 0, first.start) + 1 : first.start]
    is_numbered_like_others = bool(before.strip("#*\t <篇名>")) and (levels.count(first.level) > 1 or "#" not in before)
    return "" if is_numbered_like_others or SECTION.fullmatch(title.strip(":：")) else title


def year_of(title: str, stem: str, front: str) -> int | None:
    """From the title or file name, or else from a date of publication on the first page. Other years are ignored:
    a wrong one would let an old edition pass for the newer."""
    named = re.findall(_YEAR, title) or re.findall(_YEAR, stem.replace("-", " "))
    years = named or ["".join(groups) for groups in _DATED.findall(front[:FRONT_LENGTH])]
    return max((year for year in map(int, years) if year <= date.today().year + 1), default=None)
