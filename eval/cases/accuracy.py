"""Scores the prescription parser and the reading of symptoms."""

import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel

from builder.cases.fields import Text
from builder.cases.model import Case
from builder.cases.models import add_model_findings
from builder.cases.narrative import read_visits
from builder.extract.extractor import Extractor
from kgqa.decoding import read_json_lines
from kgqa.errors import InputError
from kgqa.names import fold
from kgqa.prescriptions.parsing import parse_prescription

Line = TypeVar("Line", bound=BaseModel)
_TONGUE_OR_PULSE = re.compile("^[舌苔脉]|苔|脉[象细弦沉浮滑数]")


class LabelledHerb(BaseModel, frozen=True):
    name: str
    amount: float | None = None
    unit: str | None = None


class LabelledPrescription(BaseModel):
    text: str
    herbs: list[LabelledHerb]


class Entity(BaseModel):
    text: str


class LabelledCase(BaseModel):
    text: str
    entities: list[Entity]


@dataclass
class Score:
    texts: int = 0
    given: int = 0
    right: int = 0  # of those given
    labelled: int = 0
    found: int = 0  # of those labelled
    misses: list[str] = field(default_factory=list)

    def to_json(self) -> dict[str, float]:
        precision, recall = self.right / max(self.given, 1), self.found / max(self.labelled, 1)
        f1 = 2 * precision * recall / (precision + recall) if self.right else 0
        shares = {"precision": precision, "recall": recall, "f1": f1}
        return {"texts": self.texts, "labelled": self.labelled} | {
            key: round(value, 3) for key, value in shares.items()
        }


def _lines(path: Path, shape: type[Line]) -> list[Line]:
    lines = []
    for line in read_json_lines(path, shape):
        if isinstance(line, InputError):
            raise line
        lines.append(line)
    return lines


def score_prescriptions(path: Path) -> Score:
    """A herb is right when its standard name, amount and unit all are."""
    score = Score()
    for line in _lines(path, LabelledPrescription):
        given = Counter(
            LabelledHerb(name=herb.name, amount=herb.amount, unit=herb.unit)
            for herb in parse_prescription(line.text).herbs
        )
        labelled = Counter(line.herbs)
        score.texts += 1
        score.given += given.total()
        score.labelled += labelled.total()
        score.right = score.found = score.right + (given & labelled).total()
        if given != labelled:
            wrong, missed = (
                [f"{h.name}{h.amount or ''}{h.unit or ''}" for h in rest]
                for rest in (given - labelled, labelled - given)
            )
            score.misses.append(f"read {' '.join(wrong) or 'nothing'} for {' '.join(missed) or 'nothing'}")
    return score


def score_symptoms(path: Path, extractor: Extractor | None) -> dict[str, Score]:
    """Labels are whole phrases (口渴鼻干) and ours are single symptoms, so besides equal names it scores those of
    which one holds the other. Labels of tongue and pulse are left out."""
    scores = {"equal": Score(), "contained": Score()}
    for line in _lines(path, LabelledCase):
        text = Text(line.text)
        case = Case(visits=read_visits(text, 0, len(line.text)))
        if extractor:
            add_model_findings(text, [case], extractor)
        findings = [finding for visit in case.visits for finding in visit.findings]
        given = {found.name for found in findings if found.kind == "symptom" and not (found.negated or found.doubt)}
        labelled = {fold(entity.text) for entity in line.entities if not _TONGUE_OR_PULSE.search(entity.text)}
        for way, score in scores.items():
            pairs = [(a, b) for a in given for b in labelled if a == b or (way == "contained" and (a in b or b in a))]
            right, found = {a for a, _ in pairs}, {b for _, b in pairs}
            score.texts += 1
            score.given += len(given)
            score.labelled += len(labelled)
            score.right += len(right)
            score.found += len(found)
            score.misses.append(
                f"extra: {' '.join(sorted(given - right))}; missed: {' '.join(sorted(labelled - found))}"
            )
    return scores
