"""Model-written sentences for what no public set covers, varied by swapping their names.

A line is a sentence with its names in brackets, then its triples by the names' numbers:

    [Drug: Warfarin] interacts with [Drug+]. | 1 INTERACTS_WITH 2

`[Drug]` stands for any drug and `[Drug+]` for a list of them. Most variations are medically false, which is
the point: the network must read the sentence, not recall the names. `{may|can}` stands for either wording.
"""

import random
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from builder.extract.extractor import TOPIC_MARK
from builder.train.examples import LabelledName, LabelledText, LabelledTriple
from kgqa.lexicon.lexicon import default_lexicon
from kgqa.names import language_of
from kgqa.schema import SYNONYM, Language

FOLDER = Path(__file__).parent / "sentences"
HELD_OUT_EVERY = 10
HELD_OUT_VARIATIONS = 4
WORDINGS_A_PASS = 5
SWAP_CHANCE = 0.5
TOPIC_CHANCE = 0.2
SEQUEL_CHANCE = 0.12
LIST_LENGTHS = (1, 2, 2, 3, 3, 4, 6)
# What parts a list's names, and what comes before its last.
JOINERS = {"en": [(", ", " and "), (", ", ", and "), (", ", " or ")], "zh": [("、", "、"), ("、", "和"), ("、", "或")]}
_CHOICE = re.compile(r"\{([^}]*)\}")
_SLOT = re.compile(r"\[(\w+)(\+?)(?:: ([^\]]+))?\]")


@dataclass(frozen=True, slots=True)
class Frame:
    sentence: str
    triples: tuple[tuple[int, str, int], ...]


def read_frames(language: Language) -> list[Frame]:
    frames = []
    for line in (FOLDER / f"{language}.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            sentence, _, labels = line.partition(" | ")
            triples = tuple(
                (int(head) - 1, relation, int(tail) - 1)
                for heads, relation, tails in map(str.split, filter(None, labels.split(";")))
                for head, tail in product(heads.split(","), tails.split(","))
            )
            frames.append(Frame(sentence, triples))
    return frames


class Writer:
    """Fills one language's frames. Every tenth frame of a single wording is held out of training."""

    def __init__(self, language: Language, generator: random.Random, held_out: bool = False) -> None:
        self.language, self.generator = language, generator
        frames = read_frames(language)
        single = enumerate((frame for frame in frames if not _CHOICE.search(frame.sentence)), 1)
        self.frames = [frame for number, frame in single if (number % HELD_OUT_EVERY == 0) == held_out]
        if not held_out:
            self.frames += [frame for frame in frames if _CHOICE.search(frame.sentence)] * WORDINGS_A_PASS
        self.names: defaultdict[str, list[str]] = defaultdict(list)
        for entry in default_lexicon().entries:
            names = [name for name in entry.names if language_of(name) == language or entry.type == "Gene"]
            self.names[entry.type] += names[:3]
        for frame in self.frames:
            for node_type, _, name in _SLOT.findall(frame.sentence):
                if name:
                    self.names[node_type].append(name[0].lower() + name[1:] if name[1:].islower() else name)

    def variations(self) -> list[LabelledText]:
        """One new variation of each frame."""
        return [self._vary(frame) for frame in self.frames]

    def _vary(self, frame: Frame) -> LabelledText:
        example = self._fill(frame)
        if TOPIC_MARK in example.text:
            return example
        if self.generator.random() < TOPIC_CHANCE and example.entities:
            # A sentence that names its own subject means the same under any heading.
            stranger = LabelledName(text=self.generator.choice(self.names["Disease"]), type="Disease")
            own = [entity for entity in example.entities if entity.type in ("Disease", "Drug")]
            topic = self.generator.choice([*own, stranger])
            example.text = topic.text + TOPIC_MARK + example.text
            example.entities.append(topic)
        elif self.language == "en" and self.generator.random() < SEQUEL_CHANCE:
            sequel = self._fill(self.generator.choice(self.frames))
            if TOPIC_MARK not in sequel.text:
                example.text += " " + sequel.text
                example.entities += sequel.entities
                example.triples += sequel.triples
        return example

    def _fill(self, frame: Frame) -> LabelledText:
        sentence = _CHOICE.sub(lambda choice: self.generator.choice(choice[1].split("|")), frame.sentence)
        slots: list[list[LabelledName]] = []
        # Only the names themselves can tell a synonym.
        fixed = {slot for head, relation, tail in frame.triples if relation == SYNONYM for slot in (head, tail)}

        def fill(slot: re.Match[str]) -> str:
            node_type, is_list, written = slot.groups()
            names = [written]
            if not written or (len(slots) not in fixed and self.generator.random() < SWAP_CHANCE):
                names = self.generator.sample(
                    self.names[node_type], self.generator.choice(LIST_LENGTHS) if is_list else 1
                )
            if slot.start() == 0 or sentence[slot.start() - 1] == TOPIC_MARK:
                names[0] = names[0][0].upper() + names[0][1:]
            slots.append([LabelledName(text=name, type=node_type) for name in names])
            between, last = self.generator.choice(JOINERS[self.language])
            return last.join(filter(None, (between.join(names[:-1]), names[-1])))

        text = _SLOT.sub(fill, sentence)
        entities = [name for slot in slots for name in slot]
        return LabelledText(text=text, entities=entities, triples=list(_triples(frame, slots)))


def _triples(frame: Frame, slots: list[list[LabelledName]]) -> Iterator[LabelledTriple]:
    for head_slot, relation, tail_slot in frame.triples:
        for head, tail in product(slots[head_slot], slots[tail_slot]):
            yield LabelledTriple(
                head=head.text, head_type=head.type, relation=relation, tail=tail.text, tail_type=tail.type
            )


def held_out_variations(language: Language) -> list[LabelledText]:
    writer = Writer(language, random.Random(0), held_out=True)
    return [example for _ in range(HELD_OUT_VARIATIONS) for example in writer.variations()]
