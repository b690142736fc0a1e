"""What review treats as risky, from risks.yaml."""

from functools import cache
from pathlib import Path

from kgqa.datafiles import DataModel, load_data


class DoseConflict(DataModel):
    relation: str
    compared_on: tuple[str, ...]


class Chain(DataModel):
    managed_by: tuple[str, ...]
    leads_to: str


class Risks(DataModel):
    order: tuple[str, ...]
    opposed: tuple[tuple[str, str], ...]
    dose: DoseConflict
    chain: Chain

    def rank(self, name: str) -> int:
        return self.order.index(name if name in self.order else "other")


@cache
def risks() -> Risks:
    return load_data(Path(__file__).with_name("risks.yaml"), Risks)
