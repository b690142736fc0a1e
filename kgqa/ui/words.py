"""A fact's parts in the reader's language, for the evidence pane and the picture."""

from functools import cache
from pathlib import Path

from kgqa.answer.phrasing import is_caution
from kgqa.answer.voice import Voice
from kgqa.datafiles import DataModel, load_data
from kgqa.facts import Concept, Fact
from kgqa.prescriptions.records import label_of
from kgqa.schema import Worded

# Their values are the program's own words. All others are the source's, and stay as written.
CODED = frozenset({"kind", "role", "basis"})


class Words(DataModel):
    backwards: dict[str, Worded]
    values: dict[str, Worded]


@cache
def words() -> Words:
    return load_data(Path(__file__).with_name("words.yaml"), Words)


def name_words(concept: Concept, voice: Voice) -> str:
    """A part of a case record goes by the user's own number, not by the name that makes it unique."""
    if concept.type in voice.schema.record_types:
        return f"{voice.schema.wording(concept.type, voice.language)} {label_of(concept.name) or concept.name}"
    return concept.name_in(voice.language)


def relation_words(fact: Fact, voice: Voice) -> str:
    return voice.say("cautioned") if is_caution(fact) else voice.schema.wording(fact.relation, voice.language)


def backward_words(fact: Fact, voice: Voice) -> str:
    if voice.schema.relations[fact.relation].symmetric:
        return relation_words(fact, voice)
    known = words().backwards.get("caution" if is_caution(fact) else fact.relation)
    return voice.fill(known) if known else f"← {relation_words(fact, voice)}"


def qualifier_words(fact: Fact, voice: Voice) -> list[tuple[str, str]]:
    """Each with its name, but for those that repeat the tail or the condition."""

    def translated(value: str) -> str:
        return voice.fill(words().values[value]) if value in words().values else value

    shown = dict(fact.qualifiers)
    if "amount" in shown:
        shown["amount"] += " " + shown.pop("unit", "")
        if "".join(shown["amount"].split()) == "".join(fact.tail.name.split()):
            del shown["amount"]
    return [
        (
            voice.schema.wording(key, voice.language),
            "/".join(map(translated, value.split("/"))) if key in CODED else value,
        )
        for key, value in shown.items()
        if (key, value) != ("kind", "description")
        and (key in ("condition", "exception") or value != shown.get("condition"))
    ]
