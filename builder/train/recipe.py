"""A recipe says which sets to train on, what their labels mean, and for how long."""

from pathlib import Path

from kgqa.datafiles import DataModel, load_data


class RelationLabel(DataModel):
    """What a set's relation label means. With no `relation`, the pair has none of ours."""

    relation: str | None = None
    reversed: bool = False
    tail: tuple[str, ...] | None = None  # the tail's types, where the label tells them better than its type does
    undecided: tuple[str, ...] = ()  # relations that such a pair may or may not have, in either direction


class Corpus(DataModel):
    file: str
    # The types that a label may mean, likeliest first. None: the labels are the schema's own.
    types: dict[str, tuple[str, ...]] | None = None
    relations: dict[str, RelationLabel] | None = None
    # What the set labels wherever it occurs, so that no label means no. None: everything.
    complete_types: tuple[str, ...] | None = None
    complete_relations: tuple[str, ...] | None = None
    window: int = 200  # longer texts are cut, in units


class Stage(DataModel):
    passes: dict[str, float]  # over each corpus; a fraction takes a random part
    rate: tuple[float, float]  # the share of the learning rate at the stage's start and at its end


class Recipe(DataModel):
    base_model: str
    rank: int
    learning_rate: float
    batch_tokens: int
    corpora: dict[str, Corpus]
    stages: tuple[Stage, ...]
    held_out: tuple[str, ...] = ()  # files whose texts are never trained on
    relations: tuple[str, ...] | None = None  # those that the model learns. None: all of the schema's


def shipped_recipe() -> Recipe:
    return load_data(Path(__file__).parent / "recipe.yaml", Recipe)
