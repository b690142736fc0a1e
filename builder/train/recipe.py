"""A recipe says which sets to train on, what their labels mean, and for how long."""

from pathlib import Path

from builder.extract.span.card import Encoding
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
    labelled_share: float = 1  # of those, where a set labels only a part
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
    blanks: float = 0.05  # the share of tokens that are hidden
    self_teaching: float = 0  # the weight of agreeing with the averaged weights, which read the text whole
    blend: float = 0  # the share that the averaged weights at this stage's end have in the blend
    from_blend: bool = False  # the stage starts from the blend of earlier stages
    swaps: dict[str, float] = {}  # in each corpus, the share of tails that are swapped for others


class Course(Encoding):
    """How one language's adapter is trained."""

    learning_rate: float
    precision: float  # that published triples reach on held-out labels
    stages: tuple[Stage, ...]


class Recipe(DataModel):
    batch_tokens: int
    types: tuple[str, ...]
    relations: tuple[str, ...]
    corpora: dict[str, Corpus]
    courses: dict[Language, Course]


def shipped_recipe() -> Recipe:
    return load_data(Path(__file__).parent / "recipe.yaml", Recipe)
