"""The wording files' shapes, and their phrases as regular expressions."""

from functools import cache
from pathlib import Path
from typing import Annotated, Literal, Self

import regex
from pydantic import model_validator

from kgqa.datafiles import DataModel, load_data
from kgqa.schema import Worded

Side = Literal["head", "tail"]
Several = Literal["all", "any", "all, else each"]
Phrases = Annotated[str, "regular expressions separated by semicolons"]
Word = Literal[
    "which", "what", "how", "whether", "must_not", "not", "and", "or", "both", "having", "patient_of",
    "allergic_to", "allergy", "except", "of", "pronoun", "also", "more", "compare", "relate", "most", "grade",
    "source", "severity", "modifier", "form", "complaint", "failed",
    "those", "filler", "talk",
]  # fmt: skip

FOLDER = Path(__file__).parent
# Latin words are matched whole. Chinese has no word bounds, so these hold trivially between its characters.
WORD_BOUND = r"(?:(?<![a-z0-9])|(?![a-z0-9]))"


class Asked(DataModel):
    """One side of a topic, as the thing that a question asks for."""

    nouns: Worded = Worded()
    also: tuple[str, ...] = ()
    title: Worded = Worded()
    question: Worded = Worded()


class Topic(DataModel):
    """A kind of question; topics.yaml explains the fields."""

    relations: tuple[str, ...]
    main: Side
    if_named: tuple[str, ...] = ()
    otherwise: tuple[str, ...] = ()
    denied: tuple[str, ...] = ()
    opposed: str = ""
    negated: str = ""
    opposite_of: str = ""
    verbs: Worded = Worded()
    passives: Worded = Worded()
    weak: Worded = Worded()
    links: Worded = Worded()
    head: Asked = Asked()
    tail: Asked = Asked()
    several: Several = "all, else each"
    gathers: bool = False
    offers: bool = False
    warns: bool = False
    inherited: bool = False
    compares: bool = False
    attribute: str = ""
    priority: int = 1

    def asked(self, side: Side) -> Asked:
        return self.head if side == "head" else self.tail


class Implied(DataModel):
    topic: str
    head: tuple[str, ...] = ()
    tail: tuple[str, ...] = ()


class Outline(DataModel):
    words: Worded
    topics: tuple[str, ...]


class Topics(DataModel):
    topics: dict[str, Topic]
    implied: tuple[Implied, ...]
    outlines: dict[str, Outline]

    @model_validator(mode="after")
    def _names_resolve(self) -> Self:
        named = {name for topic in self.topics.values() for name in (topic.opposed, topic.negated, topic.opposite_of)}
        named |= {implied.topic for implied in self.implied}
        named |= {name for outline in self.outlines.values() for step in outline.topics for name in step.split(" > ")}
        if unknown := named - {"", *self.topics}:
            raise ValueError(f"unknown topics: {sorted(unknown)}")
        return self


class Target(DataModel):
    """The type of thing that a question wants."""

    types: tuple[str, ...]
    words: Worded = Worded()
    title: Worded = Worded()  # the schema's word for its first type, if empty
    also: tuple[str, ...] = ()
    named: str = ""
    asks: bool = False  # the word is a question word too: who, when


class Words(DataModel):
    families: dict[str, tuple[str, ...]]
    targets: tuple[Target, ...]
    purposes: dict[str, str]
    endings: dict[str, Worded]
    stems: dict[str, str]
    spoken: dict[str, str]
    negated_across: str
    therapies: str
    histologies: str
    denying: str
    pronouns: dict[str, str]
    heads: str
    citing: str
    telling: str
    caution: str
    plain_strengths: frozenset[str]
    bases: dict[str, str]
    words: dict[Word, Worded]


@cache
def topics() -> Topics:
    return load_data(FOLDER / "topics.yaml", Topics)


@cache
def words() -> Words:
    return load_data(FOLDER / "words.yaml", Words)


@cache
def family_of(node_type: str) -> str:
    return next((family for family, types in words().families.items() if node_type in types), node_type)


def opposite(side: Side) -> Side:
    return "tail" if side == "head" else "head"


def split_phrases(phrases: Phrases) -> list[str]:
    return [phrase.strip() for phrase in phrases.split(";") if phrase.strip()]


def either(phrases: Phrases) -> str:
    """A regular expression for any of the phrases."""
    return f"(?:{'|'.join(split_phrases(phrases))})"


@cache
def whole(phrases: Phrases) -> regex.Pattern[str]:
    """Finds the longest of the phrases, as whole words."""
    return regex.compile(f"{WORD_BOUND}{either(phrases)}{WORD_BOUND}", regex.POSIX)
