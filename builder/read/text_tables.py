"""Tables within text: Markdown's pipes, embedded HTML, and columns set with tabs or spaces."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence

from builder.read.cells import MAX_COLUMNS, Cell, spread
from kgqa.documents import Span, Table

_DIVIDER = re.compile(r"[\s|:]*-[\s|:-]*")
_PIPED_CELL = re.compile(r"((?:\\.|[^|\\])*)(?:\||$)")
_SPACED_CELL = re.compile(r"\S+(?: {1,2}\S+)*")
_TIGHT = re.compile(r"(.*\S)  ([<>]?\d\S*(?: \S+)?)")  # a long name leaves only two spaces before its number
_FOOTNOTED = re.compile(r"(.*\S)  [a-z1-9]")
_HTML_CELL = re.compile(r"<(tr)\b|<t([dh])\b([^<>]*)>((?:[^<]|<(?!/?t[dhr]\b|/table))*+)", re.IGNORECASE)
FEWEST_SPACED_ROWS = 3


def table_at(text: str, lines: Sequence[Span], index: int) -> tuple[Table, int] | None:
    """The table that starts at this line, and the index of the line after it."""
    start, end = lines[index]
    if re.match(r"\s*(?:<(?:html|body|div|center)[^<>]*>)*<table", text[start:end], re.IGNORECASE):
        return _html_table(text, lines, index)
    return _piped_table(text, lines, index) or _spaced_table(text, lines, index)


def _trimmed(text: str, start: int, end: int) -> Span | None:
    cell = text[start:end]
    return (start + len(cell) - len(cell.lstrip()), start + len(cell.rstrip())) if cell.strip() else None


def _table(rows: Iterable[Sequence[Span | None]], start: int, end: int, header_rows: int = 1) -> Table:
    kept = [tuple(row[:MAX_COLUMNS]) for row in rows if any(row)]
    width = max(map(len, kept), default=0)
    return Table(start, end, tuple(row + (None,) * (width - len(row)) for row in kept), header_rows)


def _piped_table(text: str, lines: Sequence[Span], index: int) -> tuple[Table, int] | None:
    def is_row(at: int) -> bool:
        return (
            at < len(lines) and "|" in text[slice(*lines[at])] and (at == index or lines[at][0] == lines[at - 1][1] + 1)
        )

    if not (is_row(index) and is_row(index + 1)):
        return None
    if not (_DIVIDER.fullmatch(text, *lines[index + 1]) or text[slice(*lines[index])].lstrip().startswith("|")):
        return None
    rows: list[list[Span | None]] = []
    last = index
    while is_row(last):
        start, end = _trimmed(text, *lines[last]) or lines[last]
        if not _DIVIDER.fullmatch(text, start, end):
            cells = _PIPED_CELL.finditer(text, start + (text[start] == "|"), end)
            rows.append([_trimmed(text, *cell.span(1)) for cell in cells if cell[0]])
        last += 1
    # Converters drop a merged cell from the rows below its first, which shifts the rest of those rows to the left.
    for number in range(2, len(rows)):
        missing = len(rows[0]) - len(rows[number])
        if missing > 0 and len(rows[number - 1]) == len(rows[0]) and all(rows[number]):
            rows[number][:0] = rows[number - 1][:missing]
    table = _table(rows, lines[index][0], lines[last - 1][1], int(bool(rows) and any(rows[0])))
    return (table, last) if table.rows else None


def _html_table(text: str, lines: Sequence[Span], index: int) -> tuple[Table, int] | None:
    start = lines[index][0]
    closing = re.compile("</table>|<table", re.IGNORECASE).search(text, text.index("<", start) + 40)
    if not closing or closing[0][1] != "/":
        return None
    rows: list[list[Cell[Span]]] = []
    for match in _HTML_CELL.finditer(text, start, closing.end()):
        if match[1]:
            rows.append([])
        elif rows:
            spans = dict(re.findall(r"(row|col)span=\W?(\d{1,4})", match[3]))
            rows[-1].append(Cell(_trimmed(text, *match.span(4)), int(spans.get("row", 1)), int(spans.get("col", 1))))
    if not any(rows):
        return None
    header_rows = max((cell.rows for cell in rows[0]), default=1)
    return _table(spread(rows), start, closing.end(), header_rows), bisect_left(lines, (closing.end(), 0))


def _spaced_table(text: str, lines: Sequence[Span], index: int) -> tuple[Table, int] | None:
    """Adjacent lines of equally many cells. A line of one short cell between them names a group of rows."""
    rows: list[list[Span | None]] = []
    for at in range(index, len(lines)):
        start, end = lines[at]
        row: list[Span | None]
        if "\t" in text[start:end].strip():
            row = [
                _trimmed(text, *cell.span(1))
                for cell in re.compile(r"([^\t]*)\t?").finditer(text, start, end)
                if cell[0]
            ]
        else:
            row = [cell.span() for cell in _SPACED_CELL.finditer(text, start, end)]
            if rows and len(row) == len(rows[0]) - 1 and (tight := _TIGHT.fullmatch(text, *(row[0] or (0, 0)))):
                row[:1] = tight.span(1), tight.span(2)
            elif row[0] and len(row) > 1 and (marked := _FOOTNOTED.fullmatch(text, *row[0])):
                row[0] = marked.span(1)
        is_group = len(row) == 1 and len(text[start:end].strip()) < 80 and bool(rows) and len(rows[-1]) > 1
        fits = (
            len(row) > 1
            and (not rows or len(row) == len(rows[0]))
            and not re.match(r"\s*\W?[\d*•-]\W?\s", text[start:end])
        )
        if not (fits or is_group) or (rows and start != lines[at - 1][1] + 1):
            break
        rows.append(row)
    if rows and len(rows[-1]) == 1:
        rows.pop()
    if sum(len(row) > 1 for row in rows) < FEWEST_SPACED_ROWS:
        return None
    has_header = not any(cell and text[cell[0]].isdigit() for cell in rows[0])
    return _table(rows, lines[index][0], lines[index + len(rows) - 1][1], int(has_header)), index + len(rows)
