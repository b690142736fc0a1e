"""A spreadsheet's rows → records of labelled cells. Nothing here is de-identified yet."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from statistics import median
from typing import NamedTuple

from builder.cases.wording import IDENTIFYING, Role, listed_role, plain_heading, role_of, wording
from builder.read.grids import Grid, Row
from kgqa.errors import InputError
from kgqa.lexicon.lexicon import default_lexicon
from kgqa.names import fold
from kgqa.prescriptions.herbs import resolve
from kgqa.prescriptions.parsing import parse_prescription

HEADER_WITHIN = 30  # rows
RECORD_LENGTH = 30  # a column whose cells are typically this long holds whole records
CLINICAL: tuple[Role, ...] = (
    "symptoms",
    "story",
    "history",
    "record",
    "prescription",
    "formula",
    "disease",
    "syndrome",
    "tongue",
)
NO_HEADER = (
    "no row names the columns; the first row should hold headings such as 编号, 症状, 舌象, 脉象, 诊断, 证型 and 处方"
)
_TOTALS = re.compile(r"(?:合计|总计|小计|共计|total|sum)\b|[注备]注?[:：]")


class Cell(NamedTuple):
    role: Role
    heading: str
    value: str


@dataclass(slots=True)
class Record:
    line: int  # in its sheet; 0 where there is none
    cells: list[Cell]
    parent: int | None = None  # visits of one case in a JSON file share it

    def value(self, role: Role) -> str:
        return next((cell.value for cell in self.cells if cell.role == role), "")


@dataclass
class Records:
    rows: list[Record] = field(default_factory=list)
    left_out: dict[str, None] = field(default_factory=dict)  # headings
    notes: list[str] = field(default_factory=list)


class Column(NamedTuple):
    index: int
    role: Role
    heading: str
    item: str = ""  # the symptom or herb that heads it
    marks_only: bool = False  # its 1 means "yes", not a dose or a grade


def read_tables(grids: Sequence[Grid]) -> Records:
    records = Records()
    problems: list[tuple[int, str]] = []
    for number, grid in enumerate(grids, 1):
        try:
            records.rows += _read_grid(grid.rows, records)
        except InputError as error:
            problems.append((number, str(error)))
    if not records.rows:
        raise InputError(problems[0][1] if problems else "it has headings but no rows")
    # Sheets go by number: one may be named after a patient.
    records.notes += (f"sheet {number} was left out: {cause}" for number, cause in problems)
    return records


def _read_grid(rows: list[Row], records: Records) -> list[Record]:
    scores = [_heading_count(row) for row in rows[:HEADER_WITHIN]]
    if not any(scores):
        return _whole_records(rows)
    at = scores.index(max(scores))
    header, body = rows[at], [row for row in rows[at + 1 :] if row.cells != rows[at].cells]
    columns = list(_columns(header.cells, body, records))
    if not any(column.role in CLINICAL for column in columns):
        raise InputError("it has no column of symptoms, diagnoses or prescriptions")
    width = len(header.cells)
    if spilt := next((row for row in body if any(row.cells[width:])), None):
        raise InputError(
            f"line {spilt.number} has more cells than there are headings; put quotes around a cell that holds the "
            "separator, or give the column a heading"
        )
    if not any(column.role in ("prescription", "record") for column in columns):
        records.notes.append("no column of prescriptions was found; head it 处方")
    found = [Record(row.number, list(_cells(columns, row.cells + [""] * (width - len(row.cells))))) for row in body]
    kept = [record for record, row in zip(found, body, strict=True) if not _is_footer(row, record)]
    if len(kept) < len(found):
        records.notes.append(f"{len(found) - len(kept)} lines of totals or remarks were not read as cases")
    return _one_record_per_prescription(kept)


def _is_footer(row: Row, record: Record) -> bool:
    filled = list(filter(None, row.cells))
    if not record.value("prescription") and _TOTALS.match(fold(filled[0])):
        return True
    # A sentence alone under 编号: "Exported on…".
    return len(filled) == 1 and len(filled[0]) > 12 and not any(cell.role in CLINICAL for cell in record.cells)


def _heading_count(row: Row) -> int:
    roles = [role_of(cell) for cell in row.cells if 0 < len(cell) <= 30]
    herbs = sum(bool(resolve(plain_heading(cell))) for cell in row.cells if cell)
    listed = sum(listed_role(cell) is not None for cell in row.cells if cell)
    found = len(set(roles) - {None})
    return found + listed if listed or found > 1 else int(herbs > 4 and herbs >= len(row.cells) - 1)


def _columns(headings: list[str], body: list[Row], records: Records) -> Iterator[Column]:
    previous: Role | None = None
    for index, heading in enumerate(headings):
        values = {row.cells[index] for row in body[:2000] if index < len(row.cells)} - {""}
        item = re.sub("(?:程度|评分|积分|分级)$", "", re.sub(r"\s*[(（].*[)）]", "", heading))
        marks = {fold(value) for value in values} <= wording().absent_marks | wording().present_marks
        role = listed_role(heading)
        if plain_heading(heading) == "单位" and previous == "dose":
            role = "unit"
        if not role and resolve(plain_heading(item)):
            yield Column(index, "prescription", "处方", item, marks)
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
        previous = role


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
    for index, role, heading, item, marks_only in columns:
        value = values[index]
        if not value:
            continue
        absent = bool(item) and fold(value) in wording().absent_marks
        if item and role == "symptoms":
            symptoms.append(f"{item}（无）" if absent else item if marks_only else f"{item}（{value}）")
        elif item:
            herbs += [] if absent else [item if marks_only else item + value]
        elif role == "prescription":
            herbs.append(value)
        elif role in ("dose", "unit") and herbs and _is_one_herb(herbs[-1]):
            unit = re.search(r"[(（](g|克|钱)[)）]", heading)
            herbs[-1] += value + (unit[1] if unit and value[-1].isdigit() else "")
        else:
            yield Cell(role, heading, value)
    if symptoms:
        yield Cell("symptoms", "症状", "，".join(symptoms))
    if herbs:
        yield Cell("prescription", "处方", "、".join(herbs))


def _is_one_herb(cell: str) -> bool:
    return len(cell) < 16 and not re.search("[、,，;； ]", cell)


def _one_record_per_prescription(records: list[Record]) -> list[Record]:
    """A hospital system exports one herb to a row, with the rest of the row repeated."""
    if not all(_is_one_herb(record.value("prescription")) for record in records):
        return records

    def others(record: Record) -> list[Cell]:
        return [cell for cell in record.cells if cell.role not in ("prescription", "other")]

    merged: list[Record] = []
    for shared, group in groupby(records, others):
        rows = list(group)
        herbs = [herb for row in rows if (herb := row.value("prescription"))]
        named = any(cell.role in ("number", *IDENTIFYING) for cell in shared)
        if named and len(set(herbs)) == len(rows) > 1:
            rows = [Record(rows[0].line, [*shared, Cell("prescription", "处方", "、".join(herbs))])]
        merged += rows
    return merged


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
