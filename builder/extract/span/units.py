"""Units are the places where a name may start or end: a Chinese character, a word, a number or a mark.

The encoder's own tokens would not do: they glue the last character of a Chinese name to the word after it.
"""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass

from tokenizers import Tokenizer

UNIT = re.compile(r"[A-Za-zÀ-ÖØ-öø-ɏ]{1,40}|[0-9]{1,12}|\S")
# Whether a unit opens a token, closes a token, follows a space and is capitalised.
SHAPES = 16
Span = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Passage:
    """A short text, ready for the network."""

    text: str
    token_ids: list[int]
    units: list[Span]  # in characters
    unit_tokens: list[Span]  # the tokens that overlap each unit
    unit_ids: list[int]  # the unit's own token where it has one, else its first
    shapes: list[int]

    def characters(self, first: int, last: int) -> Span:
        return self.units[first][0], self.units[last][1]

    def span(self, start: int, end: int) -> Span | None:
        """The first and last unit of text[start:end], unless it cuts a unit."""
        first = bisect_left(self.units, (start, 0))
        last = bisect_left(self.units, (end, 0)) - 1
        return (first, last) if first <= last and self.characters(first, last) == (start, end) else None

    def name(self, first: int, last: int) -> str:
        return self.text[self.units[first][0] : self.units[last][1]]


def encode(text: str, tokenizer: Tokenizer) -> Passage:
    encoding = tokenizer.encode(text)
    token_ids = encoding.ids
    offsets = encoding.offsets[1:-1]
    starts, ends = [start for start, _ in offsets], [end for _, end in offsets]
    units = [match.span() for match in UNIT.finditer(text)]
    unit_tokens, unit_ids, shapes = [], [], []
    for start, end in units:
        first = bisect_right(ends, start)
        # A character that the tokenizer drops borrows the next token.
        stop = max(bisect_left(starts, end), first + 1)
        unit_tokens.append((first + 1, stop + 1))
        own = tokenizer.token_to_id(text[start]) if end - start == 1 else None
        unit_ids.append(token_ids[first + 1] if own is None else own)
        opens = first >= len(starts) or not text[starts[first] : start].strip()
        closes = stop > len(ends) or ends[stop - 1] <= end
        shapes.append(opens + 2 * closes + 4 * text[start - 1 : start].isspace() + 8 * text[start].isupper())
    return Passage(text, token_ids, units, unit_tokens, unit_ids, shapes)
