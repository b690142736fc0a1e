"""The rows of a CSV, TSV or Excel file, as text."""

import csv
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from io import BytesIO, StringIO
from itertools import accumulate, islice
from typing import NamedTuple

from builder.read.archives import check_office_file, unpacked
from builder.read.reading import ReadOptions
from builder.read.sources import WORKBOOK_SUFFIXES, RawSource
from kgqa.decoding import decode
from kgqa.errors import InputError

SEPARATORS = "\t,;|"
MOST_CELLS = 30_000_000  # of a sheet, with the empty ones between
_FILLED_CELL = re.compile(rb'\br="([A-Z]{1,3})(\d{1,9})"[^<>/]*>')


class Row(NamedTuple):
    number: int  # the line or spreadsheet row, from 1
    start: int  # in its grid's text
    end: int
    cells: list[str]


class Grid(NamedTuple):
    name: str  # of the sheet; empty for a text file
    text: str  # a text file as it is; a sheet as lines of tab-separated cells
    rows: list[Row]  # without the empty ones; a header is a row like any other


def read_grids(source: RawSource, options: ReadOptions | None = None) -> list[Grid]:
    """One grid for each sheet that holds something, or the one grid of a text file."""
    options = options or ReadOptions()
    source = unpacked(source, options)
    if source.suffix in WORKBOOK_SUFFIXES:
        if source.suffix != ".xls":
            check_office_file(source, options)
            _check_extent(source.data)
        return [grid for grid in _read_sheets(source) if grid.rows]
    return [_read_separated(decode(source.data))]


def grid_of(name: str, rows: Iterable[Sequence[str]]) -> Grid:
    """Rows that have no text of their own, written out one to a line."""
    lines: list[str] = []
    kept: list[Row] = []
    start = 0
    for number, row in enumerate(rows, 1):
        cells = [cell.strip() for cell in row]
        lines.append(line := "\t".join(cells).rstrip())
        if line:
            kept.append(Row(number, start, start + len(line), cells))
        start += len(line) + 1
    return Grid(name, "\n".join(lines), kept)


def _read_separated(text: str) -> Grid:
    lines = StringIO(text, newline="\n").readlines()
    starts = [0, *accumulate(map(len, lines))]
    declared = re.match(r'"?sep=(.)"?\n', text)  # Excel's way to name the separator
    separator = declared[1] if declared else max(SEPARATORS, key=lambda mark: _regularity(lines, mark))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    rows: list[Row] = []
    first = 0
    try:
        for row in reader:
            last = reader.line_num
            if last - first > 1 and "".join(lines[first:last]).count('"') % 2:
                raise csv.Error("a quotation mark is never closed")
            cells = list(map(str.strip, row))
            if any(cells):
                rows.append(Row(first + 1, starts[first], starts[last] - lines[last - 1].endswith("\n"), cells))
            first = last
    except csv.Error as error:
        raise InputError(f"line {first + 1} cannot be read as a row: {error}") from error
    return Grid("", text, rows[1:] if declared else rows)


def _regularity(lines: list[str], separator: str) -> tuple[float, int]:
    """What share of the first rows has the commonest number of columns under this separator, and that number."""
    try:
        widths = Counter(len(row) for row in islice(csv.reader(lines, delimiter=separator), 50) if row)
    except csv.Error:
        return 0, 0
    return max(((count / widths.total(), width) for width, count in widths.items() if width > 1), default=(0, 0))


def _check_extent(data: bytes) -> None:
    """The library lays a sheet out in full, so one stray cell in its far corner would take all memory."""
    with zipfile.ZipFile(BytesIO(data)) as archive:
        for name in (name for name in archive.namelist() if "worksheets/" in name):
            try:
                places = _FILLED_CELL.findall(archive.read(name))
            except (zipfile.BadZipFile, zlib.error, RuntimeError) as error:
                raise InputError(f"the workbook cannot be read: {error}") from error
            letters = max((column for column, _ in places), key=lambda column: (len(column), column), default=b"")
            columns = sum((letter - ord("@")) * 26**power for power, letter in enumerate(reversed(letters)))
            if columns * (rows := max((int(row) for _, row in places), default=0)) > MOST_CELLS:
                raise InputError(
                    f"a sheet reaches column {letters.decode()} and row {rows:,}; the limit is {MOST_CELLS:,} cells"
                )


def _read_sheets(source: RawSource) -> list[Grid]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        workbook = CalamineWorkbook.from_filelike(BytesIO(source.data))
        grids = []
        for name in workbook.sheet_names:
            sheet = workbook.get_sheet_by_name(name, load_merged_cells=source.suffix != ".ods")
            rows = [list(map(_cell_text, row)) for row in sheet.to_python(skip_empty_area=False)]
            # A cell merged down its column speaks for every row that it covers.
            for (top, left), (bottom, _) in sheet.merged_cell_ranges if source.suffix != ".ods" else ():
                for row in rows[top + 1 : bottom + 1]:
                    row[left : left + 1] = rows[top][left : left + 1]
            grids.append(grid_of(name, rows))
    except CalamineError as error:
        raise InputError(f"the workbook cannot be read: {error}") from error
    return grids


def _cell_text(value: object) -> str:
    # Excel keeps 15 digits and stores whole numbers as floats.
    return f"{value:.15g}" if isinstance(value, float) else str(value)
