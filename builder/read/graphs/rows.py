"""Rows become claims that cite them. Whatever is left out is counted and named."""

from collections.abc import Callable, Iterator
from functools import cache

from builder.read.graphs.layouts import Layout
from builder.read.graphs.mapping import ATTACHED, Conditions, End, Statement, column_key
from builder.read.graphs.omissions import Omissions
from builder.read.graphs.values import Labels, getter, inferred_type, is_filled, names_getter
from builder.read.grids import Grid, Row
from builder.read.wording import WORDING
from kgqa.claims import Claim, Qualifiers
from kgqa.errors import InputError
from kgqa.schema import Schema

EXTRACTOR = "import"
Typed = tuple[str, str, Qualifiers]


class RowReader:
    def __init__(self, grid: Grid, layout: Layout, schema: Schema, offset: int) -> None:
        self._mapping, self._schema, self._offset = layout.mapping, schema, offset
        self._header = grid.rows[layout.header].cells
        attached = {ATTACHED + key: place + len(self._header) for key, place in layout.columns.items()}
        self._columns = attached | layout.columns
        self._types, self._relations = Labels(schema.types, schema), Labels(schema.relations, schema)
        self._omissions = Omissions()
        self._rows = list(self._data_rows(grid.rows[layout.header + 1 :]))
        if self._mapping.attach:
            self._attach_rows()

    def claims(self) -> list[Claim]:
        selections = [self._selected(statement) for statement in self._mapping.facts]
        if all(len(rows) < len(self._rows) for rows in selections):
            used = {row.start for rows in selections for row in rows}
            place = self._columns[column_key(next(iter(self._mapping.facts[0].when or self._mapping.facts[0].unless)))]
            for row in self._rows:
                if row.start not in used:
                    self._omissions.add("left out by the column mapping", row, row.cells[place])
        return [claim for pair in zip(self._mapping.facts, selections, strict=True) for claim in self._claims(*pair)]

    def notes(self) -> Iterator[str]:
        known = set(map(column_key, (*self._mapping.columns(), *self._mapping.ignore)))
        unread = [
            f"{name or f'column {place + 1}'} ({count:,} filled)"
            for place, name in enumerate(self._header)
            if column_key(name) not in known and (count := sum(bool(row.cells[place]) for row in self._rows))
        ]
        if unread:
            yield f"unknown columns were not read: {', '.join(unread)}"
        yield from self._omissions.notes()

    def _data_rows(self, rows: list[Row]) -> Iterator[Row]:
        width = full_width = len(self._header)
        while not self._header[width - 1]:
            width -= 1
        for row in rows:
            if len(row.cells) > width and any(row.cells[width:]):
                # An unquoted separator has shifted the cells, so none of them can be trusted.
                self._omissions.add("left out for having more cells than the header", row)
                continue
            if len(row.cells) != full_width:
                row.cells[:] = (row.cells + [""] * full_width)[:full_width]
            if row.cells != self._header:
                yield row

    def _attach_rows(self) -> None:
        rows, width = self._rows, len(self._header)
        self._rows, is_open = [], False
        for row in rows:
            if is_open and self._meets(row, self._mapping.attach):
                above = self._rows[-1]
                self._rows[-1], is_open = above._replace(end=row.end, cells=above.cells[:width] + row.cells), False
            else:
                self._rows.append(row._replace(cells=row.cells + [""] * width))
                is_open = True

    def _meets(self, row: Row, conditions: Conditions) -> bool:
        return all(
            pattern.fullmatch(row.cells[self._columns[column_key(column)]]) for column, pattern in conditions.items()
        )

    def _selected(self, statement: Statement) -> list[Row]:
        rows = [row for row in self._rows if self._meets(row, statement.when)] if statement.when else self._rows
        return [row for row in rows if not self._meets(row, statement.unless)] if statement.unless else rows

    def _claims(self, statement: Statement, rows: list[Row]) -> Iterator[Claim]:
        if unknown := statement.qualifiers.keys() - self._schema.qualifiers.keys():
            raise InputError(f"the column mapping names qualifiers that the schema lacks: {', '.join(sorted(unknown))}")
        # In a wide table an empty cell is ordinary; in a table of one statement a row it is a fault.
        is_long = len(self._mapping.facts) == 1
        heads = self._end(statement.head, self._schema.head_types, is_long)
        tails = self._end(statement.tail, self._schema.tail_types, is_long)
        relation_of, negation_of = getter(statement.relation, self._columns), getter(statement.negated, self._columns)
        qualifier_getters = [(name, getter(value, self._columns)) for name, value in statement.qualifiers.items()]
        for row in rows:
            if not (relation := self._relations[written := relation_of(row.cells)]):
                self._omissions.add("left out for an unknown relation", row, written or "(empty)")
                continue
            negation = (cell := negation_of(row.cells)) and column_key(cell)
            negated = negation in WORDING.negated
            if negation and not negated and negation not in WORDING.affirmed:
                self._omissions.add("left out because `negated` is neither true nor false", row, cell)
                continue
            shared = {name: value for name, get in qualifier_getters if is_filled(value := get(row.cells))}
            origin = row.start + self._offset, row.end + self._offset, EXTRACTOR, 1.0
            typed_heads = heads(row, relation)
            for tail, tail_type, own in tails(row, relation) if typed_heads else ():
                for head, head_type, _ in typed_heads:
                    yield Claim(head, head_type, relation, tail, tail_type, *origin, negated, shared | own)

    def _end(self, end: End, allowed: dict[str, tuple[str, ...]], required: bool) -> Callable[[Row, str], list[Typed]]:
        names_of, type_of = names_getter(end, self._columns), getter(end.type, self._columns)
        omit, infer = self._omissions.add, cache(inferred_type)

        def typed(row: Row, relation: str) -> list[Typed]:
            found, written = [], type_of(row.cells)
            names = names_of(row.cells)
            if required and not names:
                omit("left out for want of a head or a tail", row)
            for name, qualifiers in names:
                if qualifiers is None:
                    omit("with a name left out as incomplete or unreadable", row, name)
                elif node_type := self._types[written or infer(name, allowed[relation]) or end.otherwise or ""]:
                    found.append((name, node_type, qualifiers))
                elif written or end.otherwise:
                    omit("left out for an unknown type", row, written or end.otherwise or "")
                else:
                    omit("with a name left out because no type is given or known for it", row, name)
            return found

        return typed
