"""Labelled texts, as JSON Lines."""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Self

from pydantic import BaseModel, StringConstraints, model_validator
from pydantic_core import PydanticCustomError

from kgqa.decoding import read_json_lines
from kgqa.errors import InputError
from kgqa.schema import Schema

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
MAX_NAMED_PROBLEMS = 10
HELD_OUT_SHARE = 0.1


class LabelledName(BaseModel):
    text: Name
    type: str | None = None


class LabelledTriple(BaseModel):
    head: Name
    relation: str
    tail: Name
    head_type: str | None = None
    tail_type: str | None = None


class LabelledText(BaseModel):
    text: str
    triples: list[LabelledTriple]
    entities: list[LabelledName] = []
    doc_id: str | int | None = None
    labels_complete: bool = True  # False: a triple that is not listed may still be true

    def problem(self, schema: Schema) -> str | None:
        """Why this text cannot be learnt from under `schema`."""
        names = [(entity.text, entity.type) for entity in self.entities]
        for triple in self.triples:
            if triple.relation not in schema.relations:
                return f"the relation {triple.relation!r} is not in the schema"
            names += [(triple.head, triple.head_type), (triple.tail, triple.tail_type)]
        for name, node_type in names:
            if name.lower() not in self.text.lower():
                return f"the name {name!r} is not in the text"
            if node_type is not None and node_type not in schema.types:
                return f"the type {node_type!r} is not in the schema"
        for triple in self.triples:
            for given, allowed in ((triple.head_type, schema.head_types), (triple.tail_type, schema.tail_types)):
                if given is not None and given not in allowed[triple.relation]:
                    return f"the schema does not allow {triple.head_type} {triple.relation} {triple.tail_type}"
        return None


def read_labelled(path: Path, schema: Schema | None = None) -> list[LabelledText]:
    """Every line of the file. With a schema, the labels must be its own and the names must be in their text."""

    class Checked(LabelledText):
        @model_validator(mode="after")
        def _fits(self) -> Self:
            if schema and (problem := self.problem(schema)):
                raise PydanticCustomError("labels", "{problem}", {"problem": problem})
            return self

    lines = list(read_json_lines(path, Checked))
    if problems := [str(line) for line in lines if isinstance(line, InputError)]:
        more = [f"and {len(problems) - MAX_NAMED_PROBLEMS} more lines"] if len(problems) > MAX_NAMED_PROBLEMS else []
        raise InputError("\n".join(problems[:MAX_NAMED_PROBLEMS] + more))
    if not lines:
        raise InputError(f"{path} holds no labelled text")
    return [line for line in lines if isinstance(line, LabelledText)]


def hold_out(examples: Sequence[LabelledText]) -> tuple[list[LabelledText], list[LabelledText]]:
    """About nine tenths to train on and a tenth to calibrate on. No document is on both sides."""
    parts: tuple[list[LabelledText], list[LabelledText]] = [], []
    for example in examples:
        document = example.text if example.doc_id is None else str(example.doc_id)
        parts[hashlib.sha256(document.encode()).digest()[0] < 256 * HELD_OUT_SHARE].append(example)
    return parts if parts[0] else (parts[1], [])
