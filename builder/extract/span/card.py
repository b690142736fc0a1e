"""What an adapter folder says of itself. Light to import, so that its version costs no model."""

import math
from pathlib import Path
from typing import get_args

from kgqa.datafiles import DataModel, load_data
from kgqa.errors import InputError
from kgqa.schema import Language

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


class Encoding(DataModel):
    base_model: str
    layers: int | None = None  # the base model's layers above these are dropped
    frozen_layers: int = 0  # the lowest layers get no adapter
    rank: int


class Card(Encoding):
    types: tuple[str, ...]
    relations: tuple[str, ...]
    calibration: Calibration = Calibration()
    weights_digest: str = ""


def read_cards(folder: Path) -> dict[Language, Card]:
    """An extractor's folder has a folder for each language that it was trained on."""
    files = {language: folder / language / CARD_FILE for language in get_args(Language)}
    cards = {language: load_data(file, Card) for language, file in files.items() if file.is_file()}
    if not cards:
        raise InputError(
            f"{folder} is not an extractor: it has no en/ or zh/ with {CARD_FILE}. `kgqa train` makes one."
        )
    return cards


def write_card(folder: Path, card: Card) -> None:
    (folder / CARD_FILE).write_text(card.model_dump_json(indent=2) + "\n", encoding="utf-8")
