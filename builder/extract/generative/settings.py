"""How the generative extractor asks. `--extractor` names a short form, a file of settings or a trained folder."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal, Self, get_args

from pydantic import Field

from builder.train.examples import LabelledText
from kgqa.datafiles import DataModel, load_data
from kgqa.errors import UsageError
from kgqa.schema import Schema

Part = Literal["role", "definition", "format", "reasoning"]
PARTS: tuple[Part, ...] = get_args(Part)
SETTINGS_FILE = "extractor.yaml"
SHORT_FORMS = {"llm": "json", "few-shot": "marks"}


class Settings(DataModel):
    llm: str = ""  # as KGQA_LLM, which is the default; "." is the folder of this file
    method: Literal["json", "marks"] = "json"
    parts: tuple[Part, ...] = PARTS
    examples: Path | None = None  # labelled JSON Lines, in place of the shipped examples
    shots: Annotated[int, Field(ge=0, le=32)] = 3
    choice: Literal["nearest", "random"] = "nearest"
    constrained: bool = True
    self_check: bool = True
    relations: tuple[str, ...] = ()  # none: all of the schema's
    types: tuple[str, ...] = ()  # none: all that those relations join
    # A model's reply has no calibrated probability, so all of its triples get this one. Training measures it.
    confidence: Annotated[float, Field(ge=0, le=1)] = 0.8

    def scoped_to(self, examples: Sequence[LabelledText]) -> Self:
        """Asks only about the relations and the types that the examples label."""
        triples = [triple for example in examples for triple in example.triples]
        types = {node_type or "" for triple in triples for node_type in (triple.head_type, triple.tail_type)}
        relations = tuple(sorted({triple.relation for triple in triples}))
        return self.model_copy(update={"relations": relations, "types": () if "" in types else tuple(sorted(types))})


def settings_for(spec: str) -> Settings | None:
    """None where `spec` names another kind of extractor."""
    form, _, llm = spec.partition(":")
    if form in SHORT_FORMS and not (Path(form) / SETTINGS_FILE).is_file():
        return Settings.model_validate({"method": SHORT_FORMS[form], "llm": llm})
    path = Path(spec) if spec.endswith((".yaml", ".yml")) else Path(spec) / SETTINGS_FILE
    if path.name == SETTINGS_FILE and not path.is_file():
        return None
    settings, folder = load_data(path, Settings), path.parent.resolve()
    llm = str(folder) if settings.llm == "." else settings.llm
    return settings.model_copy(update={"llm": llm, "examples": settings.examples and folder / settings.examples})


class Vocabulary:
    """The part of a schema that a model is asked about. Case records have their own reader."""

    def __init__(self, schema: Schema, settings: Settings) -> None:
        if unknown := (set(settings.relations) - schema.relations.keys()) | (set(settings.types) - schema.types.keys()):
            raise UsageError(f"the schema has no {', '.join(sorted(unknown))}")
        wanted = set(settings.types or schema.types) - schema.record_types
        self.schema = schema
        self.ends: dict[str, tuple[list[str], list[str]]] = {}
        for relation in settings.relations or schema.relations:
            heads, tails = (
                [name for name in types[relation] if name in wanted] for types in (schema.head_types, schema.tail_types)
            )
            if heads and tails:
                self.ends[relation] = heads, tails
        if not self.ends:
            raise UsageError("none of the extractor's relations joins two of its types")
        self.types = [name for name in schema.types if any(name in (*h, *t) for h, t in self.ends.values())]
