"""What a question asks, with nothing of its wording left."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from kgqa.link.mentions import Mention
from kgqa.parse.situation import Situation
from kgqa.parse.wording import Several, Side, Target, Topic

# subject: it names nothing to ask about. unknown: what it asks about may be among the unread words.
Lacks = Literal["subject", "unknown", "topic"]


@dataclass(frozen=True)
class Constraint:
    """The things that stand on one `side` of the topic's facts, with an anchor on the other."""

    topic: Topic
    side: Side
    relations: tuple[str, ...]
    anchors: tuple[Mention, ...] = ()
    through: "Query | None" = None  # a hop: its answers are the anchors
    several: Several = "any"
    negated: bool = False


@dataclass(frozen=True)
class Query:
    """The things that meet one constraint of every group."""

    groups: tuple[tuple[Constraint, ...], ...]
    target: Target | None = None
    within: tuple[Mention, ...] = ()  # only these things, and their members
    without: tuple[Mention, ...] = ()
    check: bool = False  # asks yes or no of the things `within`

    @classmethod
    def of(cls, constraint: Constraint, target: Target | None = None) -> "Query":
        return cls(((constraint,),), target)

    @property
    def constraints(self) -> list[Constraint]:
        return [constraint for group in self.groups for constraint in group]

    @property
    def main(self) -> Constraint:
        return next((constraint for constraint in self.constraints if not constraint.negated), self.constraints[0])

    def mentions(self) -> Iterator[Mention]:
        for constraint in self.constraints:
            yield from constraint.through.mentions() if constraint.through else constraint.anchors
        yield from self.within


@dataclass(frozen=True)
class Patient:
    situation: Situation = field(default_factory=Situation)
    described: tuple[str, ...] = ()  # the words that `situation` was read from
    conditions: tuple[Mention, ...] = ()
    drugs: tuple[Mention, ...] = ()
    allergies: tuple[Mention, ...] = ()


@dataclass(frozen=True)
class Plan:
    # find: each query is one part of the reply. outline: likewise, but the empty ones are left out.
    # compare: an outline of two or more things. relate: paths between `names`. rank: by number of facts.
    form: Literal["find", "outline", "compare", "relate", "rank"]
    queries: tuple[Query, ...] = ()
    names: tuple[Mention, ...] = ()
    patient: Patient = field(default_factory=Patient)
    grade: str = ""
    source: str = ""
    top: int = 10
    unread: tuple[str, ...] = ()  # words that were not understood, and names that play no part
    narrowed: tuple[tuple[str, str], ...] = ()  # ("severe asthma", "asthma"): what was asked, and what is answered
    hints: tuple[str, ...] = ()  # words, folded, that the plan has no place for: facts that repeat them come first
    outline: str = ""
    complete: bool = False  # asks for every item to be written out

    def mentions(self) -> list[Mention]:
        return list(dict.fromkeys((*self.names, *(m for query in self.queries for m in query.mentions()))))


@dataclass(frozen=True)
class Unclear:
    """Why a question has no Plan."""

    lacks: Lacks
    names: tuple[Mention, ...] = ()
    unread: tuple[str, ...] = ()
    topic: Topic | None = None
