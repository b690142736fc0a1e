"""The words of case records: see wording.yaml."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

from kgqa.datafiles import DataModel, load_data
from kgqa.names import fold

Role = Literal[
    "name", "private", "chart", "number", "visit", "date", "sex", "age", "symptoms", "story", "history", "tongue",
    "coating", "pulse", "examination", "disease", "syndrome", "principle", "formula", "prescription", "dose", "unit",
    "outcome", "record", "other",
]  # fmt: skip
IDENTIFYING: tuple[Role, ...] = ("name", "private", "chart")

# Otherwise the last word of a heading decides: 医师诊断 holds a diagnosis.
_ALWAYS_PRIVATE = frozenset(("姓名", "名字", "身份证", "住址", "地址", "手机", "address", "phone"))
_DECORATION = re.compile(r"\(.*?\)|[0-9]+$|[*:.#\s]")
# 患者症状 holds symptoms: these are names only as a whole heading.
_WHOLE_ONLY = frozenset(("患者", "病人", "患儿", "patient", "name", "case", "number", "no", "result", "history", "id"))


class Wording(DataModel):
    roles: dict[Role, tuple[str, ...]]
    absent_marks: frozenset[str]
    present_marks: frozenset[str]
    blanks: frozenset[str]
    patterns: dict[str, tuple[re.Pattern[str], ...]]
    privacy: dict[str, tuple[re.Pattern[str], ...]]
    opening_places: re.Pattern[str]
    surnames: str
    word_surnames: str
    double_surnames: tuple[str, ...]
    persons: tuple[str, ...]
    titles: tuple[str, ...]
    not_names: tuple[str, ...]


@cache
def wording() -> Wording:
    return load_data(Path(__file__).parent / "wording.yaml", Wording)


@cache
def cue(name: str, template: str = "{}") -> re.Pattern[str]:
    """Any of the patterns listed under `name`, set into `template`. For folded text."""
    return re.compile(template.replace("{}", f"(?:{'|'.join(part.pattern for part in wording().patterns[name])})"))


@cache
def labels() -> dict[str, Role]:
    return {label: role for role, listed in wording().roles.items() for label in listed}


def plain_heading(heading: str) -> str:
    return _DECORATION.sub("", fold(heading).replace("_", " "))


@cache
def _by_plain_heading() -> dict[str, Role]:
    return {plain_heading(label): role for label, role in labels().items()}


def listed_role(heading: str) -> Role | None:
    return _by_plain_heading().get(plain_heading(heading))


@lru_cache(maxsize=1 << 10)
def role_of(heading: str) -> Role | None:
    if role := listed_role(heading):
        return role
    spaced = re.sub(r"[\W_]+", " ", f" {fold(heading)} ")
    inside = [
        (label in _ALWAYS_PRIVATE, spaced.rfind(label) + len(label), len(label), role)
        for label, role in labels().items()
        if len(label) > 1 and label not in _WHOLE_ONLY and (f" {label} " if label.isascii() else label) in spaced
    ]
    return max(inside)[-1] if inside else None
