"""An answer in the LLM's words. A sentence reaches the user only if it is made wholly of what the facts hold.

No list of known names could catch an invented one, so every word must be accounted for instead.
"""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

import prompts
from kgqa.answer.model import Answer, Item
from kgqa.datafiles import DataModel, load_data
from kgqa.facts import Concept, Fact
from kgqa.llm.choose import configured_llm
from kgqa.llm.model import Llm, LlmError
from kgqa.names import any_of, fold
from kgqa.schema import Language, Schema

MOST_ITEMS = 10
MOST_FACTS = 30
SENTENCE_END = re.compile(r"[。！？\n]|[.!?](?=\s)")
LIST_MARKER = re.compile(r"^\s*(?:[-*•]\s+)?")
LEFT_OVER = re.compile(r"[^\s,.;:()、。\"'“”]")
LANGUAGES: dict[Language, str] = {"en": "English", "zh": "Chinese"}


class Words(DataModel):
    joining: tuple[str, ...]
    relations: dict[str, tuple[str, ...]]
    limits: tuple[str, ...]


@cache
def words() -> Words:
    return load_data(Path(__file__).with_name("wording.yaml"), Words)


def wording_llm() -> Llm | None:
    return configured_llm() if os.environ.get("KGQA_LLM_WORDING", "").lower() in ("1", "true", "yes", "on") else None


def worded(answer: Answer, schema: Schema, llm: Llm | None = None) -> Iterator[str]:
    """Checked sentences as they are written, to show beside `answer.text`. None if that is off or the LLM is down."""
    llm = llm or wording_llm()
    items = answer.items[:MOST_ITEMS]
    facts = list({fact.id: fact for item in items for fact in item.facts}.values())
    if not (llm and 0 < len(facts) <= MOST_FACTS and is_plain(answer, facts, schema)):
        return
    system = prompts.render("wording/system", language=LANGUAGES[answer.language])
    listed = "\n".join(statement(fact, schema, answer.language) for fact in facts)
    user = prompts.render("wording/question", facts=listed, question=answer.question)
    with suppress(LlmError):
        for sentence in sentences(llm.stream(system, user)):
            if is_supported(sentence, items, schema):
                yield sentence + " " * (answer.language == "en")


def is_plain(answer: Answer, facts: list[Fact], schema: Schema) -> bool:
    """A denial, or an arrow between two things of one type, can be turned round with the very same words.
    Case records are sent to no model."""
    if answer.status != "answered" or answer.against or any(item.notes for item in answer.items):
        return False
    return not any(
        fact.negated
        or (fact.head.type == fact.tail.type and not schema.relations[fact.relation].symmetric)
        or not schema.record_types.isdisjoint((fact.head.type, fact.tail.type))
        for fact in facts
    )


def statement(fact: Fact, schema: Schema, language: Language) -> str:
    said = f"- {fact.head.name_in(language)} {schema.wording(fact.relation, language)} {fact.tail.name_in(language)}"
    return f"{said} ({'; '.join(limits_of(fact))})" if limits_of(fact) else said


def limits_of(fact: Fact) -> list[str]:
    return list(dict.fromkeys(fact.qualifiers[key] for key in words().limits if key in fact.qualifiers))


def sentences(pieces: Iterable[str]) -> Iterator[str]:
    """Only finished ones: the rest of one that was cut off might have changed its meaning."""
    held = ""
    for piece in pieces:
        held += piece
        while end := SENTENCE_END.search(held):
            yield LIST_MARKER.sub("", held[: end.end()]).strip()
            held = held[end.end() :]
    if held.endswith("."):
        yield LIST_MARKER.sub("", held)


def is_supported(sentence: str, items: list[Item], schema: Schema) -> bool:
    """It names items, and says of them only what holds for each of them, with their conditions."""
    text = fold(sentence)
    everything = {phrase for item in items for fact in item.facts for phrase in phrases_of(fact, schema)}
    said = set(finder(everything | set(words().joining)).findall(text))
    named = [item for item in items if item.concept and said & names_of(item.concept)]
    if not named or LEFT_OVER.search(finder(said).sub("", text)):
        return False
    about = said - {name for item in named if item.concept for name in names_of(item.concept)} - set(words().joining)
    return all(
        any(
            about <= phrases_of(fact, schema)
            # Without it, "aspirin is a drug for ulcers" could be made of a contraindication.
            and about & relation_phrases(fact.relation, schema)
            and all(fold(limit) in text for limit in limits_of(fact))
            for fact in item.facts
        )
        for item in named
    )


def phrases_of(fact: Fact, schema: Schema) -> set[str]:
    types = [schema.wording(end.type, language) for end in (fact.head, fact.tail) for language in LANGUAGES]
    written = {fold(phrase) for phrase in (*types, *(f"{name}s" for name in types), *limits_of(fact)) if phrase}
    return written | relation_phrases(fact.relation, schema) | names_of(fact.head) | names_of(fact.tail)


def relation_phrases(relation: str, schema: Schema) -> set[str]:
    wordings = (schema.wording(relation, language) for language in LANGUAGES)
    return {fold(phrase) for phrase in (*wordings, *words().relations.get(relation, ()))}


def names_of(concept: Concept) -> set[str]:
    return {fold(name) for name in (concept.name, concept.en, concept.zh, *concept.aliases) if name}


def finder(phrases: set[str]) -> re.Pattern[str]:
    """A phrase never counts inside a longer word or number: "5 mg" is not in "2.5 mg"."""
    edge = r"(?:(?<![a-z0-9])|(?![a-z0-9]))(?!(?<=[0-9][.,])[0-9]|(?<=[0-9])[.,][0-9])"
    return re.compile(f"{edge}(?:{any_of(phrases)}){edge}")
