"""The prompt that asks for Cypher: the graph's edges, the linked names and the nearest examples."""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from rapidfuzz import fuzz

import prompts
from kgqa.datafiles import DataModel, load_data
from kgqa.facts import Concept
from kgqa.graph.snapshot import Snapshot
from kgqa.llm.model import Turns
from kgqa.names import fold, language_of
from kgqa.schema import Language

EXAMPLES_SHOWN = 4
EARLIER_QUESTIONS = 2
SLOT = re.compile(r"\$(\d)")


class Example(DataModel):
    en: str
    zh: str
    names: tuple[tuple[str, str, str], ...]
    cypher: str

    @property
    def labels(self) -> set[str]:
        return set(re.findall(r":(\w+)", self.cypher))

    def named(self, language: Language) -> list[tuple[str, str]]:
        return [(node_type, en if language == "en" else zh) for node_type, en, zh in self.names]

    def turn(self, language: Language) -> tuple[str, str]:
        names = self.named(language)
        question, cypher = (
            SLOT.sub(lambda slot: names[int(slot[1])][1], text) for text in (getattr(self, language), self.cypher)
        )
        return asked(question, names), cypher


class Examples(DataModel):
    examples: tuple[Example, ...]


@cache
def examples() -> tuple[Example, ...]:
    return load_data(prompts.FOLDER / "cypher" / "examples.yaml", Examples).examples


def describe_graph(snapshot: Snapshot, *, records: bool) -> str:
    """Only the edges that the graph holds: a model that is told of others will use them."""
    schema, hidden = snapshot.schema, frozenset() if records else snapshot.schema.record_types
    heads: dict[str, dict[str, None]] = {}
    tails: dict[str, dict[str, None]] = {}
    for head, relation, tail in sorted(snapshot.catalog.shapes):
        if hidden.isdisjoint((head, tail)):
            heads.setdefault(relation, {})[head] = tails.setdefault(relation, {})[tail] = None
    return "\n".join(
        f"(:{'|'.join(heads[name])})-[:{name}]-{'' if relation.symmetric else '>'}(:{'|'.join(tails[name])})"
        for name, relation in schema.relations.items()
        if name in heads
    )


def asked(question: str, names: Iterable[tuple[str, str]]) -> str:
    listed = ", ".join(f'{node_type} "{name}"' for node_type, name in names)
    return prompts.render("cypher/question", question=" ".join(question.split()), names=listed or "none")


def request(question: str, concepts: Sequence[Concept], history: Sequence[str]) -> str:
    text = asked(question, ((concept.type, concept.name) for concept in concepts))
    earlier = " ".join(" ".join(history[-EARLIER_QUESTIONS:]).split())
    return prompts.render("cypher/follow_up", earlier=earlier, question=text) if earlier else text


def nearest_examples(snapshot: Snapshot, question: str, concepts: Sequence[Concept]) -> Turns:
    """By wording with the names taken out, and by the names' types. The nearest comes last, next to the question.

    Comparing characters keeps torch out of a server whose model runs elsewhere."""
    language, wording = language_of(question), fold(question)
    for concept in concepts:
        for name in sorted(filter(None, (concept.name, concept.en, concept.zh, *concept.aliases)), key=len)[::-1]:
            wording = wording.replace(fold(name), "")
    types = sorted(concept.type for concept in concepts)

    def nearness(example: Example) -> float:
        worded = fuzz.ratio(wording, fold(SLOT.sub("", getattr(example, language))))
        return worded + fuzz.ratio(types, sorted(node_type for node_type, *_ in example.names)) / 2

    present = {label for shape in snapshot.catalog.shapes for label in shape}
    usable = sorted((example for example in examples() if example.labels <= present), key=nearness)
    return [example.turn(language) for example in usable[-EXAMPLES_SHOWN:]]
