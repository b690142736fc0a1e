"""Scoring an extractor, and the baselines, on labelled sets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from builder.extract.extracting import extract
from builder.extract.extractor import Extractor
from builder.extract.span.extractor import SpanExtractor
from builder.train.examples import LabelledText, read_labelled
from builder.train.judging import answer_keys
from builder.train.recipe import Corpus, shipped_recipe
from builder.train.written import held_out_variations
from eval.extraction.scoring import Scores, score
from kgqa.console import Progress, no_progress
from kgqa.errors import UsageError
from kgqa.schema import Schema

if TYPE_CHECKING:
    from eval.extraction.speed import Speed

EXTRACTOR = "extractor"


@dataclass(frozen=True)
class LabelledSet:
    name: str
    corpus: Corpus
    dev: Sequence[LabelledText]
    train: Sequence[LabelledText] = ()  # for the baselines


@dataclass
class Result:
    name: str
    texts: int
    systems: dict[str, Scores] = field(default_factory=dict)
    speed: "Speed | None" = None


def public_sets(data: Path) -> list[LabelledSet]:
    """The dev parts of the shipped recipe's sets, and the written sentences that it holds out."""
    sets = []
    for name, corpus in shipped_recipe().corpora.items():
        if corpus.dev and corpus.file:
            sets.append(LabelledSet(name, corpus, read_labelled(data / corpus.dev), read_labelled(data / corpus.file)))
        elif corpus.written:
            sets.append(LabelledSet(name, corpus, held_out_variations(corpus.written)))
    return sets


def benchmark(
    labelled: LabelledSet,
    extractor: Extractor,
    schema: Schema,
    *,
    rivals: Mapping[str, Extractor] | None = None,
    limit: int | None = None,
    baseline_epochs: int = 0,
    speed: bool = False,
    progress: Progress = no_progress,
) -> Result:
    keys = answer_keys(labelled.dev[:limit], labelled.corpus, schema)
    texts = [key.text for key in keys]
    result = Result(labelled.name, len(keys))
    if speed and not isinstance(extractor, SpanExtractor):
        raise UsageError("--speed measures a span extractor only")
    for name, system in {EXTRACTOR: extractor, **(rivals or {})}.items():
        result.systems[name] = score(keys, extract(texts, system, progress))
    if speed and isinstance(extractor, SpanExtractor):
        from eval.extraction.speed import measure_speed

        result.speed = measure_speed(extractor, keys)
    if baseline_epochs and labelled.train:
        from eval.extraction.baselines.pipelines import run_baselines

        for name, extractions in run_baselines(
            labelled.train, labelled.corpus, schema, texts, baseline_epochs, progress
        ):
            result.systems[name] = score(keys, extractions)
    return result
