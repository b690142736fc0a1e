"""Puts together a visit that an export has spread over rows or sheets."""

import re
from collections import Counter
from itertools import groupby

from builder.cases.records import Cell, Record
from builder.cases.wording import Role

_TELLING_APART: tuple[Role, ...] = ("number", "chart", "name", "formula")
_KEYS: tuple[Role, ...] = (*_TELLING_APART, "visit", "date")
_OF_A_PRESCRIPTION: tuple[Role, ...] = (*_KEYS, "prescription", "dose", "unit", "other")


def is_one_herb(cell: str) -> bool:
    return len(cell) < 16 and not re.search("[、,，;； ]", cell)


def one_record_per_prescription(records: list[Record]) -> list[Record]:
    """A hospital system exports one herb to a row, with the rest of the row repeated or left empty."""
    # A long herb name or a stray list does not change the layout.
    if sum(is_one_herb(record.value("prescription")) for record in records) < 0.95 * len(records):
        return records
    latest: list[Cell] = []

    def visit_of(record: Record) -> list[Cell]:
        nonlocal latest
        latest = [cell for cell in record.cells if cell.role not in ("prescription", "other")] or latest
        return latest

    merged: list[Record] = []
    for shared, group in groupby(records, visit_of):
        rows = list(group)
        herbs = [herb for row in rows if (herb := row.value("prescription"))]
        if any(cell.role in _TELLING_APART for cell in shared) and len(set(herbs)) > 1:
            rows = [Record(rows[0].line, [*shared, Cell("prescription", "处方", "、".join(herbs))])]
        merged += rows
    return merged


def joined_sheets(sheets: list[list[Record]]) -> list[Record]:
    """A sheet of patients takes its prescriptions from a sheet that holds nothing else, by the columns they share."""
    roles = [{cell.role for record in sheet for cell in record.cells} for sheet in sheets]
    for lists, own in zip(sheets, roles, strict=True):
        if "prescription" in own and own <= set(_OF_A_PRESCRIPTION):
            for patients, theirs in zip(sheets, roles, strict=True):
                if "prescription" not in theirs and own & theirs & set(_TELLING_APART):
                    lists[:] = _hand_over(lists, patients, [role for role in _KEYS if role in own & theirs])
    return [record for sheet in sheets for record in sheet]


def _hand_over(lists: list[Record], patients: list[Record], keys: list[Role]) -> list[Record]:
    """Returns the prescriptions that fit no one row, which stay records of their own."""

    def key(record: Record) -> tuple[str, ...]:
        return tuple(map(record.value, keys))

    counts = Counter(map(key, patients))
    rows = {key(record): record for record in patients if counts[key(record)] == 1 and any(key(record))}
    left = []
    for record in lists:
        if patient := rows.pop(key(record), None):
            patient.cells += (cell for cell in record.cells if cell.role not in keys)
        else:
            left.append(record)
    return left
