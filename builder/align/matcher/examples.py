"""Files of names that were coded to a terminology."""

from pathlib import Path

from pydantic import BaseModel

from builder.align.matcher.associations import Example
from builder.align.terms.terminology import Terminology
from kgqa.decoding import read_json_lines
from kgqa.errors import InputError


class Coded(BaseModel):
    name: str
    concepts: list[str]  # the codes or names of its terms


def read_examples(path: Path, terminology: Terminology) -> list[Example]:
    def named(concept: str) -> str:
        return terminology.by_identity[concept].name if concept in terminology.by_identity else concept

    examples = []
    for line in read_json_lines(path, Coded):
        if isinstance(line, InputError):
            raise line
        examples.append(Example(line.name, tuple(named(concept.strip('"')) for concept in line.concepts)))
    return examples
