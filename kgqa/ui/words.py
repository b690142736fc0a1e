"""A fact's parts in the reader's language, for the evidence pane and the picture."""

from functools import cache
from pathlib import Path

from kgqa.answer.phrasing import is_caution
from kgqa.answer.voice import Voice
from kgqa.datafiles import DataModel, load_data
from kgqa.facts import Fact
from kgqa.schema import Worded

# Their values are the program's own words. All others are the source's, and stay as written.
CODED = frozenset({"kind", "role", "basis"})


class Words(DataModel):
    backwards: dict[str, Worded]
    values: dict[str, Worded]


@cache
def words() -> Words:
    return load_data(Path(__file__).with_name("words.yaml"), Words)


def relation_words(fact: Fact, voice: Voice) -> str:
    return voice.say("cautioned") if is_caution(fact) else voice.schema.wording(fact.relation, voice.language)


def backward_words(fact: Fact, voice: Voice) -> str:
    if voice.schema.relations[fact.relation].symmetric:
        return relation_words(fact, voice)
    known = words().backwards.get("caution" if is_caution(fact) else fact.relation)
    return voice.fill(known) if known else f"← {relation_words(fact, voice)}"


def qualifier_words(fact: Fact, voice: Voice) -> list[tuple[str, str]]:
    def translated(value: str) -> str:
        return voice.fill(words().values[value]) if value in words().values else value

    return [
        (
            voice.schema.wording(key, voice.language),
            "/".join(map(translated, value.split("/"))) if key in CODED else value,
        )
        for key, value in fact.qualifiers.items()
        if (key, value) != ("kind", "description")
    ]
