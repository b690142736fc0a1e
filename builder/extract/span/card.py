"""What an adapter folder says of itself. Light to import, so that its version costs no model."""

import math
from pathlib import Path

from kgqa.datafiles import DataModel, load_data
from kgqa.errors import InputError

SHIPPED = Path(__file__).parent / "adapter"
CARD_FILE = "extractor.json"
WEIGHTS_FILE = "weights.safetensors"


class Calibration(DataModel):
    """Turns the network's scores into the chance that a triple is right, and says which chances suffice."""

    pair_weight: float = 1.0
    names_weight: float = 0.5
    bias: float = 0.0
    relation_biases: dict[str, float] = {}
    keep: float = 0.3  # a triple below this is not reported
    publish: float = 0.8

    def confidence(self, relation: str, pair_logit: float, names_log_probability: float) -> float:
        logit = self.pair_weight * pair_logit + self.names_weight * names_log_probability
        return (1 + math.tanh((logit + self.bias + self.relation_biases.get(relation, 0)) / 2)) / 2


class Card(DataModel):
    base_model: str
    rank: int
    types: tuple[str, ...]
    relations: tuple[str, ...]
    calibrations: dict[str, Calibration] = {}  # by language
    weights_digest: str = ""


def read_card(folder: Path) -> Card:
    if not (folder / CARD_FILE).is_file():
        raise InputError(f"{folder} is not a span extractor: it has no {CARD_FILE}. `kgqa train` makes one.")
    return load_data(folder / CARD_FILE, Card)


def write_card(folder: Path, card: Card) -> None:
    (folder / CARD_FILE).write_text(card.model_dump_json(indent=2) + "\n", encoding="utf-8")
