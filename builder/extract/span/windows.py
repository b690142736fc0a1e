"""Cutting a text of any length into windows that the encoder can read."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tokenizers import Tokenizer

from builder.extract.extractor import TOPIC_MARK, Mention
from builder.extract.span.units import UNIT, Passage, Span, encode

# About the longest texts that the network is trained on.
WINDOW_UNITS = {"zh": 300, "en": 120}
MAX_TOKENS = 512
OVERLAP_SHARE = 5
_TOPIC = re.compile(rf"[^{TOPIC_MARK}\n。]{{1,80}}{TOPIC_MARK}")
_SENTENCE_END = re.compile(r"[。！？!?]|\.(?=\s)|.(?=\r?\n)")
_CLAUSE_END = re.compile(r"[；;，,、：:]")


@dataclass(frozen=True, slots=True)
class Window:
    """A part of a text. A later part repeats the text's topic, if it has one."""

    passage: Passage
    topic_length: int
    start: int  # in the text, of what follows the repeated topic

    def mention(self, span: Span, node_type: str, confidence: float) -> Mention:
        start, end = self.passage.characters(*span)
        shift = 0 if start < self.topic_length else self.start - self.topic_length
        return Mention(self.passage.text[start:end], node_type, start + shift, end + shift, round(confidence, 4))


def windows(text: str, tokenizer: Tokenizer, size: int) -> Iterator[Window]:
    """Overlapping windows of at most `size` units; of fewer, where they would be too many tokens."""
    topic = match[0] if (match := _TOPIC.match(text)) else ""

    def cut(start: int, end: int, size: int) -> Iterator[Window]:
        for first, stop in cuts(text[start:end], size):
            prefix = topic if start + first >= len(topic) else ""
            passage = encode(prefix + text[start + first : start + stop], tokenizer)
            if len(passage.token_ids) <= MAX_TOKENS:
                yield Window(passage, len(prefix), start + first)
            elif size > 1:
                yield from cut(start + first, start + stop, size // 2)

    return cut(0, len(text), size)


def cuts(text: str, size: int) -> list[Span]:
    """Character spans of at most `size` units that begin and end with a sentence, else a clause, where they can."""
    overlap = size // OVERLAP_SHARE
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
