"""The tables that results are read against: herbs' properties, classical formulas, old units, incompatible pairs."""

import csv
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from kgqa.datafiles import DataModel, load_data
from kgqa.decoding import decode, read_bytes
from kgqa.errors import InputError
from kgqa.mine.request import Conversion
from kgqa.mine.wording import DATA
from kgqa.names import fold
from kgqa.prescriptions.herbs import standard_name

_NATURE = re.compile("[大微]?[寒热温凉平]")
_FLAVOUR = re.compile("微?[酸苦甘辛咸淡涩]")
_MERIDIAN = re.compile("心包|三焦|大肠|小肠|膀胱|[心肝脾肺肾胃胆]")


class Properties(NamedTuple):
    nature: tuple[str, ...]
    flavours: tuple[str, ...]
    meridians: tuple[str, ...]


class UnitTable(DataModel):
    en: str
    zh: str
    grams: dict[str, float]


class Conflict(DataModel):
    rule: str
    first: frozenset[str]
    second: frozenset[str]


class Lore(DataModel):
    headings: dict[str, frozenset[str]]
    units: dict[Conversion, UnitTable]
    metric: dict[str, float]
    incompatible: tuple[Conflict, ...]
    alike: tuple[tuple[str, ...], ...]


@cache
def lore() -> Lore:
    return load_data(DATA / "references.yaml", Lore)


@dataclass(frozen=True)
class References:
    """The user's own files, each in place of the one that ships."""

    properties: Path | None = None
    formulas: Path | None = None
    units: Path | None = None

    def herb_properties(self) -> Mapping[str, Properties]:
        return _read_properties(self.properties) if self.properties else _shipped_properties()

    def classical_formulas(self) -> Mapping[str, tuple[str, ...]]:
        return _read_formulas(self.formulas) if self.formulas else _shipped_formulas()

    def unit_table(self, name: Conversion | None) -> UnitTable | None:
        if not self.units:
            return lore().units[name] if name else None
        grams = {}
        for line, (unit, amount) in _rows(self.units, ("unit", "grams")):
            if not re.fullmatch(r"\d+(\.\d+)?", amount):
                raise InputError(f"{self.units}, line {line}: “{amount}” is not a number of grams such as 3.125")
            grams[fold(unit)] = float(amount)
        return UnitTable(en=self.units.name, zh=self.units.name, grams=grams)


def _rows(path: Path, columns: Sequence[str]) -> Iterator[tuple[int, list[str]]]:
    """The named columns of a CSV or TSV file, under any of their headings and below any title."""
    lines = decode(read_bytes(path)).split("\n")
    for number, line in enumerate(lines):
        separator = max("\t,;", key=line.count)
        headings = [fold(cell).strip() for cell in next(csv.reader([line], delimiter=separator), [])]
        places = [next((at for at, cell in enumerate(headings) if cell in lore().headings[key]), -1) for key in columns]
        if -1 not in places:
            for at, row in enumerate(csv.reader(lines[number + 1 :], delimiter=separator), number + 2):
                if (cells := [row[place].strip() if place < len(row) else "" for place in places])[0]:
                    yield at, cells
            return
    raise InputError(f"{path}: no row has the headings {', '.join(columns)}; save it as CSV with those")


def _read_properties(path: Path) -> dict[str, Properties]:
    patterns = _NATURE, _FLAVOUR, _MERIDIAN
    table = {}
    for line, (herb, *cells) in _rows(path, ("herb", *Properties._fields)):
        found = [tuple(pattern.findall(fold(cell))) for pattern, cell in zip(patterns, cells, strict=True)]
        if any(cells) and not any(found):
            raise InputError(f"{path}, line {line}: properties are written in Chinese, as in 温, 辛、甘 and 肺、脾")
        table[herb] = Properties(*found)
    return {standard_name(herb): own for herb, own in table.items()} | table


def _read_formulas(path: Path) -> dict[str, tuple[str, ...]]:
    from kgqa.prescriptions.parsing import parse_prescription

    return {
        name: tuple(dict.fromkeys(herb.name for herb in parse_prescription(herbs).herbs))
        for _, (name, herbs) in _rows(path, ("formula", "herbs"))
    }


@cache
def _shipped_properties() -> dict[str, Properties]:
    return _read_properties(DATA / "properties.tsv")


@cache
def _shipped_formulas() -> dict[str, tuple[str, ...]]:
    return _read_formulas(DATA / "formulas.tsv")


@cache
def conflicts() -> dict[tuple[str, str], str]:
    """Each pair of herbs that 十八反 or 十九畏 forbids → that rule."""
    return {(a, b): rule.rule for rule in lore().incompatible for a in sorted(rule.first) for b in sorted(rule.second)}


@cache
def _contentious() -> frozenset[str]:
    return frozenset(herb for pair in conflicts() for herb in pair)


def incompatible_pairs(herbs: Sequence[str]) -> list[tuple[str, str, str]]:
    """Two herbs and the rule against them."""
    suspects = [herb for herb in dict.fromkeys(herbs) if herb in _contentious()]
    pairs = (pair for a, b in combinations(suspects, 2) for pair in ((a, b), (b, a)))
    return [(*pair, conflicts()[pair]) for pair in pairs if pair in conflicts()]
