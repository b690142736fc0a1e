"""The graph's vocabulary: types, relations and qualifiers."""

from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import StringConstraints, model_validator

from kgqa.datafiles import DataModel, load_data

Language = Literal["en", "zh"]
# Labels are written into Cypher, so they hold letters, digits and underscores only.
Label = Annotated[str, StringConstraints(pattern=r"^[^\W\d_]\w*$")]
SYNONYM = "SAME_AS"


class Worded(DataModel):
    en: str = ""
    zh: str = ""


class NodeType(Worded):
    record: bool = False
    literal: bool = False


class Relation(Worded):
    head: tuple[str, ...]
    tail: tuple[str, ...]
    symmetric: bool = False


class Schema(DataModel):
    types: dict[Label, NodeType]
    groups: dict[str, tuple[str, ...]] = {}
    relations: dict[Label, Relation]
    qualifiers: dict[Label, Worded] = {}

    @model_validator(mode="after")
    def _names_resolve(self) -> Self:
        labels = [label.casefold() for label in (*self.types, *self.relations)]
        if repeated := {label for label in labels if labels.count(label) > 1}:
            raise ValueError(f"types and relations need names that differ in more than case: {sorted(repeated)}")
        for name, relation in self.relations.items():
            if unknown := set(self.expand(relation.head + relation.tail)) - self.types.keys():
                raise ValueError(f"{name} names the unknown types {sorted(unknown)}")
            if not (relation.head and relation.tail):
                raise ValueError(f"{name} needs at least one head type and one tail type")
        return self

    def expand(self, names: tuple[str, ...]) -> tuple[str, ...]:
        """Replace each group by its types."""
        return tuple(dict.fromkeys(member for name in names for member in self.groups.get(name, (name,))))

    @cached_property
    def head_types(self) -> dict[str, tuple[str, ...]]:
        return {name: self.expand(relation.head) for name, relation in self.relations.items()}

    @cached_property
    def tail_types(self) -> dict[str, tuple[str, ...]]:
        return {name: self.expand(relation.tail) for name, relation in self.relations.items()}

    @cached_property
    def edges(self) -> tuple[str, ...]:
        """The relations that the graph holds."""
        return tuple(name for name in self.relations if name != SYNONYM)

    @cached_property
    def record_types(self) -> frozenset[str]:
        return frozenset(name for name, node_type in self.types.items() if node_type.record)

    def allows(self, head_type: str, relation: str, tail_type: str) -> bool:
        return head_type in self.head_types.get(relation, ()) and tail_type in self.tail_types[relation]

    def wording(self, name: str, language: Language) -> str:
        """A type, relation or qualifier in the user's words."""
        entry = self.types.get(name) or self.relations.get(name) or self.qualifiers.get(name) or Worded()
        return getattr(entry, language) or entry.en or name.replace("_", " ").lower()


@cache
def default_schema() -> Schema:
    return load_data(Path(__file__).parent / "data" / "schema.yaml", Schema)
