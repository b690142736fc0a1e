"""What results say, in both languages: see data/wording.yaml."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from kgqa.datafiles import DataModel, load_data
from kgqa.schema import Language

DATA = Path(__file__).parent / "data"
Phrases = dict[str, tuple[str, str]]


class Wording(DataModel):
    titles: Phrases
    methods: Phrases
    columns: Phrases
    phrases: Phrases


@cache
def _wording() -> Wording:
    return load_data(DATA / "wording.yaml", Wording)


def analyses() -> list[str]:
    """In the order of a paper."""
    return list(_wording().titles)


@dataclass(frozen=True)
class Words:
    language: Language

    def __call__(self, key: str, *values: object) -> str:
        return self._pick(_wording().phrases[key]).format(*values)

    def title(self, analysis: str) -> str:
        return self._pick(_wording().titles[analysis])

    def method(self, analysis: str, *values: object) -> str:
        return self._pick(_wording().methods[analysis]).format(*values)

    def column(self, key: str) -> str:
        """A user's own kind of finding has no wording, and stands for itself."""
        return self._pick(_wording().columns.get(key, (key, key)))

    def listed(self, names: Iterable[str]) -> str:
        return self("comma").join(names)

    def _pick(self, both: tuple[str, str]) -> str:
        return both[self.language == "zh"]


def percent(share: float) -> str:
    return f"{share * 100:.4g}%"
