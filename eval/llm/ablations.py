"""The untuned LLM as an extractor, and what each part of its prompt is worth."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

from builder.extract.generative.extractor import GenerativeExtractor
from builder.extract.generative.settings import PARTS, Settings
from builder.train.judging import Key
from eval.extraction.scoring import Scores, score
from kgqa.console import Progress
from kgqa.llm.model import Llm
from kgqa.schema import Schema

FULL_PROMPT = "full"
# Each differs from the full prompt in one way.
VARIANTS: dict[str, dict[str, Any]] = {
    FULL_PROMPT: {},
    "no-self-check": {"self_check": False},
    "random-examples": {"choice": "random"},
    "no-examples": {"shots": 0},
    **{f"no-{part}": {"parts": tuple(other for other in PARTS if other != part)} for part in PARTS},
    "unconstrained": {"constrained": False},
    "few-shot": {"method": "marks"},
    "few-shot-no-self-check": {"method": "marks", "self_check": False},
}


@dataclass(frozen=True)
class Ablation:
    name: str
    scores: Scores
    ungrounded: int  # triples dropped because their names are not in the text
    incomplete: int  # texts whose reply stayed cut off


def ablate(
    names: Sequence[str], settings: Settings, llm: Llm, keys: Sequence[Key], schema: Schema, progress: Progress
) -> Iterator[Ablation]:
    done, texts = count(1), [key.text for key in keys]
    for name in names:
        extractor = GenerativeExtractor(settings.model_copy(update=VARIANTS[name]), schema, llm)
        found, incomplete = extractor.attempt(texts, lambda _: progress("Asking", next(done), len(names) * len(texts)))
        yield Ablation(name, score(keys, found), sum(one.ungrounded for one in found), len(incomplete))
