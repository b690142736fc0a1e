"""Says things in the user's language."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pydantic import RootModel

from kgqa.datafiles import load_data
from kgqa.facts import Concept, Fact
from kgqa.names import is_abbreviation, language_of
from kgqa.schema import Language, Schema, Worded

# These are written in the name, or say nothing to a reader.
UNSPOKEN = frozenset({"written", "sequence", "unit", "amount"})
TRANSLATED = frozenset({"role", "basis", "kind"})


@cache
def replies() -> dict[str, Worded]:
    return load_data(Path(__file__).with_name("replies.yaml"), RootModel[dict[str, Worded]]).root


def name_for(concept: Concept, language: Language) -> str:
    """As the sources wrote it, where the user can read that."""
    readable = language_of(concept.name) == language or is_abbreviation(concept.name)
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

    def join(self, parts: Iterable[str], last: str = "comma") -> str:
        *others, final = list(dict.fromkeys(parts)) or [""]
        return self.say(last).join(filter(None, (self.say("comma").join(others), final)))

    def quoted(self, parts: Iterable[str], last: str = "comma") -> str:
        return self.join((self.say("quoted", part) for part in parts), last)

    def statement(self, fact: Fact, tails: str = "") -> str:
        """`tails` stands in for the fact's own tail."""
        wording = self.schema.wording(fact.relation, self.language)
        text = self.say("statement", self.name(fact.head), wording, tails or self.name(fact.tail))
        return self.say("denied", text) if fact.negated else text

    def qualified(self, text: str, fact: Fact) -> str:
        """The text, with every limit that the source put on the fact."""
        qualifiers = fact.qualifiers
        amount = f"{qualifiers.get('amount', '')}{qualifiers.get('unit', '')}"
        said = [amount] if amount and fact.relation != "HAS_DOSE" else []
        for key, value in qualifiers.items():
            repeats = (
                key != "condition" and value in qualifiers.get("condition", "") and key not in ("exception", "grade")
            )
            if key in UNSPOKEN or repeats or (key == "kind" and value != "trial") or value in fact.tail.name:
                continue
            if key in TRANSLATED:
                value = "/".join(self.say(part) if part in replies() else part for part in value.split("/"))
            said.append(self.say("labelled", self.schema.wording(key, self.language), value))
        return self.say("bracketed", text, self.say("semicolon").join(said)) if said else text
