"""Training the span extractor: on a user's labels, or by the recipe of the shipped one."""

import hashlib
import math
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path

import torch

from builder.extract.span.card import CARD_FILE, SHIPPED, Card, read_cards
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
from kgqa.names import language_of
from kgqa.schema import Language, Schema, default_schema

OWN = "own"
REHEARSAL_SHARE = 0.5  # written sentences per own text, so that the shipped adapter's skills are not forgotten
FINE_TUNING_RATE = 0.5
DEFAULT_PRECISION = 0.85
OWN_BATCH_TOKENS = 240
EPOCHS = 8
LEAST_TEXTS_READ = 2000  # a small set gets more epochs, or there would be too few steps to learn anything new
MOST_EPOCHS = 40


def train(
    examples: Sequence[LabelledText],
    out: Path,
    schema: Schema,
    *,
    dev: Sequence[LabelledText] | None = None,
    epochs: int | None = None,
    base_model: str | None = None,
    learning_rate: float | None = None,
    precision: float = DEFAULT_PRECISION,
    progress: Progress = no_progress,
) -> list[Language]:
    """Teach `examples` to the shipped adapters, or to new ones on `base_model`.

    Returns the languages that had too few held-out triples to be calibrated.
    """
    if dev is None:
        examples, dev = hold_out(examples)
    shipped = shipped_recipe()
    known_types, known_relations = ((), ()) if base_model else (shipped.types, shipped.relations)
    own_relations = sorted({triple.relation for example in examples for triple in example.triples})
    if not (known_relations or own_relations):
        raise UsageError("no text has a triple, so a new adapter would have nothing to learn")
    clinical = base_model is None and set(shipped.relations) <= schema.relations.keys()
    # Where the shipped adapter knows the schema, a name or relation that the user never labels is not taught as absent.
    own = Corpus(
        complete_types=tuple(name for name in schema.types if name not in shipped.types) if clinical else None,
        complete_relations=tuple(own_relations) if clinical and own_relations else None,
    )
    corpora, texts, courses = dict(shipped.corpora), {}, {}
    for language, course in shipped.courses.items():
        name = f"{OWN}-{language}"
        corpora[name], texts[name] = own, [example for example in examples if language_of(example.text) == language]
        if not texts[name]:
            continue
        rounds = epochs or min(MOST_EPOCHS, max(EPOCHS, LEAST_TEXTS_READ // len(texts[name])))
        passes = {name: 1.0}
        if clinical:
            passes[f"written-{language}"] = REHEARSAL_SHARE * len(texts[name]) / len(read_frames(language))
        changes = {"base_model": base_model, "layers": None, "frozen_layers": 0} if base_model else {}
        courses[language] = course.model_copy(
            update={
                **changes,
                "learning_rate": learning_rate or course.learning_rate * (FINE_TUNING_RATE if clinical else 1),
                "precision": precision,
                "stages": tuple(Stage(passes=passes, rate=_decay(epoch, rounds)) for epoch in range(rounds)),
            }
        )
    recipe = Recipe(
        batch_tokens=OWN_BATCH_TOKENS,
        types=tuple(dict.fromkeys([*known_types, *(name for name in schema.types if name not in schema.record_types)])),
        relations=tuple(dict.fromkeys([*known_relations, *own_relations])),
        corpora=corpora,
        courses=courses,
    )
    keys = answer_keys([example for example in dev if example.labels_complete], own, schema)
    uncalibrated = _run(recipe, texts, keys, out, schema, None if base_model else SHIPPED, progress)
    for language in shipped.courses.keys() - courses.keys() if clinical else ():
        shutil.copytree(SHIPPED / language, out / language, dirs_exist_ok=True)
    return uncalibrated


def _decay(epoch: int, epochs: int) -> tuple[float, float]:
    return math.sqrt(1 - epoch / epochs), math.sqrt(1 - (epoch + 1) / epochs)


def reproduce(data: Path, out: Path, progress: Progress = no_progress) -> list[Language]:
    """Train the shipped adapters anew from the public sets in `data`."""
    recipe, schema = shipped_recipe(), default_schema()
    examples, keys = public_examples(recipe, data, schema)
    return _run(recipe, examples, keys, out, schema, None, progress)


def public_examples(recipe: Recipe, data: Path, schema: Schema) -> tuple[dict[str, list[LabelledText]], list[Key]]:
    """Each corpus's texts to train on, and the answers to calibrate on."""
    dev = {name: read_labelled(data / corpus.dev) for name, corpus in recipe.corpora.items() if corpus.dev}
    held_out = [example for examples in dev.values() for example in examples]
    examples = {name: read_labelled(data / corpus.file) for name, corpus in recipe.corpora.items() if corpus.file}
    examples |= {name: apart_from(texts, held_out) for name, texts in examples.items() if name not in dev}
    # No public set has English triples but adverse effects.
    dev["written-en"] = held_out_variations("en")
    return examples, [key for name, texts in dev.items() for key in answer_keys(texts, recipe.corpora[name], schema)]


def _run(
    recipe: Recipe,
    examples: Mapping[str, Sequence[LabelledText]],
    keys: Sequence[Key],
    out: Path,
    schema: Schema,
    start: Path | None,
    progress: Progress,
) -> list[Language]:
    digest = hashlib.sha256(recipe.model_dump_json().encode())
    for texts in examples.values():
        digest.update("".join(example.model_dump_json() for example in texts).encode())
    checkpoint = f"checkpoint-{digest.hexdigest()[:12]}.pt"
    if any(out.glob(f"*/{CARD_FILE}")) and not any(out.glob(f"*/{checkpoint}")):
        raise UsageError(f"{out} already holds an adapter; delete it or choose another --out")

    uncalibrated = []
    for language, course in recipe.courses.items():
        _make_folder(out / language)
        card = Card(**course.model_dump(include=set(Card.model_fields)), types=recipe.types, relations=recipe.relations)
        steps = plan(recipe, course, examples, load_tokenizer(card.base_model), schema)
        torch.manual_seed(0)
        network = trainable_network(card)
        if start:
            inherited = read_cards(start)[language]
            inherit(network, card, read_weights(start / language), inherited)
            card = card.model_copy(update={"calibration": inherited.calibration})
        Trainer(network, card, course.learning_rate, out / language / checkpoint).run(steps, progress)
        del network
        own_keys = [key for key in keys if language_of(key.text) == language]
        if not calibrate(out, language, own_keys, schema, course.precision):
            uncalibrated.append(language)
    for finished in out.glob(f"*/{checkpoint}"):
        finished.unlink()
    return uncalibrated


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UsageError(f"the adapter cannot be saved in {folder.parent}: {error.strerror}") from error
