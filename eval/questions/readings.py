"""How questions that have no expected answer are read."""

import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from eval.questions.scoring import names_of
from eval.rows import read_rows
from kgqa.knowledge_base import KnowledgeBase


class Unlabelled(BaseModel):
    id: str
    question: str


def sampled_readings(kb: KnowledgeBase, path: Path, size: int, seed: int) -> Iterator[dict[str, Any]]:
    questions = read_rows(path, Unlabelled)
    for asked in random.Random(seed).sample(questions, min(size, len(questions))):
        answer = kb.ask(asked.question)
        given = {"status": answer.status, "reading": answer.reading, "names": names_of(answer)}
        yield asked.model_dump() | given | {"caveats": answer.caveats}
