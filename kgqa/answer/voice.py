"""Says things in the user's language."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pydantic import RootModel

from kgqa.datafiles import load_data
from kgqa.facts import Concept, Evidence
from kgqa.names import is_abbreviation, language_of
from kgqa.schema import Language, Schema, Worded


@cache
def replies() -> dict[str, Worded]:
    return load_data(Path(__file__).with_name("replies.yaml"), RootModel[dict[str, Worded]]).root


def name_for(concept: Concept, language: Language) -> str:
    """As the sources wrote it, where the user can read that."""
    if is_abbreviation(concept.name):
        return concept.name_in(language) if concept.type == "Disease" else concept.name
    readable = language_of(concept.name) == language
    return concept.name if readable else concept.name_in(language)


@dataclass(frozen=True)
class Voice:
    language: Language
    schema: Schema

    def say(self, reply: str, *values: object) -> str:
        return self.fill(replies()[reply], *values)

    def fill(self, template: Worded, *values: object) -> str:
        text: str = getattr(template, self.language)
        return text.format(*values)

    def name(self, concept: Concept) -> str:
        return name_for(concept, self.language)

    def is_foreign(self, place: Evidence) -> bool:
        return language_of(place.quote) != self.language

    def join(self, parts: Iterable[str], last: str = "comma") -> str:
        *others, final = list(dict.fromkeys(parts)) or [""]
        return self.say(last).join(filter(None, (self.say("comma").join(others), final)))

    def quoted(self, parts: Iterable[str], last: str = "comma") -> str:
        return self.join((self.say("quoted", part) for part in parts), last)
