"""Labelled texts, as JSON Lines."""

from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from kgqa.datafiles import describe_invalid
from kgqa.errors import InputError

Line = TypeVar("Line", bound=BaseModel)


class LabelledName(BaseModel):
    text: str
    type: str | None = None


class LabelledTriple(BaseModel):
    head: str
    relation: str
    tail: str
    head_type: str | None = None
    tail_type: str | None = None


class LabelledText(BaseModel):
    text: str
    triples: list[LabelledTriple]
    entities: list[LabelledName] = []


def read_lines(path: Path, shape: type[Line]) -> Iterator[tuple[int, Line]]:
    """Each line that is not blank, with its number."""
    try:
        text = path.read_text("utf-8-sig")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            try:
                yield number, shape.model_validate_json(line)
            except ValidationError as error:
                raise InputError(f"{path}, line {number}: {describe_invalid(error)}") from error
