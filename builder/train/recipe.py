"""A recipe says which sets to train on, what their labels mean, and for how long."""

from pathlib import Path

from kgqa.datafiles import DataModel, load_data
from kgqa.schema import Language


class RelationLabel(DataModel):
    """What a set's relation label means. With no `relation`, the pair has none of ours."""

    relation: str | None = None
    reversed: bool = False
    tail: tuple[str, ...] | None = None  # the tail's types, where the label tells them better than its type does
    undecided: tuple[str, ...] = ()  # relations that such a pair may or may not have, in either direction


class Corpus(DataModel):
    file: str | None = None
    written: Language | None = None  # the package's own sentences, in place of a file
    dev: str | None = None  # calibrated and scored on, never trained on
    # The types that a label may mean, likeliest first. None: the labels are the schema's own.
    types: dict[str, tuple[str, ...]] | None = None
    relations: dict[str, RelationLabel] | None = None
    # What the set labels wherever it occurs, so that no label means no. None: everything.
    complete_types: tuple[str, ...] | None = None
    complete_relations: tuple[str, ...] | None = None
    scored: tuple[str, ...] | None = None  # None: the complete relations
    window: int = 300  # longer texts are cut, in units

    def types_of(self, label: str | None) -> tuple[str, ...]:
        if label is None:
            return ()
        return (label,) if self.types is None else self.types.get(label, ())

    def meaning(self, label: str) -> RelationLabel:
        return RelationLabel(relation=label) if self.relations is None else self.relations.get(label, RelationLabel())


class Stage(DataModel):
    passes: dict[str, float]  # over each corpus; a fraction takes a random part
    rate: tuple[float, float]  # the share of the learning rate at the stage's start and at its end


class Recipe(DataModel):
    base_model: str
    rank: int
    learning_rate: float
    batch_tokens: int
    precision: dict[Language, float]  # that published triples reach on held-out labels
    types: tuple[str, ...]
    relations: tuple[str, ...]
    corpora: dict[str, Corpus]
    stages: tuple[Stage, ...]


def shipped_recipe() -> Recipe:
    return load_data(Path(__file__).parent / "recipe.yaml", Recipe)
