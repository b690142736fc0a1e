"""Takes from a row's cells the values and names that a mapping points at."""

from collections.abc import Callable, Iterable
from operator import itemgetter

from builder.read.graphs.mapping import End, Value, column_key
from builder.read.wording import WORDING
from kgqa.claims import Qualifiers
from kgqa.lexicon.lexicon import default_lexicon
from kgqa.schema import Schema

Cells = list[str]
Getter = Callable[[Cells], str]
Named = tuple[str, Qualifiers | None]  # None for a name that the mapping skips or that cannot be read


class Labels(dict[str, str | None]):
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


def is_filled(cell: str) -> bool:
    return len(cell) > 4 or (bool(cell) and cell.casefold() not in WORDING.empty_cells)


def inferred_type(name: str, allowed: tuple[str, ...]) -> str | None:
    """The one type that the relation allows here, or the one of those that the lexicon gives the name."""
    if len(allowed) == 1:
        return allowed[0]
    known = {entry.type for entry in default_lexicon().lookup(name) if name not in entry.ambiguous} & set(allowed)
    return known.pop() if len(known) == 1 else None


def getter(value: Value | None, columns: dict[str, int]) -> Getter:
    if not (value and value.column):
        fixed = (value and value.value) or ""
        return lambda _: fixed
    places = [columns[column_key(column)] for column in value.column]
    if len(places) == 1 and not (value.remove or value.match or value.values):
        return itemgetter(places[0])

    def get(cells: Cells) -> str:
        parts = (value.remove.sub("", cells[place]) if value.remove else cells[place] for place in places)
        text = " ".join(filter(None, parts))
        if value.match:
            found = value.match.search(text)
            text = (found[1 if value.match.groups else 0] or "") if found else ""
        return value.values.get(text.strip(), text.strip())

    return get


def names_getter(end: End, columns: dict[str, int]) -> Callable[[Cells], list[Named]]:
    get = getter(end, columns)
    if end.prescription:
        return lambda cells: _herbs(get(cells))
    if not (end.split or end.skip):
        return lambda cells: [(name, {})] if is_filled(name := get(cells)) else []

    def names(cells: Cells) -> list[Named]:
        parts = dict.fromkeys(map(str.strip, end.split.split(get(cells)) if end.split else [get(cells)]))
        return [(name, None if end.skip and end.skip.search(name) else {}) for name in parts if is_filled(name)]

    return names


def _herbs(text: str) -> list[Named]:
    from kgqa.prescriptions.parsing import parse_prescription  # its tables are slow to load

    prescription = parse_prescription(text)
    herbs: list[Named] = [(herb.name, herb.qualifiers()) for herb in prescription.herbs]
    return herbs + [(text[start:end], None) for start, end in prescription.unread]
