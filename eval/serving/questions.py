"""Questions drawn from a graph, with answers read straight from its catalog and so independent of the chat."""

import random
from collections import defaultdict
from typing import Any, NamedTuple

from kgqa.errors import UsageError
from kgqa.graph.snapshot import Snapshot
from kgqa.names import language_of

# Relation, the end that is named, the other end's type, and the question in English and Chinese.
KINDS = (
    ("HAS_SYMPTOM", "head", "Symptom", "What are the symptoms of {}?", "{}有哪些症状？"),
    ("TREATS", "tail", "Drug", "Which drugs treat {}?", "哪些药物可以治疗{}？"),
    ("DIAGNOSED_BY", "head", "Examination", "Which tests diagnose {}?", "{}需要做哪些检查？"),
    ("HAS_COMPLICATION", "head", "Disease", "What are the complications of {}?", "{}有哪些并发症？"),
)
RIGHT_F1 = 0.9


class Question(NamedTuple):
    text: str
    names: frozenset[str]

    def is_answered_by(self, items: list[dict[str, Any]]) -> bool:
        found = sum(not self.names.isdisjoint((item["name"], *item["aliases"])) for item in items)
        return 2 * found / (len(items) + len(self.names)) >= RIGHT_F1


def draw_questions(snapshot: Snapshot, most: int = 20_000) -> list[Question]:
    questions = []
    for relation, named, answer_type, english, chinese in KINDS:
        other = "tail" if named == "head" else "head"
        answers: defaultdict[str, set[str]] = defaultdict(set)
        for subject, answer in snapshot.catalog.select(
            f"SELECT s.name, a.name FROM facts JOIN concepts s ON s.id = {named} JOIN concepts a ON a.id = {other} "
            "WHERE relation = ? AND NOT negated AND s.type = 'Disease' AND a.type = ?",
            relation,
            answer_type,
        ):
            answers[subject].add(answer)
        for subject, names in sorted(answers.items()):
            wording = chinese if language_of(subject) == "zh" else english
            questions.append(Question(wording.format(subject), frozenset(names)))
    if not questions:
        raise UsageError("the graph has no disease with symptoms, drugs, tests or complications to ask about")
    return random.Random(0).sample(questions, min(most, len(questions)))
