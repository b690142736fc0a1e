"""Counts and names what a table's reader leaves out."""

from collections import defaultdict
from collections.abc import Iterator

from builder.read.grids import Row

NAMED_AT_MOST = 8


class Omissions:
    def __init__(self) -> None:
        self._rows: defaultdict[str, defaultdict[str, set[int]]] = defaultdict(lambda: defaultdict(set))
        self._numbers: dict[int, int] = {}  # by start: the records of a JSON file may share a line

    def add(self, reason: str, row: Row, value: str = "") -> None:
        self._rows[reason][value].add(row.start)
        self._numbers[row.start] = row.number

    def notes(self) -> Iterator[str]:
        for reason, values in self._rows.items():
            starts = set().union(*values.values())
            commonest = sorted(values.items(), key=lambda entry: -len(entry[1]))
            named = _some([f"{value[:60]} ({len(rows):,})" for value, rows in commonest if value])
            numbers = _some(list(map(str, sorted({self._numbers[start] for start in starts}))))
            rows = f"{len(starts):,} rows" if len(starts) > 1 else "1 row"
            yield f"{rows} {reason}{': ' if named else ''}{named}; see row {numbers}"


def _some(names: list[str]) -> str:
    rest = len(names) - NAMED_AT_MOST
    return ", ".join(names[:NAMED_AT_MOST]) + (f" and {rest:,} more" if rest > 0 else "")
