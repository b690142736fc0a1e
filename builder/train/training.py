"""Training the span extractor: on a user's labels, or by the recipe of the shipped one."""

import hashlib
import math
from collections.abc import Mapping, Sequence
from pathlib import Path

import torch

from builder.extract.span.card import CARD_FILE, SHIPPED, Card, read_card
from builder.extract.span.weights import load_tokenizer, read_weights, trainable_network
from builder.train.calibration import calibrate
from builder.train.curriculum import apart_from, plan
from builder.train.examples import LabelledText, hold_out, read_labelled
from builder.train.judging import Key, answer_keys
from builder.train.loop import Trainer
from builder.train.recipe import Corpus, Recipe, Stage, shipped_recipe
from builder.train.transfer import inherit
from builder.train.written import held_out_variations, read_frames
from kgqa.console import Progress, no_progress
from kgqa.errors import UsageError
from kgqa.schema import Language, Schema, default_schema

OWN = "own"
REHEARSAL_SHARE = 0.5  # written sentences per own text, so that the shipped adapter's skills are not forgotten
FINE_TUNING_RATE = 0.5
DEFAULT_PRECISION = 0.85


def train(
    examples: Sequence[LabelledText],
    out: Path,
    schema: Schema,
    *,
    dev: Sequence[LabelledText] | None = None,
    epochs: int = 8,
    base_model: str | None = None,
    learning_rate: float | None = None,
    precision: float = DEFAULT_PRECISION,
    progress: Progress = no_progress,
) -> list[Language]:
    """Teach `examples` to the shipped adapter, or to a new one on `base_model`. Returns the languages calibrated."""
    if dev is None:
        examples, dev = hold_out(examples)
    shipped = shipped_recipe()
    corpora, passes = {OWN: Corpus()}, {OWN: 1.0}
    if base_model is None and set(shipped.relations) <= schema.relations.keys():
        corpora[OWN] = Corpus(complete_types=tuple(schema.types.keys() - shipped.types))  # known names need no label
        for name, corpus in shipped.corpora.items():
            if corpus.written:
                corpora[name] = corpus
                passes[name] = REHEARSAL_SHARE / 2 * len(examples) / len(read_frames(corpus.written))
    known_types, known_relations = ((), ()) if base_model else (shipped.types, shipped.relations)
    triples = [triple for example in examples for triple in example.triples]
    recipe = Recipe(
        base_model=base_model or shipped.base_model,
        rank=shipped.rank,
        learning_rate=learning_rate or shipped.learning_rate * (1 if base_model else FINE_TUNING_RATE),
        batch_tokens=shipped.batch_tokens,
        precision={"en": precision, "zh": precision},
        types=tuple(dict.fromkeys([*known_types, *(name for name in schema.types if name not in schema.record_types)])),
        relations=tuple(dict.fromkeys([*known_relations, *sorted(triple.relation for triple in triples)])),
        corpora=corpora,
        stages=tuple(Stage(passes=passes, rate=_decay(epoch, epochs)) for epoch in range(epochs)),
    )
    if not recipe.relations:
        raise UsageError("no text has a triple, so a new adapter would have nothing to learn")
    keys = answer_keys([example for example in dev if example.labels_complete], corpora[OWN], schema)
    return _run(recipe, {OWN: examples}, keys, out, schema, None if base_model else SHIPPED, progress)


def _decay(epoch: int, epochs: int) -> tuple[float, float]:
    return math.sqrt(1 - epoch / epochs), math.sqrt(1 - (epoch + 1) / epochs)


def reproduce(data: Path, out: Path, progress: Progress = no_progress) -> list[Language]:
    """Train the shipped adapter anew from the public sets in `data`."""
    recipe, schema = shipped_recipe(), default_schema()
    dev = {name: read_labelled(data / corpus.dev) for name, corpus in recipe.corpora.items() if corpus.dev}
    held_out = [example for examples in dev.values() for example in examples]
    examples = {name: read_labelled(data / corpus.file) for name, corpus in recipe.corpora.items() if corpus.file}
    examples |= {name: apart_from(texts, held_out) for name, texts in examples.items() if name not in dev}
    # No public set has English triples but adverse effects.
    dev["written-en"] = held_out_variations("en")
    keys = [key for name, texts in dev.items() for key in answer_keys(texts, recipe.corpora[name], schema)]
    return _run(recipe, examples, keys, out, schema, None, progress)


def _run(
    recipe: Recipe,
    examples: Mapping[str, Sequence[LabelledText]],
    keys: Sequence[Key],
    out: Path,
    schema: Schema,
    start: Path | None,
    progress: Progress,
) -> list[Language]:
    card = Card(base_model=recipe.base_model, rank=recipe.rank, types=recipe.types, relations=recipe.relations)
    digest = hashlib.sha256(card.model_dump_json().encode())
    for texts in examples.values():
        digest.update("".join(example.model_dump_json() for example in texts).encode())
    checkpoint = out / f"checkpoint-{digest.hexdigest()[:12]}.pt"
    if (out / CARD_FILE).exists() and not checkpoint.exists():
        raise UsageError(f"{out} already holds an adapter; delete it or choose another --out")
    out.mkdir(parents=True, exist_ok=True)

    torch.manual_seed(0)
    network = trainable_network(card)
    if start:
        inherited = read_card(start)
        inherit(network, card, read_weights(start), inherited)
        card = card.model_copy(update={"calibrations": inherited.calibrations})
    stages = plan(recipe, examples, load_tokenizer(card.base_model), schema)
    trainer = Trainer(network, card, recipe.learning_rate, checkpoint)
    trainer.run(list(zip(recipe.stages, stages, strict=True)), progress)
    del trainer, network
    calibrated = calibrate(out, keys, schema, recipe.precision)
    checkpoint.unlink(missing_ok=True)
    return calibrated
