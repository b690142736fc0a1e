"""What a fine-tuning run does, and the split of its texts."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from builder.train.examples import LabelledText
from kgqa.errors import InputError, UsageError

HELD_OUT_SHARE = 0.1


@dataclass(frozen=True)
class Plan:
    # Apache-2.0, strong in Chinese and English, and with no thinking to pay for.
    base_model: str = "Qwen/Qwen3-4B-Instruct-2507"
    bits: int = 4  # 16: plain LoRA
    epochs: int = 3
    learning_rate: float = 2e-4
    batch: int = 64  # texts per step of the optimiser, however many fit in memory at once
    rank: int = 16
    patience: int = 3  # validations without a better loss before it stops

    def __post_init__(self) -> None:
        if self.bits not in (4, 8, 16):
            raise UsageError(f"--bits is 4, 8 or 16, not {self.bits}")
        if min(self.epochs, self.learning_rate, self.batch) <= 0:
            raise UsageError("the epochs, the learning rate and the batch must be above 0")


class Split(NamedTuple):
    train: list[LabelledText]
    validation: list[LabelledText]
    test: list[LabelledText]


def split(examples: Sequence[LabelledText]) -> Split:
    """80/10/10 of the documents, whatever the order of the lines."""
    documents: dict[str, list[LabelledText]] = {}
    for example in examples:
        documents.setdefault(example.text if example.doc_id is None else str(example.doc_id), []).append(example)
    if len(documents) < 3:
        raise InputError(f"training needs fully labelled texts of at least 3 documents, and has {len(documents)}")
    shuffled = [documents[name] for name in sorted(documents, key=lambda name: hashlib.sha256(name.encode()).digest())]
    held = max(1, round(HELD_OUT_SHARE * len(shuffled)))
    parts = shuffled[2 * held :], shuffled[:held], shuffled[held : 2 * held]
    return Split(*([example for document in part for example in document] for part in parts))
