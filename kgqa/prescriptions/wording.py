"""The words of prescriptions: see data/wording.yaml."""

from functools import cache
from pathlib import Path
from re import Pattern

from kgqa.datafiles import DataModel, load_data

DATA = Path(__file__).parent / "data"


class Wording(DataModel):
    processing: dict[str, str]
    prefix_only: frozenset[str]
    never_in_names: tuple[str, ...]
    origins: frozenset[str]
    suffixes: dict[str, str]
    processed_names: dict[str, tuple[str, str]]
    lookalikes: dict[str, str]
    respellings: dict[str, str]
    both_forms: dict[str, tuple[str, str]]
    stems: dict[str, str]
    single_characters: dict[str, str]
    never_alone: str
    compounds: dict[str, tuple[str, ...]]
    units: dict[str, str]
    subunits: dict[str, dict[str, int]]
    not_in_names: Pattern[str]
    patterns: dict[str, tuple[Pattern[str], ...]]


class Shorthand(DataModel):
    shorthand: dict[str, tuple[str, ...]]


def shorthand() -> dict[str, tuple[str, ...]]:
    return load_data(DATA / "shorthand.yaml", Shorthand).shorthand


@cache
def wording() -> Wording:
    return load_data(DATA / "wording.yaml", Wording)
