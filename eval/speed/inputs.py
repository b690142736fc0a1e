"""Seeded inputs of any size, with invented names."""

import csv
import random
from collections.abc import Iterator
from pathlib import Path

from builder.sample.sample import FOLDER as SAMPLE
from kgqa.lexicon.lexicon import default_lexicon

SYLLABLES = "岚峤岷峪崧嵘泓沅洮湛澍潞珩琨瑭璟瓒桉桢棠楠榕槿樾"
TRIPLES_A_DISEASE = 32
# A relation, whether the disease is its head, the other end's type, and how that end's names finish.
SHAPES = (
    ("HAS_SYMPTOM", True, "Symptom", "痛"),
    ("TREATS", False, "Drug", "片"),
    ("DIAGNOSED_BY", True, "Examination", "试验"),
    ("HAS_COMPLICATION", True, "Disease", "病"),
)
SYMPTOMS = ("鼻塞", "喷嚏", "清涕", "鼻痒", "咳嗽", "头痛", "乏力", "自汗", "口干", "便溏", "畏寒", "失眠")


def invented(number: int, ending: str) -> str:
    return "".join(SYLLABLES[number // len(SYLLABLES) ** place % len(SYLLABLES)] for place in range(4)) + ending


def triples(count: int, seed: int = 0) -> Iterator[tuple[str, str, str, str, str]]:
    """Names grow with the table, so that an answer's length does not."""
    draw, names = random.Random(seed), max(count // TRIPLES_A_DISEASE, 2)
    for row in range(count):
        relation, is_head, other_type, ending = SHAPES[row % len(SHAPES)]
        disease = invented(row // TRIPLES_A_DISEASE, "病"), "Disease"
        other = invented(draw.randrange(names), ending), other_type
        head, tail = (disease, other) if is_head else (other, disease)
        yield *head, relation, *tail


def write_triples(path: Path, count: int, seed: int = 0) -> Path:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(("head", "head_type", "relation", "tail", "tail_type"))
        writer.writerows(triples(count, seed))
    return path


def write_cases(path: Path, count: int) -> Path:
    draw = random.Random(0)
    herbs = [entry.zh for entry in default_lexicon().entries if entry.type == "Herb" and entry.zh][:300]
    weights = [1 / (rank + 5) for rank in range(len(herbs))]
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(("编号", "症状", "处方"))
        for number in range(count):
            doses = (f"{herb}{draw.choice((6, 10, 15))}g" for herb in dict.fromkeys(draw.choices(herbs, weights, k=10)))
            writer.writerow((number + 1, "，".join(draw.sample(SYMPTOMS, 4)), " ".join(doses)))
    return path


def write_guidelines(folder: Path, copies: int) -> Path:
    folder.mkdir()
    for guideline in (SAMPLE / "guidelines").glob("*.md"):
        for copy in range(copies):
            (folder / f"{copy}-{guideline.name}").write_bytes(guideline.read_bytes())
    return folder
