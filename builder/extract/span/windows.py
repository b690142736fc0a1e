"""Cutting a text of any length into windows that the encoder can read."""

import re

from builder.extract.extractor import TOPIC_MARK
from builder.extract.span.units import UNIT, Span

# About the longest texts that the network is trained on.
WINDOW_UNITS = {"zh": 300, "en": 120}
_TOPIC = re.compile(rf"[^{TOPIC_MARK}\n。]{{1,80}}{TOPIC_MARK}")
_SENTENCE_END = re.compile(r"[。！？!?]|\.(?=\s)|.(?=\r?\n)")
_CLAUSE_END = re.compile(r"[；;，,、：:]")


def topic_of(text: str) -> str:
    """The topic that opens a text, with its mark; every window repeats it."""
    match = _TOPIC.match(text)
    return match[0] if match else ""


def windows(text: str, size: int, overlap: int = 0) -> list[Span]:
    """Character spans of at most `size` units, cut at the end of a sentence, else of a clause.

    Each window starts up to `overlap` units before the end of the last one.
    """
    units = [match.span() for match in UNIT.finditer(text)]

    def boundary(candidates: range) -> int | None:
        for pattern in (_SENTENCE_END, _CLAUSE_END):
            for index in candidates:
                if pattern.match(text, units[index - 1][1] - 1):
                    return index
        return None

    spans, first = [], 0
    while len(units) - first > size:
        stop = boundary(range(first + size, first + size // 2, -1)) or first + size
        spans.append((units[first][0], units[stop - 1][1]))
        first = boundary(range(stop - overlap, stop - overlap // 2)) or stop - overlap
    if units:
        spans.append((units[first][0], units[-1][1]))
    return spans
