"""The JSON method: one request lists a passage's triples. Training teaches the same prompt and reply."""

import json
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

import prompts
from builder.extract.generative.settings import Settings, Vocabulary
from builder.train.examples import LabelledText
from kgqa.llm.model import JsonSchema
from kgqa.llm.replies import json_in

FIELDS = "head", "head_type", "relation", "tail", "tail_type"
LONGEST_NAME = 80
LONGEST_STEPS = 400


class ListingPrompt:
    def __init__(self, settings: Settings, vocabulary: Vocabulary) -> None:
        self._parts, self._vocabulary = settings.parts, vocabulary
        self._reasons = "reasoning" in settings.parts

    @cached_property
    def system(self) -> str:
        schema = self._vocabulary.schema
        relations = "\n".join(
            f"- {name}: {'/'.join(heads)} {schema.wording(name, 'en')} {'/'.join(tails)}"
            for name, (heads, tails) in self._vocabulary.ends.items()
        )
        values = {"relations": relations, "steps": '"steps": "...", ' * self._reasons}
        parts = [
            part for part in ("role", "task", "definition", "reasoning", "format") if part in (*self._parts, "task")
        ]
        return "\n\n".join(prompts.render(f"extraction/{part}", **values) for part in parts)

    @cached_property
    def json_schema(self) -> JsonSchema:
        name, ends = {"type": "string", "maxLength": LONGEST_NAME}, self._vocabulary.ends
        head, tail = (one_of([label for pair in ends.values() for label in pair[side]]) for side in (0, 1))
        triple = closed(dict(zip(FIELDS, (name, head, one_of(list(ends)), name, tail), strict=True)))
        steps = {"steps": {"type": "string", "maxLength": LONGEST_STEPS}} if self._reasons else {}
        return closed(steps | {"triples": {"type": "array", "items": triple}})

    def turns(self, examples: Iterable[LabelledText]) -> list[tuple[str, str]]:
        return [(example.text, self._reply_to(example)) for example in examples]

    def _reply_to(self, example: LabelledText) -> str:
        triples = [{field: getattr(triple, field) for field in FIELDS} for triple in example.triples]
        steps = {"steps": chains(example)} if self._reasons else {}
        return json.dumps(steps | {"triples": triples}, ensure_ascii=False)


def one_of(labels: list[str]) -> JsonSchema:
    return {"type": "string", "enum": list(dict.fromkeys(labels))}


def closed(properties: dict[str, JsonSchema]) -> JsonSchema:
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def chains(example: LabelledText) -> str:
    """An example's steps: from each disease down to the doses of its drugs."""
    links = [(t.tail, t.head) if t.relation == "TREATS" else (t.head, t.tail) for t in example.triples]
    below = {lower for _, lower in links}
    found = [
        " → ".join([upper, lower, *last])
        for upper, lower in links
        if upper not in below
        for last in [[end] for middle, end in links if middle == lower] or [[]]
    ]
    return "; ".join(found) or "nothing is stated"


def listed_in(reply: str) -> list[dict[str, str]]:
    """The triples of a reply, however a model that is not bound to the schema nests and capitalises them."""
    return list(_triples(json_in(reply)))


def _triples(value: Any) -> Iterator[dict[str, str]]:
    if isinstance(value, dict):
        fields = {str(key).lower(): member for key, member in value.items() if isinstance(member, str)}
        if {"head", "relation", "tail"} <= fields.keys():
            yield {field: fields.get(field, "").strip() for field in FIELDS}
            return
        value = list(value.values())
    if isinstance(value, list):
        for member in value:
            yield from _triples(member)
