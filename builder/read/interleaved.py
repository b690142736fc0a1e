"""Chinese text that was copied out of a PDF line by line, straight across its two columns."""

import re

from builder.read.wording import HAN, WIDE
from builder.read.wrapping import width_of

FEWEST_LINES = 12
_GAP = re.compile(rf"(?<=[{HAN}，。、；]) (?=[{HAN}])")


def is_interleaved(text: str) -> bool:
    """Many of its long lines have one gap, in the middle."""
    lines = [line for line in text.split("\n") if 30 < len(line) < 150 and 2 * len(WIDE.findall(line)) > len(line)]
    halves = (parts for line in lines if len(parts := _GAP.split(line.strip())) == 2)
    return sum(abs(width_of(left) - width_of(right)) < 6 for left, right in halves) >= max(
        FEWEST_LINES, len(lines) / 10
    )
