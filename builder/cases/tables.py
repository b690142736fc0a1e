"""A spreadsheet's rows → records of labelled cells. Nothing here is de-identified yet."""

import re
from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

from builder.cases.cells import iso_dates, plain_cell
from builder.cases.joining import is_one_herb, joined_sheets, one_record_per_prescription
from builder.cases.records import CLINICAL, Cell, Record, Records
from builder.cases.wording import Role, listed_role, plain_heading, role_of, wording
from builder.read.grids import Grid, Row
from kgqa.errors import InputError
from kgqa.lexicon.lexicon import default_lexicon
from kgqa.names import fold
from kgqa.prescriptions.herbs import resolve
from kgqa.prescriptions.parsing import parse_prescription
from kgqa.prescriptions.wording import wording as prescription_wording

HEADER_WITHIN = 30  # rows
RECORD_LENGTH = 30  # a column whose cells are typically this long holds whole records
NO_HEADER = (
    "no row names the columns; the first row should hold headings such as 编号, 症状, 舌象, 脉象, 诊断, 证型 and 处方"
)
_OF_A_HERB: tuple[Role, ...] = ("prescription", "dose", "unit")
_OTHER_UNITS = re.compile("周?岁|年|月|天|次|y|yrs?|years?|days?|%|m|cm|mm|s|units?|yyyy-mm-dd")
_TOTALS = re.compile(r"(?:合计|总计|小计|共计|total|sum)\b|[注备]注?[:：]")


class Column(NamedTuple):
    place: int
    role: Role
    heading: str
    item: str = ""  # the symptom or herb that heads it
    marks_only: bool = False  # its 1 means "yes", not a dose or a grade


def read_tables(grids: Sequence[Grid]) -> Records:
    records = Records()
    sheets: list[list[Record]] = []
    problems: list[tuple[int, str]] = []
    for number, grid in enumerate(grids, 1):
        try:
            sheets.append(_read_grid(grid.rows, records))
        except InputError as error:
            problems.append((number, str(error)))
    records.rows = joined_sheets([one_record_per_prescription(sheet) for sheet in sheets])
    if not records.rows:
        raise InputError(problems[0][1] if problems else "it has headings but no rows")
    if not any(record.value("prescription") or record.value("record") for record in records.rows):
        records.notes.append("no column of prescriptions was found; head it 处方")
    # Sheets go by number: one may be named after a patient.
    records.notes += (f"sheet {number} was left out: {cause}" for number, cause in problems)
    return records


def _read_grid(rows: list[Row], records: Records) -> list[Record]:
    rows = [row._replace(cells=list(map(plain_cell, row.cells))) for row in rows if not row.cells[0].startswith("```")]
    rows = [row for row in rows if not all(re.fullmatch("[-:=]*", cell) for cell in row.cells)]
    scores = [_heading_count(row) for row in rows[:HEADER_WITHIN]]
    if not any(scores):
        return _whole_records(rows)
    at = scores.index(max(scores))
    headings, width = rows[at].cells, len(rows[at].cells)
    body = [
        row._replace(cells=row.cells + [""] * (width - len(row.cells)))
        for row in rows[at + 1 :]
        if row.cells != headings
    ]
    if spilt := next((row for row in body if any(row.cells[width:])), None):
        raise InputError(
            f"line {spilt.number} has more cells than there are headings; put quotes around a cell that holds the "
            "separator, or give the column a heading"
        )
    if body and _holds_units(body[0]):
        units = (cell.strip("()（）[]") for cell in body.pop(0).cells)
        headings = [
            f"{heading}({unit})" if _is_unit(unit) else heading for heading, unit in zip(headings, units, strict=False)
        ]
    footers = {row.number for row in body if _is_footer(row, headings)}
    if footers:
        records.notes.append(f"{len(footers)} lines of totals or remarks were not read as cases")
    body = [row for row in body if row.number not in footers]
    columns = _with_doses_after_herbs(list(_columns(headings, body, records)))
    if not any(column.role in CLINICAL for column in columns):
        raise InputError("it has no column of symptoms, diagnoses or prescriptions")
    for index in (column.place for column in columns if column.role == "date"):
        dates = iso_dates({row.cells[index] for row in body})
        for row in body:
            row.cells[index] = dates.get(row.cells[index], row.cells[index])
    return [Record(row.number, list(_cells(columns, row.cells))) for row in body]


def _is_unit(cell: str) -> bool:
    return fold(cell) in prescription_wording().units


def _holds_units(row: Row) -> bool:
    """A line under the headings such as "-, 岁, g"."""
    cells = [cell.strip("()（）[]-") for cell in row.cells]
    return all(not cell or _is_unit(cell) or _OTHER_UNITS.fullmatch(fold(cell)) for cell in cells)


def _is_footer(row: Row, headings: list[str]) -> bool:
    filled = [(role_of(heading), cell) for heading, cell in zip(headings, row.cells, strict=False) if cell]
    if _TOTALS.match(fold(filled[0][1])):
        return not any(role == "prescription" and parse_prescription(cell).herbs for role, cell in filled[1:])
    # A sentence alone under 编号: "Exported on…".
    return len(filled) == 1 and len(filled[0][1]) > 12 and filled[0][0] not in CLINICAL and bool(row.cells[0])


