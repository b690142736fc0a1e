"""Bullets and the numbers of sections and list items."""

import re
from typing import NamedTuple

from builder.read.wording import HAN, UNIT

_CHINESE = "[一二三四五六七八九十百]{1,4}"
_NO_AMOUNT = rf"(?!\s*(?:{UNIT}|[-–—/]\s*\d))"
BULLET = "bullet"
# In the order in which they nest.
_STYLES = {
    "part": rf"第(?:{_CHINESE}|\s?\d+\s?)(?:部分|[篇卷编])[\s:：、]*",
    "chapter": rf"第(?:{_CHINESE}|\s?\d+\s?)章[\s:：、]*",
    "section": rf"第(?:{_CHINESE}|\s?\d+\s?)节[\s:：、]*",
    "一、": rf"{_CHINESE}\s?[、．.](?![一二三四五六七八九十][级期线度型类])\s*",
    "（一）": rf"[(（]\s?{_CHINESE}\s?[)）][、.．]?\s*",
    "1": rf"\d{{1,2}}{_NO_AMOUNT}\s+(?![型级期类例个种项名位条度])(?=[A-Z{HAN}])",
    "1.": r"\d{1,3}\s?(?:[.．](?!\d)|、(?!\s?\d))\s*",
    "1.1": rf"\d{{1,2}}[.．]\d{{1,2}}(?![.．]?\d){_NO_AMOUNT}[.．]?\s*(?=[A-Z{HAN}αβ“\"]|(?<=\s)\d\s?型)",
    "1.1.1": r"\d{1,2}(?:[.．]\d{1,2}){2}(?![.．]?\d)[.．]?\s*",
    "1.1.1.1": r"\d{1,2}(?:[.．]\d{1,2}){3,}[.．]?\s*",
    "（1）": r"[(（]\s?\d{1,2}\s?[)）][、.．]?\s*|[⑴-⒇]\s*",
    "1)": r"\d{1,2}[)）]\s*",
    "①": r"[①-⑳][、.．]?\s*",
    "a.": r"(?:\([a-h]\)|[a-h]\)|[a-h]\.(?=\s+[A-Z]|\s*[^\x00-\x7f]))\s*",
    BULLET: r"[•●○◦▪■□◆◇►▶➢➤✓√★※]\s*|[-*–—·]\s+|－\s*(?!\d)|·(?=\w)",
}
RANKS = {style: rank for rank, style in enumerate(_STYLES)}
# These number the parts of a document and hardly ever the items of a list.
SECTION_STYLES = frozenset(("part", "chapter", "section", "一、", "（一）", "1", "1.1", "1.1.1", "1.1.1.1"))
_MARKER = re.compile("|".join(f"({pattern})" for pattern in _STYLES.values()))
_FIRST = re.compile(r"(?<![\d十])[1一①⑴a]\W*[章节篇卷编]?\W*$")
_NAMES = list(_STYLES)


class Marker(NamedTuple):
    style: str
    length: int  # with the space after it
    is_first: bool  # of its series


def marker_of(line: str) -> Marker | None:
    """The bullet or number that a line starts with, if something follows it."""
    match = _MARKER.match(line)
    if not match or match.end() == len(line):
        return None
    return Marker(_NAMES[(match.lastindex or 1) - 1], match.end(), bool(_FIRST.search(match[0])))


def reads_as_title(text: str) -> bool:
    """Short, and not a sentence or a part of one."""
    text = text.rstrip(":： ")
    length = len(text) + 2 * len(re.findall(f"[{HAN}]", text))
    return 0 < length <= 90 and not re.search(r"[。；;，！]|[,.、]$|[:：]\s*\S|\. [A-Z]", text)


def is_title_case(text: str) -> bool:
    """Dilution Instructions, Use in Older Adults."""
    words = re.sub(r"[,()]", "", text).split()
    return 2 <= len(words) <= 12 and all(
        re.fullmatch(r"[A-Z][\w/'’-]*|of|in|and|or|for|with|the|to|on|&", word) for word in words
    )


def without_stop(name: str, numbering: str | None) -> str:
    """Official Chinese documents end a numbered title with a full stop."""
    is_title = numbering in ("一、", "（一）") and len(name) < 18 and not re.search("[，；：]", name)
    return name.removesuffix("。") if is_title else name
