"""Finds a grid's header, and the mapping that fits it."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from builder.read.graphs.mapping import Mapping, column_key, shipped_mappings
from builder.read.grids import Grid
from builder.read.wording import WORDING
from kgqa.errors import InputError
from kgqa.schema import Schema

HEADER_SEARCH = 20  # rows; a title or a note may stand above the header
ESSENTIAL_COLUMNS = ("head", "relation", "tail")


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
    def has(columns: Iterable[str]) -> bool:
        return keys.issuperset(map(column_key, columns))

    if given and has(given.columns()):
        return given
    shipped = (known for known in shipped_mappings() if has(known.columns()) and has(known.ignore))
    return _standard(keys, schema) or next(shipped, None)


def _standard(keys: set[str], schema: Schema) -> Mapping | None:
    def found(*names: str) -> dict[str, Any] | None:
        return next(({"column": name} for name in names if column_key(name) in keys), None)

    columns = {name: found(name, *others) for name, others in WORDING.columns.items()}
    head, relation, tail = (columns[name] for name in ESSENTIAL_COLUMNS)
    if not (head and relation and tail):
        return None
    qualifiers = {name: found(name, schema.wording(name, "zh")) for name in schema.qualifiers}
    statement = {
        "head": head | {"type": columns["head_type"]},
        "relation": relation,
        "tail": tail | {"type": columns["tail_type"]},
        "negated": columns["negated"],
        "qualifiers": {name: column for name, column in qualifiers.items() if column},
    }
    return Mapping.model_validate({"facts": [statement]})


def why_no_layout(grid: Grid, given: Mapping | None) -> str:
    needed = sorted(given.columns()) if given else ESSENTIAL_COLUMNS

    def missing(cells: list[str]) -> list[str]:
        return [column for column in needed if column_key(column) not in map(column_key, cells)]

    closest = min(
        (row.cells for row in grid.rows[:HEADER_SEARCH]), key=lambda cells: (len(missing(cells)), -len(cells))
    )
    found = ", ".join(cell[:30] for cell in closest[:12] if cell)
    remedy = "correct the column mapping" if given else "rename its columns, or describe them in a column mapping"
    return f"it has no column {', '.join(missing(closest))} (its columns: {found}); {remedy}"
