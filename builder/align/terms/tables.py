"""Code tables and thesauri in CSV, TSV or XLSX."""

import re
from collections.abc import Iterable

from builder.align.terms.columns import Role, columns
from builder.align.terms.terminology import identity_of, joined_terms
from builder.read.grids import Grid, Row
from kgqa.documents import Span
from kgqa.errors import InputError
from kgqa.ledger.terms import Term

ROWS_ABOVE_HEADER = 10
_CODE = re.compile(r"(?=.*\d)[A-Za-z0-9][A-Za-z0-9.:_/+*†-]{0,30}")
# ICD-10 and its national extensions: C34, C34.1, C34.101, I10xx02, B40.201+J99.8*.
_ICD = re.compile(r"[A-Z]\d\d(?:[.x][0-9x]*)?")
_SEPARATORS = re.compile(r"[|;；、\n]|(?<=[\u4e00-\u9fff])[，,](?=[\u4e00-\u9fff])")


def read_table(grids: list[Grid]) -> tuple[str, list[tuple[Span, Term]]]:
    """Rows with one code, or without codes with one name, are one term. Sheets that hold no terms are passed over."""
    located: dict[str, tuple[Span, Term]] = {}
    offset = 0
    for grid in grids:
        roles, rows = _layout(grid.rows)
        for row in rows:
            if term := _term(row, roles):
                span, first = located.get(identity_of(term), ((offset + row.start, offset + row.end), term))
                located[identity_of(term)] = span, joined_terms(first, term)
        offset += len(grid.text) + 1
    if not located and any(grid.rows for grid in grids):
        raise InputError(
            "no terms were found: the table needs a header with `name` and `code` or `synonyms`, "
            "or codes in one column and names in another"
        )
    by_stem = {icd[0]: term.code for _, term in reversed(located.values()) if (icd := _ICD.match(term.code))}
    terms = [
        (span, term if term.parents else term._replace(parents=_icd_parent(term.code, by_stem)))
        for span, term in located.values()
    ]
    return "\n".join(grid.text for grid in grids), terms


def _layout(rows: list[Row]) -> tuple[dict[Role, list[int]], list[Row]]:
    """The columns of each role, and the rows below the header."""
    for index, row in enumerate(rows[:ROWS_ABOVE_HEADER]):
        roles = columns().of_header(row.cells)
        if "name" in roles and (sum(map(len, roles.values())) > 1 or all(len(row.cells) == 1 for row in rows)):
            return roles, rows[index + 1 :]
    sample = [row.cells for row in rows[:200] if sum(map(bool, row.cells)) > 1]
    filled = [column for column in range(max(map(len, sample), default=0)) if any(_cells(sample, column))]
    coded = [c for c in filled if sum(bool(_CODE.fullmatch(cell)) for cell in _cells(sample, c)) >= 0.6 * len(sample)]
    headed = columns().of_header(sample[0]) if sample else {}
    others = [column for role, own in headed.items() if role != "name" for column in own]
    named = [column for column in filled if column not in coded + others]
    if not (coded and named):
        return {}, []
    # A running number may stand before the code.
    code = next((column for column in coded if not "".join(_cells(sample[1:], column)).isdigit()), coded[0])
    body = [row for row in rows if _CODE.fullmatch("".join(row.cells[code : code + 1]))]
    return {"code": [code], "name": named[:1]}, body


def _cells(rows: Iterable[list[str]], column: int) -> list[str]:
    return [cells[column] for cells in rows if column < len(cells)]


def _term(row: Row, roles: dict[Role, list[int]]) -> Term | None:
    def values(role: Role) -> list[str]:
        return [row.cells[column] for column in roles.get(role, ()) if column < len(row.cells) and row.cells[column]]

    def listed(role: Role) -> tuple[str, ...]:
        return tuple(part.strip() for value in values(role) for part in _SEPARATORS.split(value) if part.strip())

    if not (names := values("name")):
        return None
    codes = values("code")
    code = next((code for code in codes if not code.isdigit()), codes[0] if codes else "")
    node_type, definition = "".join(values("type")[:1]), " ".join(values("definition"))
    return Term(
        code, names[0], node_type, definition, (*names[1:], *listed("synonyms")), listed("parents"), listed("xrefs")
    )


def _icd_parent(code: str, by_stem: dict[str, str]) -> tuple[str, ...]:
    """ICD's hierarchy is in its codes: the parent is the longest code of the table that begins this one."""
    stem = icd[0] if (icd := _ICD.match(code)) else ""
    return next(((by_stem[stem[:length]],) for length in range(len(stem) - 1, 2, -1) if stem[:length] in by_stem), ())
