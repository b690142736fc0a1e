"""Cases as they were read. Every span points into the de-identified text."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from builder.cases.wording import Role
from kgqa.documents import Span
from kgqa.prescriptions.model import Prescription

Kind = Literal[
    "symptom", "tongue", "pulse", "examination", "disease", "syndrome", "principle",
    "age", "sex", "date", "outcome", "failed treatment",
]  # fmt: skip


class Finding(NamedTuple):
    kind: Kind
    name: str
    start: int
    end: int
    negated: bool = False
    detail: str = ""  # a symptom's degree, or a test's result
    doubt: str = ""  # why it goes to review

    def moved(self, offset: int) -> "Finding":
        return self._replace(start=self.start + offset, end=self.end + offset)


class Field(NamedTuple):
    """A cell, or a labelled part of running text."""

    role: Role
    start: int
    end: int


@dataclass(slots=True)
class Visit:
    start: int
    end: int
    sequence: int = 1  # 0 for a treatment before the author's own
    findings: list[Finding] = field(default_factory=list)
    prescriptions: list[tuple[Span, Prescription]] = field(default_factory=list)
    prose: list[Span] = field(default_factory=list)  # running text about the patient's state, for a model to read


@dataclass(slots=True)
class Case:
    label: str = ""  # the user's own number
    visits: list[Visit] = field(default_factory=list)
