"""A benchmark's file of JSON Lines. One bad line stops the run: a score over part of a file would mislead."""

from pathlib import Path

from kgqa.decoding import Row, read_json_lines
from kgqa.errors import InputError


def read_rows(path: Path, shape: type[Row]) -> list[Row]:
    rows = []
    for row in read_json_lines(path, shape):
        if isinstance(row, InputError):
            raise row
        rows.append(row)
    if not rows:
        raise InputError(f"{path} is empty")
    return rows
