"""Files as users save them, read as text."""

from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

import chardet
from pydantic import BaseModel, ValidationError

from kgqa.datafiles import describe_invalid
from kgqa.errors import InputError

# What Chinese and English users' editors write. An open-ended guess misreads short files.
ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "big5", "cp1252"]
HEAD_START = {"GB18030": 0.03}  # a few Chinese names in an English table otherwise pass for accented letters

Row = TypeVar("Row", bound=BaseModel)


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error


def decode(data: bytes) -> str:
    """Text with "\\n" line ends and no byte order mark."""
    found = chardet.detect_all(
        data, ignore_threshold=True, max_bytes=len(data) + 1, include_encodings=ENCODINGS, no_match_encoding=None
    )
    best = max(found, key=lambda guess: guess["confidence"] + HEAD_START.get(guess["encoding"] or "", 0))
    if best["encoding"] is None:
        raise InputError("it is not text in UTF-8, UTF-16, GB18030, Big5 or Windows-1252; save it as UTF-8")
    try:
        text = data.decode(best["encoding"])
    except UnicodeDecodeError as error:
        raise InputError(f"it is damaged or cut off at byte {error.start}") from error
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_json_lines(path: Path, shape: type[Row]) -> Iterator[Row | InputError]:
    """Each non-blank line as a `shape`, or as an error that names its number."""
    data = read_bytes(path)
    try:
        text = decode(data)
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            try:
                yield shape.model_validate_json(line)
            except ValidationError as error:
                yield InputError(f"{path}, line {number}: {describe_invalid(error)}")
