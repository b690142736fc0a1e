"""The words of questions about case records: see data/questions.yaml."""

import re
from functools import cache
from typing import Literal, NamedTuple

from kgqa.datafiles import DataModel, load_data
from kgqa.mine.request import Analysis
from kgqa.mine.wording import DATA
from kgqa.prescriptions.findings import NUMBER

Strength = Literal["always", "ranked", "plain"]


class Asking(DataModel):
    analysis: Analysis
    kind: str = ""
    always: tuple[str, ...] = ()
    ranked: tuple[str, ...] = ()
    plain: tuple[str, ...] = ()


class Cues(DataModel):
    analyses: tuple[Asking, ...]
    patterns: dict[str, tuple[str, ...]]
    ages: dict[str, tuple[int | None, int | None]]
    outcomes: dict[str, tuple[str, ...]]


class Asked(NamedTuple):
    analysis: Analysis
    kind: str
    strength: Strength
    words: re.Pattern[str]  # all that ask for this analysis


@cache
def cues() -> Cues:
    return load_data(DATA / "questions.yaml", Cues)


@cache
def cue(name: str) -> re.Pattern[str]:
    return re.compile("|".join(cues().patterns[name]).replace("NUMBER", NUMBER))


def analysis_asked(folded: str) -> Asked | None:
    for asking in cues().analyses:
        wordings: dict[Strength, tuple[str, ...]] = {
            "always": asking.always,
            "ranked": asking.ranked,
            "plain": asking.plain,
        }
        for strength, patterns in wordings.items():
            if patterns and re.search("|".join(patterns), folded):
                words = re.compile("|".join((*asking.always, *asking.ranked, *asking.plain)))
                return Asked(asking.analysis, asking.kind, strength, words)
    return None
