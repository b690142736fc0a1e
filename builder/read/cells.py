"""Merged cells, spread over the places that they cover."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

Content = TypeVar("Content")
MAX_COLUMNS = 100


@dataclass(frozen=True)
class Cell(Generic[Content]):
    content: Content | None
    rows: int = 1
    columns: int = 1


def spread(rows: Sequence[Sequence[Cell[Content]]]) -> list[list[Content | None]]:
    places: list[dict[int, Content | None]] = [{} for _ in rows]
    for number, row in enumerate(rows):
        column = 0
        for cell in row:
            while column in places[number]:
                column += 1
            covered = range(column, min(column + max(cell.columns, 1), MAX_COLUMNS))
            for below in places[number : number + max(cell.rows, 1)]:
                below.update(dict.fromkeys(covered, cell.content))
    width = max((max(row, default=-1) for row in places), default=-1) + 1
    return [[row.get(column) for column in range(width)] for row in places]
