"""What is known of a question without a model. A model's query that ignores any of it answers another question."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import regex

from kgqa.datafiles import DataModel, load_data
from kgqa.facts import Concept
from kgqa.guard.syntax import RefusedError
from kgqa.guard.translation import Translation
from kgqa.link.mentions import Mention
from kgqa.names import fold
from kgqa.parse.conversation import Reading
from kgqa.parse.plan import Plan
from kgqa.parse.wording import whole
from kgqa.schema import Schema, Worded


class Words(DataModel):
    counting: Worded


@cache
def counting() -> regex.Pattern[str]:
    words = load_data(Path(__file__).with_name("demands.yaml"), Words).counting
    return whole(f"{words.en}; {words.zh}")


@dataclass(frozen=True)
class Demands:
    question: str
    names: list[Mention]
    topics: list[frozenset[str]]  # for each topic that the templates recognised, the relations that answer it
    excludes: bool  # whether they recognised a NOT
    doubtful: tuple[str, ...]  # unknown words that stand where its subject would

    @classmethod
    def of(cls, question: str, reading: Reading) -> "Demands":
        plan = reading.plan
        if not isinstance(plan, Plan):
            topics = [frozenset(plan.topic.relations)] if plan.topic else []
            return cls(question, reading.subjects, topics, False, plan.unread if plan.lacks == "unknown" else ())
        constraints = [constraint for query in plan.queries for constraint in query.constraints if plan.form == "find"]
        topics = [frozenset(constraint.relations) for constraint in constraints]
        return cls(question, reading.subjects, topics, any(constraint.negated for constraint in constraints), ())

    @property
    def concepts(self) -> list[Concept]:
        return list(dict.fromkeys(concept for name in self.names for concept in name.concepts))

    def can_be_met(self, relations: set[str]) -> bool:
        """By a graph that holds these relations."""
        if counting().sub("", fold(" ".join(self.doubtful))).strip():
            return False
        if not (self.names or counting().search(fold(self.question))):
            return False
        return all(name.concepts for name in self.names) and all(topic & relations for topic in self.topics)

    def check(self, query: Translation, schema: Schema) -> None:
        """Raises a RefusedError that tells the model what to change."""
        texts = {fold(text) for text in query.texts}
        known = [self.question, *(concept.name for concept in self.concepts), *schema.types, *schema.edges]
        if invented := sorted(text for text in texts if not any(text in fold(wording) for wording in known)):
            raise RefusedError(f'"{invented[0]}" is not in the question')
        for name in self.names:
            # The whole name: what holds for diabetes is no answer about diabetic foot.
            if texts.isdisjoint(fold(concept.name) for concept in name.concepts):
                raise RefusedError(f'it does not use "{name.concepts[0].name}"')
        for topic in self.topics:
            if topic.isdisjoint(query.relations):
                raise RefusedError(f"the question asks about {' or '.join(sorted(topic))}, which it does not match")
        if self.excludes and not query.excludes:
            raise RefusedError("the question excludes something, and it has no NOT")
