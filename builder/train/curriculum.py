"""The batches of each stage of a recipe."""

import random
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from tokenizers import Tokenizer

from builder.train.examples import LabelledText
from builder.train.lessons import Lesson, lessons
from builder.train.recipe import Course, Recipe, Stage
from builder.train.swapping import Swapper
from builder.train.written import Writer
from kgqa.schema import Schema

Batch = list[Lesson]
SHORTEST_SHARED_SENTENCE = 20


class Step(NamedTuple):
    batch: Batch
    rate: float  # a share of the learning rate
    stage: Stage


def plan(
    recipe: Recipe, course: Course, examples: Mapping[str, Sequence[LabelledText]], tokenizer: Tokenizer, schema: Schema
) -> list[Step]:
    """The course's steps. A stage that takes part of a corpus leaves the rest to the next."""
    streams = {}
    for name in {name for stage in course.stages for name in stage.passes}:
        generator = random.Random(name)
        if language := recipe.corpora[name].written:
            writer = Writer(language, generator)
            streams[name] = len(writer.frames), _endless_variations(writer)
        else:
            streams[name] = len(examples[name]), _endless(examples[name], generator)

    # A text that comes again shares its lessons, which saves the time and the memory of a pass.
    known: dict[int, tuple[LabelledText, list[Lesson]]] = {}
    steps = []
    for number, stage in enumerate(course.stages):
        taught: list[Lesson] = []
        for name, passes in stage.passes.items():
            size, stream = streams[name]
            texts = list(islice(stream, round(size * passes)))
            if name in stage.swaps:
                swapper = Swapper(examples[name], recipe.corpora[name], random.Random(number))
                texts = [swapper.vary(example, stage.swaps[name]) for example in texts]
            for example in texts:
                if id(example) not in known:
                    known[id(example)] = example, lessons(example, recipe.corpora[name], tokenizer, schema)
                taught += known[id(example)][1]
        grouped, (first, last) = batches(taught, recipe.batch_tokens, random.Random(number)), stage.rate
        steps += [
            Step(batch, first + (last - first) * place / len(grouped), stage) for place, batch in enumerate(grouped)
        ]
    return steps


def _endless(examples: Sequence[LabelledText], generator: random.Random) -> Iterator[LabelledText]:
    while True:
        yield from generator.sample(examples, len(examples))


def _endless_variations(writer: Writer) -> Iterator[LabelledText]:
    while True:
        yield from writer.generator.sample(writer.variations(), len(writer.frames))


def batches(taught: Sequence[Lesson], batch_tokens: int, generator: random.Random) -> list[Batch]:
    """Lessons of about one length go together, so that little is padding."""
    grouped: list[Batch] = []
    for lesson in sorted(taught, key=lambda lesson: (len(lesson.passage.token_ids), generator.random())):
        if not grouped or len(grouped[-1]) * len(lesson.passage.token_ids) >= batch_tokens * 0.9:
            grouped.append([])
        grouped[-1].append(lesson)
    generator.shuffle(grouped)
    return grouped


def apart_from(examples: Iterable[LabelledText], held_out: Iterable[LabelledText]) -> list[LabelledText]:
    """The examples that share no sentence with a held-out text."""
    taken = {sentence for example in held_out for sentence in _sentences(example.text)}
    return [example for example in examples if taken.isdisjoint(_sentences(example.text))]


def _sentences(text: str) -> set[str]:
    bare = (re.sub(r"\W", "", sentence).lower() for sentence in re.split(r"[。@]|\. ", text))
    return {sentence for sentence in bare if len(sentence) >= SHORTEST_SHARED_SENTENCE}
