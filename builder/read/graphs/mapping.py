"""A column mapping says which cells of a row are the head, the relation, the tail and the qualifiers."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from kgqa.datafiles import DataModel, load_data

ATTACHED = "attached."  # before the name of a column of an attached row
Conditions = dict[str, re.Pattern[str]]  # each column's cell matches its pattern in full


def column_key(name: str) -> str:
    """Equal for `head_type`, `Head Type` and `headType`, also in full-width letters or with a final stop."""
    return re.sub(r"[\s\u200b\ufeff_-]+|[.。:]$", "", unicodedata.normalize("NFKC", name)).casefold()


class Value(DataModel):
    """A fixed `value`, or a `column`'s cell after `remove`, `match` and `values`, in that order."""

    value: str | None = None
    # The cells of several columns are joined by spaces.
    column: Annotated[
        tuple[str, ...], BeforeValidator(lambda given: given if isinstance(given, list) else [given])
    ] = ()
    remove: re.Pattern[str] | None = None
    match: re.Pattern[str] | None = None  # its first group, or all of it, is kept
    values: dict[str, str] = {}  # translations

    @model_validator(mode="after")
    def _has_one_origin(self) -> Self:
        if (self.value is None) != bool(self.column):
            raise ValueError("give either `column` or `value`")
        return self


Fixed = Annotated[Value, BeforeValidator(lambda given: {"value": given} if isinstance(given, str) else given)]
Column = Annotated[Value, BeforeValidator(lambda given: {"column": given} if isinstance(given, str) else given)]


class End(Value):
    """The head or the tail."""

    type: Fixed | None = None  # where there is none, the lexicon or the relation decides
    otherwise: str | None = None  # the type of a name that they leave open
    split: re.Pattern[str] | None = None  # between the several names of one cell
    skip: re.Pattern[str] | None = None  # a name in which this is found is left out
    prescription: bool = False  # the cell lists herbs with their amounts


class Statement(DataModel):
    head: End
    relation: Fixed
    tail: End
    negated: Column | None = None
    qualifiers: dict[str, Column] = {}
    when: Conditions = {}
    unless: Conditions = {}

    def columns(self) -> Iterator[str]:
        values = self.head, self.head.type, self.relation, self.tail, self.tail.type, self.negated
        yield from (column for value in (*values, *self.qualifiers.values()) if value for column in value.column)
        yield from (*self.when, *self.unless)


class Mapping(DataModel):
    name: str = ""
    facts: tuple[Statement, ...] = Field(min_length=1)
    attach: Conditions = {}  # such a row adds to the row above it, as a dose does to its herb
    ignore: tuple[str, ...] = ()  # columns that are left out on purpose

    def columns(self) -> set[str]:
        named = {column.removeprefix(ATTACHED) for statement in self.facts for column in statement.columns()}
        return named | self.attach.keys()


@cache
def shipped_mappings() -> tuple[Mapping, ...]:
    return tuple(load_data(path, Mapping) for path in sorted(Path(__file__).with_name("mappings").glob("*.yaml")))
