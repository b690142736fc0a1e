"""Plain text and Markdown. The Document's text is the file's, unchanged: all cleaning is by masks."""

import re
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from builder.read.cleaning import MARKDOWN, merged
from builder.read.headings import TITLE, Unmarked, heading_style
from builder.read.interleaved import is_interleaved
from builder.read.numbering import BULLET, Marker, marker_of, reads_as_title
from builder.read.outline import LABELLED, Outline
from builder.read.reading import Reading
from builder.read.sources import RawSource
from builder.read.text_tables import table_at
from builder.read.titles import leading_title, title_from_name, year_of
from builder.read.wording import LABEL
from builder.read.wrapping import Wrapping, joint
from kgqa.documents import Document, Mask, Passage, Span

_FRONT_MATTER = re.compile(r"---\n(?=[\w-]+:)(.{0,5000}?)\n(?:---|\.\.\.)\n", re.DOTALL)
_FENCE = re.compile(r"\s*(```|~~~)")
_RULE = re.compile(r"\s*(?:[-=*_] ?){3,}\s*")
_PREFIX = re.compile(r"\s*(?:>(?:\s+|$|(?=[^\d=.\s]))(?!\d))*(?:(#{1,6})(?:\s+|(?=[^\x00-\x7f]))|(<篇名>)|([-*+])\s+)?")
_BOLD_LINE = re.compile(r"(?:[\d.()（）、一二三四五六七八九十]+\s*)?(\*\*|__)(?:(?!\1).)+\1[:：]?")


class _Line(NamedTuple):
    start: int
    end: int
    indent: int
    level: int  # that Markdown declares for a heading
    bold: bool
    marker: Marker | None
    whole: Passage  # cleaned, with its number
    body: Passage  # cleaned, without it

    @property
    def unmarked(self) -> Unmarked:
        return Unmarked(self.body.text, self.marker.style if self.marker else None, self.bold, bool(self.level))

    @property
    def span(self) -> Span:
        return self.body.locate(0, len(self.body.text))


def read_text(source: RawSource, text: str) -> Reading:
    front = _FRONT_MATTER.match(text)
    reader = _TextReader(Document(source.id, text, masks=tuple(MARKDOWN.masks(text))))
    document = reader.read(front.end() if front else 0)
    stated = re.search(r"^title:\s*['\"]?(.+?)['\"]?$", front[1], re.MULTILINE) if front else None
    title = stated[1] if stated else leading_title(document) or title_from_name(source.stem)
    notes = ["its lines run across two columns, which mixes their sentences; build its PDF instead"] * is_interleaved(
        text
    )
    return Reading(replace(document, title=title, year=year_of(title, source.stem, text)), notes=notes)


class _TextReader:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.outline = Outline()
        self.joints: list[Mask] = []

    def read(self, start: int) -> Document:
        text = self.document.text
        spans = [match.span() for match in re.compile(r"^.*\S.*$", re.MULTILINE).finditer(text, start)]
        lines = [self._line(*span) for span in spans]
        self.wrapping = Wrapping.of([line.whole.text for line in lines], text.count("\n", start))
        running = self._running_heads(lines)
        index = 0
        while index < len(lines):
            line = lines[index]
            if _FENCE.match(text, line.start, line.end):
                closing = (at for at in range(index + 1, len(lines)) if _FENCE.match(text, *spans[at]))
                code = re.search(r"[`~]\s*(?!markdown|md|text|txt)\w", text[line.start : line.end])
                index = (next(closing, index) if code else index) + 1
            elif found := table_at(text, spans, index):
                table, index = found
                self.outline.table(table)
            elif not re.search(r"\w", line.body.text) or line.whole.text in running:
                index += 1
            else:
                index = self._block(lines, index)
        return self.outline.applied_to(replace(self.document, masks=merged(self.joints, self.document.masks)))

    def _line(self, start: int, end: int) -> _Line:
        raw = self.document.text[start:end]
        prefix = _PREFIX.match(raw)
        assert prefix
        whole = _stripped(self.document.passage(start + prefix.end(), end))
        number = marker_of(whole.text)
        level = len(prefix[1] or "") or 2 * bool(prefix[2])
        if number and number.style == "1" and not (level or reads_as_title(whole.text)):
            number = None
        body = whole.slice(number.length, len(whole.text)) if number else whole
        indent = len(raw.expandtabs(4)) - len(raw.expandtabs(4).lstrip())
        bold = not prefix[3] and bool(_BOLD_LINE.fullmatch(raw[prefix.end() :].strip()))
        return _Line(start, end, indent, level, bold, Marker(BULLET, 0, True) if prefix[3] else number, whole, body)

    def _running_heads(self, lines: list[_Line]) -> set[str]:
        """A journal's name and issue, and page numbers, in text that was copied out of a PDF."""
        if not self.wrapping.width:
            return set()
        shapes = [re.sub(r"[\d\s·]+", "", line.whole.text) for line in lines]
        counts = Counter(shapes)
        return {
            line.whole.text
            for line, shape in zip(lines, shapes, strict=True)
            if counts[shape] > 2 and (not shape or re.search(r"卷第期|Vol\.", shape))
        }

    def _block(self, lines: list[_Line], index: int) -> int:
        """Add the block that starts at this line, and return the index of the line after it."""
        line = lines[index]
        following = lines[index + 1] if index + 1 < len(lines) else None
        if line.level:
            self.outline.declared_heading(line.span, line.level)
            return index + 1
        if following and (level := self._underline(line, following)):
            self.outline.declared_heading(line.span, level)
            return index + 2
        last = index
        while last + 1 < len(lines) and self._continues(lines[last], lines[last + 1]):
            self.joints.append(joint(lines[last].whole, lines[last + 1].whole))
            last += 1
        start, end = line.span[0], lines[last].span[1]
        if label := LABEL.match(line.body.text):
            self.outline.heading(line.body.locate(*label.span(1)), LABELLED)
            if label.end() < len(line.body.text):
                self.outline.paragraph((line.body.origins[label.end()][0], end))
            elif last > index:
                self.outline.paragraph((lines[index + 1].span[0], end))
        elif last == index and following and (style := heading_style(line.unmarked, following.unmarked, self.outline)):
            if style == TITLE:
                self.outline.declared_heading(line.span, 1)
            else:
                self.outline.heading(line.span, style)
        elif line.marker and line.marker.style != "1":
            self.outline.item(
                (start, end), line.marker.style, line.indent // 2 * (line.marker.style == BULLET), line.marker.is_first
            )
        else:
            self.outline.paragraph((line.whole.origins[0][0], end))
        return last + 1

    def _underline(self, line: _Line, following: _Line) -> int:
        under = self.document.text[following.start : following.end].strip()
        if following.start == line.end + 1 and re.fullmatch(r"={3,}|-{3,}", under) and reads_as_title(line.body.text):
            return 1 if under[0] == "=" else 2
        return 0

    def _continues(self, line: _Line, following: _Line) -> bool:
        raw = self.document.text[following.start : following.end]
        if following.level or following.marker or following.bold or line.bold or not following.body.text:
            return False
        if _RULE.fullmatch(raw) or _FENCE.match(raw) or "|" in raw or raw.lstrip().startswith(("<table", "【", "〔")):
            return False
        blank_lines = self.document.text.count("\n", line.end, following.start) - 1
        return self.wrapping.continues(
            line.whole.text, following.whole.text, blank_lines, following.indent > line.indent
        )


def _stripped(passage: Passage) -> Passage:
    return passage.slice(len(passage.text) - len(passage.text.lstrip()), len(passage.text.rstrip()))
