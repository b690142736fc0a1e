"""Rows become claims that cite them. Whatever is left out is counted and named."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from operator import itemgetter

from builder.read.graphs.layouts import Layout
from builder.read.graphs.mapping import End, Statement, Value, column_key
from builder.read.grids import Grid, Row
from builder.read.wording import WORDING
from kgqa.claims import Claim, Qualifiers
from kgqa.errors import InputError
from kgqa.schema import Schema

EXTRACTOR = "import"
NAMED_AT_MOST = 8
Cells = list[str]
Named = tuple[str, Qualifiers]


class Omissions:
    def __init__(self) -> None:
        self._rows: defaultdict[str, defaultdict[str, list[int]]] = defaultdict(lambda: defaultdict(list))

    def add(self, reason: str, row: Row, value: str = "") -> None:
        rows = self._rows[reason][value]
        if row.number not in rows[-1:]:
            rows.append(row.number)

    def notes(self) -> Iterator[str]:
        for reason, values in self._rows.items():
            numbers = sorted({number for rows in values.values() for number in rows})
            commonest = sorted(values.items(), key=lambda entry: -len(entry[1]))
            named = _some([f"{value[:60]} ({len(rows):,})" for value, rows in commonest if value])
            rows = f"{len(numbers):,} rows" if len(numbers) > 1 else "1 row"
            yield f"{rows} {reason}{': ' if named else ''}{named}; see row {_some(list(map(str, numbers)))}"


def _some(names: list[str]) -> str:
    rest = len(names) - NAMED_AT_MOST
    return ", ".join(names[:NAMED_AT_MOST]) + (f" and {rest:,} more" if rest > 0 else "")


class _Labels(dict[str, str | None]):
    """The schema's label for any spelling of it, or for its wording in English or Chinese."""

    def __init__(self, labels: Iterable[str], schema: Schema) -> None:
        self._known = {
            column_key(spelling): label
            for label in labels
            for spelling in (schema.wording(label, "en"), schema.wording(label, "zh"), label)
        }

    def __missing__(self, spelling: str) -> str | None:
        self[spelling] = self._known.get(column_key(spelling))
        return self[spelling]


class RowReader:
    def __init__(self, grid: Grid, layout: Layout, schema: Schema, offset: int) -> None:
        self._layout, self._schema, self._offset = layout, schema, offset
        self._header = grid.rows[layout.header].cells
        self._types, self._relations = _Labels(schema.types, schema), _Labels(schema.relations, schema)
        self._omissions = Omissions()
        self._rows = list(self._data_rows(grid.rows[layout.header + 1 :]))

    def claims(self) -> list[Claim]:
        return [claim for statement in self._layout.mapping.facts for claim in self._claims(statement)]

    def notes(self) -> Iterator[str]:
        mapping = self._layout.mapping
        known = set(map(column_key, (*mapping.columns(), *mapping.ignore)))
        unread = [
            f"{name or f'column {place + 1}'} ({count:,} filled)"
            for place, name in enumerate(self._header)
            if column_key(name) not in known and (count := sum(bool(row.cells[place]) for row in self._rows))
        ]
        if unread:
            yield f"unknown columns were not read: {', '.join(unread)}"
        yield from self._omissions.notes()

    def _data_rows(self, rows: list[Row]) -> Iterator[Row]:
        width = len(self._header)
        while not self._header[width - 1]:
            width -= 1
        for row in rows:
            if len(row.cells) > width and any(row.cells[width:]):
                # An unquoted separator has shifted the cells, so none of them can be trusted.
                self._omissions.add("left out for having more cells than the header", row)
            elif row.cells != self._header:
                if len(row.cells) < len(self._header):
                    row.cells.extend([""] * (len(self._header) - len(row.cells)))
                yield row

    def _claims(self, statement: Statement) -> Iterator[Claim]:
        if unknown := statement.qualifiers.keys() - self._schema.qualifiers.keys():
            raise InputError(f"the column mapping names qualifiers that the schema lacks: {', '.join(sorted(unknown))}")
        heads, tails = self._names(statement.head), self._names(statement.tail)
        relation_of = self._getter(statement.relation)
        head_type_of, tail_type_of = self._getter(statement.head.type), self._getter(statement.tail.type)
        negation_of = self._getter(statement.negated) if statement.negated else None
        qualifier_getters = [(name, self._getter(value)) for name, value in statement.qualifiers.items()]
        # In a wide table an empty cell is ordinary; in a table of one statement a row it is a fault.
        is_long = len(self._layout.mapping.facts) == 1
        omit, offset = self._omissions.add, self._offset
        for row in self._selected(statement):
            cells = row.cells
            head_names, tail_names = heads(cells), tails(cells)
            if not (head_names and tail_names):
                if is_long or not head_names:
                    omit("left out for want of a head or a tail", row)
                continue
            if not (relation := self._relations[written := relation_of(cells)]):
                omit("left out for an unknown relation", row, written or "(empty)")
                continue
            head_type, tail_type = self._types[head_type_of(cells)], self._types[tail_type_of(cells)]
            if not (head_type and tail_type):
                omit(
                    "left out for an unknown type",
                    row,
                    (tail_type_of if head_type else head_type_of)(cells) or "(empty)",
                )
                continue
            negation = negation_of(cells).casefold() if negation_of else ""
            negated = negation in WORDING.negated
            if negation and not negated and negation not in WORDING.affirmed:
                omit("left out because `negated` is neither true nor false", row, negation)
                continue
            qualifiers = {name: value for name, get in qualifier_getters if _is_filled(value := get(cells))}
            start, end = row.start + offset, row.end + offset
            for head, _ in head_names:
                for tail, own in tail_names:
                    yield Claim(
                        head,
                        head_type,
                        relation,
                        tail,
                        tail_type,
                        start,
                        end,
                        EXTRACTOR,
                        1.0,
                        negated,
                        qualifiers | own,
                    )

    def _selected(self, statement: Statement) -> list[Row]:
        rows = self._rows
        for column, pattern in statement.when.items():
            place = self._layout.columns[column_key(column)]
            rows = [row for row in rows if pattern.fullmatch(row.cells[place])]
        return rows

    def _getter(self, value: Value) -> Callable[[Cells], str]:
        if value.column is None:
            return lambda _: value.value or ""
        cell_of = itemgetter(self._layout.columns[column_key(value.column)])
        if not (value.remove or value.match or value.values):
            return cell_of

        def get(cells: Cells) -> str:
            text = value.remove.sub("", cell_of(cells)) if value.remove else cell_of(cells)
            if value.match:
                found = value.match.search(text)
                text = (found[1 if value.match.groups else 0] or "") if found else ""
            return value.values.get(text.strip(), text.strip())

        return get

    def _names(self, end: End) -> Callable[[Cells], list[Named]]:
        get = self._getter(end)
        if end.prescription:
            return lambda cells: _herbs(get(cells))
        if not (end.split or end.skip):
            return lambda cells: [(name, {})] if _is_filled(name := get(cells)) else []

        def names(cells: Cells) -> list[Named]:
            parts = dict.fromkeys(map(str.strip, end.split.split(get(cells)) if end.split else [get(cells)]))
            return [(name, {}) for name in parts if _is_filled(name) and not (end.skip and end.skip.search(name))]

        return names


def _is_filled(cell: str) -> bool:
    return len(cell) > 4 or (bool(cell) and cell.casefold() not in WORDING.empty_cells)


def _herbs(text: str) -> list[Named]:
    return []