def _with_doses_after_herbs(columns: list[Column]) -> list[Column]:
    """In whatever order the columns stand, the nth dose and the nth unit are the nth herb's."""
    herbs, doses, units = ([c for c in columns if c.role == role and not c.item] for role in _OF_A_HERB)
    if len(herbs) != len(doses):
        return columns
    units = units * len(herbs) if len(units) == 1 else units
    paired = [column for place, herb in enumerate(herbs) for column in (herb, doses[place], *units[place : place + 1])]
    return [column for column in columns if column not in paired] + paired


def _heading_count(row: Row) -> int:
    roles = [role_of(cell) for cell in row.cells if 0 < len(cell) <= 30]
    herbs = sum(bool(resolve(plain_heading(cell))) for cell in row.cells if cell)
    listed = sum(listed_role(cell) is not None for cell in row.cells if cell)
    found = len(set(roles) - {None})
    return found + listed if listed or found > 1 else int(herbs > 4 and herbs >= len(row.cells) - 1)


def _columns(headings: list[str], body: list[Row], records: Records) -> Iterator[Column]:
    for index, heading in enumerate(headings):
        values = {row.cells[index] for row in body} - {""}
        item = re.sub("(?:程度|评分|积分|分级)$", "", re.sub(r"\s*[(（].*[)）]", "", heading))
        marks = {fold(value) for value in values} <= wording().absent_marks | wording().present_marks
        role = listed_role(heading)
        if plain_heading(heading) == "单位" and values and all(map(_is_unit, values)):
            role = "unit"
        if not role and resolve(plain_heading(item)):
            yield Column(index, "prescription", heading, item, marks)
        elif not role and any(entry.type == "Symptom" for entry in default_lexicon().lookup(item)):
            yield Column(index, "symptoms", "症状", item, marks)
        elif (
            role := role
            or role_of(heading)
            or (_holds_herbs(values) and not _has_prescriptions(headings) and "prescription")
            or None
        ):
            yield Column(index, "prescription" if role == "formula" and _holds_herbs(values) else role, heading)
        elif values:
            records.left_out[heading or f"number {index + 1}"] = None


def _has_prescriptions(headings: list[str]) -> bool:
    return any(role_of(heading) == "prescription" for heading in headings)


def _holds_herbs(values: set[str]) -> bool:
    sample = [value for value in sorted(values)[:20] if len(value) < 1000]
    lists = sum(sum(herb.known for herb in parse_prescription(value).herbs) > 1 for value in sample)
    return lists > len(sample) / 2


def _cells(columns: list[Column], values: list[str]) -> Iterator[Cell]:
    """Herbs and doses that are spread over columns become one prescription."""
    herbs: list[str] = []
    symptoms: list[str] = []
    awaiting = False  # the last herb has a cell of its own, so a dose may follow
    for index, role, heading, item, marks_only in columns:
        value = values[index]
        if role == "prescription":
            awaiting = bool(value) and is_one_herb(value)
        if not value:
            continue
        absent = bool(item) and fold(value) in wording().absent_marks
        if item and role == "symptoms":
            symptoms.append(f"{item}（无）" if absent else item if marks_only else f"{item}（{value}）")
        elif item:
            herbs += [] if absent else [item if marks_only else item + _with_unit(value, heading)]
        elif role == "prescription":
            herbs.append(value)
        elif role in ("dose", "unit") and herbs and awaiting:
            herbs[-1] += _with_unit(value, heading) if role == "dose" else value * herbs[-1][-1].isdigit()
        else:
            yield Cell(role, heading, value)
    if symptoms:
        yield Cell("symptoms", "症状", "，".join(symptoms))
    if herbs:
        yield Cell("prescription", "处方", "、".join(herbs))


def _with_unit(dose: str, heading: str) -> str:
    unit = re.search(r"[(（/](\w+)[)）]?$", heading)
    return dose + unit[1] if unit and _is_unit(unit[1]) and dose[-1].isdigit() else dose


def _whole_records(rows: list[Row]) -> list[Record]:
    """With no headings, only long text can be told for what it is. Short cells may be names, and are left out."""
    width = max((len(row.cells) for row in rows), default=0)
    padded = [row.cells + [""] * (width - len(row.cells)) for row in rows]
    long = [index for index in range(width) if median(len(cells[index]) for cells in padded) >= RECORD_LENGTH]
    if not long or not any("。" in cells[long[0]] for cells in padded):
        raise InputError(NO_HEADER)
    numbered = all(cells[0].isdigit() for cells in padded)
    return [
        Record(
            row.number,
            [
                *([Cell("number", "编号", cells[0])] if numbered else []),
                Cell("record", "医案", "|".join(cells[index] for index in long)),
            ],
        )
        for row, cells in zip(rows, padded, strict=True)
    ]
