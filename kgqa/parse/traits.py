"""The shape of situation.yaml."""

from functools import cache
from typing import Literal

from kgqa.datafiles import DataModel, load_data
from kgqa.parse.wording import FOLDER, Phrases

Range = tuple[float, float]  # closed


class Values(DataModel):
    values: tuple[str, ...]
    words: Phrases


class AgeGroup(DataModel):
    range: Range
    words: Phrases


class Biomarkers(DataModel):
    drivers: tuple[str, ...]
    others: tuple[str, ...]
    variants: Phrases
    present: Phrases
    absent: Phrases
    without: Phrases


class Wording(DataModel):
    traits: dict[str, tuple[Values, ...]]
    of_disease: frozenset[str]
    of_person: frozenset[str]
    ages: tuple[AgeGroup, ...]
    measures: dict[str, Phrases]
    bounds: dict[Literal["above", "from", "below", "to", "and_above", "and_below"], Phrases]
    biomarkers: Biomarkers


@cache
def wording() -> Wording:
    return load_data(FOLDER / "situation.yaml", Wording)
