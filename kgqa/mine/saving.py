"""A result as a file: its table as CSV or XLSX, its figure as SVG or PNG."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from kgqa.errors import UsageError
from kgqa.mine.cells import SHARES, plain_cell
from kgqa.mine.results import Result
from kgqa.spreadsheets import write_csv

WIDEST_COLUMN = 50


def result_file(result: Result, suffix: str) -> bytes:
    kind = suffix.lower().removeprefix(".")
    if kind in ("svg", "png"):
        from kgqa.mine.figures import figure_file

        return figure_file(result, kind)
    if kind not in ("csv", "xlsx"):
        raise UsageError(f"a result is saved as .csv, .xlsx, .svg or .png, not as “{suffix}”")
    return _csv(result) if kind == "csv" else workbook([result])


def _rows(result: Result) -> Iterator[list[object]]:
    return ([plain_cell(column, row[column], result.say) for column in result.table.columns] for row in result.rows)


def _csv(result: Result) -> bytes:
    with TemporaryDirectory() as folder:
        write_csv(path := Path(folder) / "table.csv", list(map(result.say.column, result.table.columns)), _rows(result))
        return path.read_bytes()


def workbook(results: list[Result]) -> bytes:
    """A sheet for each result, and a last one with their denominators, filters, methods and notes."""
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, WriteOnlyCell
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)

    def cell(value: object, column: str = "") -> object:
        if isinstance(value, str):
            # Left to itself, openpyxl stores text that starts with = as a formula.
            text = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("", value))
            text.data_type = "s"
            return text
        if column in SHARES:
            share = WriteOnlyCell(sheet, value)
            share.number_format = "0.00%"
            return share
        return value

    for result in results:
        sheet, columns = book.create_sheet(result.title[:31]), result.table.columns
        rows: list[list[object]] = [list(map(result.say.column, columns)), *_rows(result)]
        sheet.freeze_panes = "A2"
        for number, values in enumerate(zip(*rows[:100], strict=True), 1):
            width = max(len(value.encode("gb18030")) if isinstance(value, str) else 8 for value in values)
            sheet.column_dimensions[get_column_letter(number)].width = min(width + 2, WIDEST_COLUMN)
        for row in rows:
            sheet.append(list(map(cell, row, columns)))
    sheet = book.create_sheet(results[0].say("method"))
    for result in results:
        for line in (
            result.title,
            result.denominator,
            *result.exclusions,
            result.table.method,
            *result.table.notes,
            "",
        ):
            sheet.append([cell(line)])
    book.save(file := BytesIO())
    return file.getvalue()
