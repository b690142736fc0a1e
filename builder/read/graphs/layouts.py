"""Finds a grid's header, and the mapping that fits it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from builder.read.graphs.mapping import End, Mapping, Statement, Value, column_key, shipped_mappings
from builder.read.graphs.records import STANDARD_COLUMNS
from builder.read.grids import Grid
from kgqa.errors import InputError
from kgqa.schema import Schema

HEADER_SEARCH = 20  # rows; a title or a note may stand above the header


class Layout(NamedTuple):
    mapping: Mapping
    header: int  # its index among the grid's rows
    columns: dict[str, int]  # by column_key


def layout_of(grid: Grid, schema: Schema, given: Mapping | None) -> Layout | None:
    """The user's mapping where it fits, else the standard columns, else a shipped mapping whose columns all match."""
    for index, row in enumerate(grid.rows[:HEADER_SEARCH]):
        keys = [column_key(cell) for cell in row.cells]
        if mapping := _fitting(set(keys), schema, given):
            used = set(map(column_key, mapping.columns()))
            if repeated := [key for key, count in Counter(keys).items() if count > 1 and key in used]:
                raise InputError(f"row {row.number} names the column {row.cells[keys.index(repeated[0])]} twice")
            return Layout(mapping, index, {key: place for place, key in enumerate(keys) if key})
    return None


def _fitting(keys: set[str], schema: Schema, given: Mapping | None) -> Mapping | None:
    def has(columns: Sequence[str] | set[str]) -> bool:
        return keys.issuperset(map(column_key, columns))

    if given and has(given.columns()):
        return given
    if has(STANDARD_COLUMNS):
        return _standard(keys, schema)
    return next((known for known in shipped_mappings() if has(known.columns()) and has(known.ignore)), None)


def _standard(keys: set[str], schema: Schema) -> Mapping:
    statement = Statement(
        head=End(column="head", type=Value(column="head_type")),
        relation=Value(column="relation"),
        tail=End(column="tail", type=Value(column="tail_type")),
        negated=Value(column="negated") if "negated" in keys else None,
        qualifiers={name: Value(column=name) for name in schema.qualifiers if column_key(name) in keys},
    )
    return Mapping(facts=(statement,))


def why_no_layout(grid: Grid, given: Mapping | None) -> str:
    needed = sorted(given.columns()) if given else STANDARD_COLUMNS

    def missing(cells: list[str]) -> list[str]:
        return [column for column in needed if column_key(column) not in map(column_key, cells)]

    closest = min(
        (row.cells for row in grid.rows[:HEADER_SEARCH]), key=lambda cells: (len(missing(cells)), -len(cells))
    )
    found = ", ".join(cell[:30] for cell in closest[:12] if cell)
    remedy = "correct the column mapping" if given else "rename its columns, or describe them in a column mapping"
    return f"it has no column {', '.join(missing(closest))} (its columns: {found}); {remedy}"
