"""Full-text search of prose, for questions that the graph cannot answer."""

import re
from collections.abc import Iterator, Sequence

from kgqa.documents import Document, Span
from kgqa.names import fold

LONGEST_PASSAGE = 500
# FTS5 takes a run of Chinese for one word. Indexed by character, any name can be found as a phrase.
WORD = re.compile(r"[\u3400-\u9fff\U00020000-\U0003ffff]|[^\W\u3400-\u9fff\U00020000-\U0003ffff_]+")
SENTENCE_END = re.compile(r"[。！？；\n]|[.!?;]\s")


def words_of(text: str) -> str:
    return " ".join(WORD.findall(fold(text)))


def searchable_passages(document: Document) -> Iterator[tuple[Span, str]]:
    """Each passage with the words that find it: its own and its nearest heading's."""
    for headings, block in document.sections():
        if block.kind == "heading":
            continue
        heading = document.passage(headings[-1].start, headings[-1].end).text if headings else ""
        start = block.start
        while start < block.end:
            end = min(start + LONGEST_PASSAGE, block.end)
            if end < block.end:
                end = max((found.end() for found in SENTENCE_END.finditer(document.text, start, end)), default=end)
            if words := words_of(document.passage(start, end).text):
                yield (start, end), f"{words_of(heading)} {words}"
            start = end


def match_expression(required: Sequence[Sequence[str]], preferred: Sequence[str]) -> str:
    """An FTS5 query. Only word characters reach it, inside quotes, so the user's text is never syntax."""

    def any_of(phrases: Sequence[str]) -> str:
        quoted = [f'"{words}"' for words in dict.fromkeys(map(words_of, phrases)) if words]
        return f"({' OR '.join(quoted)})" if quoted else ""

    # The last group matches whenever the others do: it lets the preferred phrases count in the rank.
    groups = [*required, [*preferred, *(phrase for group in required[:1] for phrase in group)]]
    return " AND ".join(filter(None, map(any_of, groups)))
