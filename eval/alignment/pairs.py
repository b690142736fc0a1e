"""Pairs of names that are, or are not, one thing, and whether a build merges them."""

import random
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel

from builder.align.groups import Groups
from builder.align.known import merge_known
from builder.align.similarity import pairs_by_characters
from builder.align.terms.reading import load_terminology
from kgqa.decoding import read_json_lines
from kgqa.errors import InputError
from kgqa.names import name_keys

PUBLIC_PAIRS = 1000


class Pair(NamedTuple):
    type: str
    first: str
    second: str
    same: bool


class Line(BaseModel):
    names: tuple[str, str]
    type: str
    same: bool


def read_pairs(path: Path) -> list[Pair]:
    pairs = []
    for line in read_json_lines(path, Line):
        if isinstance(line, InputError):
            raise line
        pairs.append(Pair(line.type, *line.names, line.same))
    if not pairs:
        raise InputError(f"{path} is empty")
    return pairs


def written_pairs() -> list[Pair]:
    """Model-written, as the lexicon is, so they guard against regressions and flatter its coverage."""
    lines = Path(__file__).with_name("pairs.tsv").read_text(encoding="utf-8").splitlines()[1:]
    return [Pair(kind, first, second, same == "yes") for kind, first, second, same in (x.split("\t") for x in lines)]


def public_pairs(data: Path) -> list[Pair]:
    """Diseases with their published aliases, and ICD-10 names that look alike but stand in different categories."""
    thesaurus = load_terminology([data / "terms" / "disease-aliases-zh.tsv"])
    synonyms = [Pair("Disease", term.name, alias, True) for term in thesaurus.terms for alias in term.synonyms]
    terms = load_terminology([data / "bench" / "icd10-zh.tsv"]).terms
    keys = name_keys([term.name for term in terms])
    look_alikes = [
        Pair("Disease", terms[first].name, terms[second].name, False)
        for first, second in sorted(pairs_by_characters(keys, 0.7))
        if terms[first].code[:3] != terms[second].code[:3] and keys[first] != keys[second]
    ]
    return [pair for pairs in (synonyms, look_alikes) for pair in random.Random(0).sample(pairs, PUBLIC_PAIRS)]


def merged(pairs: Sequence[Pair]) -> list[bool]:
    """Each pair on its own, with no terminology and no text that defines either name."""
    outcomes = []
    for node_type, first, second, _ in pairs:
        groups = Groups({"": Counter([(node_type, first), (node_type, second)])})
        merge_known(groups, ())
        outcomes.append(groups.by_name[node_type, first] is groups.by_name[node_type, second])
    return outcomes
