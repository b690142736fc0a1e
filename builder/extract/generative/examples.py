"""Chooses the labelled examples that a prompt shows."""

import random
import threading
from collections.abc import Callable, Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

import prompts
from builder.extract.generative.settings import Settings, Vocabulary
from builder.train.examples import LabelledName, LabelledText, LabelledTriple, read_labelled
from kgqa.datafiles import DataModel, load_data
from kgqa.errors import KgqaError

SHIPPED = prompts.FOLDER / "extraction" / "examples.yaml"
ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
LONGEST_EXAMPLE = 400
MANY = 2


class Written(DataModel):
    text: str
    triples: tuple[tuple[str, str, str, str, str], ...] = ()
    entities: tuple[tuple[str, str], ...] = ()

    def labelled(self) -> LabelledText:
        fields = "head", "head_type", "relation", "tail", "tail_type"
        return LabelledText(
            text=self.text,
            triples=[LabelledTriple(**dict(zip(fields, triple, strict=True))) for triple in self.triples],
            entities=[LabelledName(text=name, type=node_type) for name, node_type in self.entities],
        )


class WrittenExamples(DataModel):
    examples: tuple[Written, ...]


@cache
def shipped_examples() -> tuple[LabelledText, ...]:
    return tuple(example.labelled() for example in load_data(SHIPPED, WrittenExamples).examples)


@cache
def encoder() -> Any:
    from sentence_transformers import SentenceTransformer
    from transformers.utils import logging

    logging.disable_progress_bar()
    try:
        return SentenceTransformer(ENCODER)
    except OSError as error:
        raise KgqaError(f"cannot load {ENCODER}, which finds the nearest examples; set `choice: random`") from error


@lru_cache(maxsize=1)
def vectors_of(texts: tuple[str, ...]) -> Any:
    return encoder().encode(list(texts), normalize_embeddings=True)


class Examples:
    def __init__(self, settings: Settings, vocabulary: Vocabulary) -> None:
        self._settings, self._vocabulary = settings, vocabulary
        self.path: Path = settings.examples or SHIPPED
        self._encoding = threading.Lock()

    @cached_property
    def _pool(self) -> list[LabelledText]:
        schema = self._vocabulary.schema
        examples = read_labelled(self.path, schema) if self._settings.examples else shipped_examples()
        return [
            within(example, self._vocabulary)
            for example in examples
            if example.labels_complete and len(example.text) <= LONGEST_EXAMPLE and not example.problem(schema)
        ]

    def ranked(self, text: str) -> list[LabelledText]:
        """The best first. A passage is never its own example."""
        if not (self._settings.shots and self._pool):
            return []
        if self._settings.choice == "random":
            ranked = random.Random(text).sample(self._pool, len(self._pool))
        else:
            with self._encoding:
                vectors = vectors_of(tuple(example.text for example in self._pool))
                closeness = vectors @ encoder().encode(text, normalize_embeddings=True)
            ranked = [self._pool[index] for index in (-closeness).argsort(kind="stable")]
        return [example for example in ranked if example.text != text]


def varied(ranked: Sequence[LabelledText], shots: int, count: Callable[[LabelledText], int]) -> list[LabelledText]:
    """The best with no, one and many things to find, so that no length of reply looks like the rule; then the best
    of the rest. The best comes last, next to the passage."""
    first_with: dict[int, int] = {}
    for place, example in enumerate(ranked):
        first_with.setdefault(min(count(example), MANY), place)
        if len(first_with) > MANY:
            break
    places = list(dict.fromkeys([*first_with.values(), *range(min(shots, len(ranked)))]))[:shots]
    return [ranked[place] for place in sorted(places, reverse=True)]


def within(example: LabelledText, vocabulary: Vocabulary) -> LabelledText:
    """Only the triples of the vocabulary's relations, each with its types; every name is still among the entities."""
    triples, entities = [], list(example.entities)
    for triple in example.triples:
        if triple.relation in vocabulary.ends:
            heads, tails = vocabulary.ends[triple.relation]
            types = {"head_type": triple.head_type or heads[0], "tail_type": triple.tail_type or tails[0]}
            triple = triple.model_copy(update=types)
            triples.append(triple)
        entities.append(LabelledName(text=triple.head, type=triple.head_type))
        entities.append(LabelledName(text=triple.tail, type=triple.tail_type))
    return example.model_copy(update={"triples": triples, "entities": entities})
