"""Our answers beside other libraries', on the same graph, model and questions."""

import os
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any
from unittest.mock import patch

from eval.llm.peers import System, langchain, llama_index
from eval.questions.scoring import Question, names_of, outcome_of
from kgqa.console import Progress
from kgqa.guard.syntax import QueryError
from kgqa.knowledge_base import KnowledgeBase
from kgqa.link.linker import Linker
from kgqa.llm.model import Llm
from kgqa.llm.route import answer_by_llm
from kgqa.parse.conversation import read_question
from kgqa.parse.grammar import grammar_of
from kgqa.parse.plan import Unclear


def systems(kb: KnowledgeBase, llm: Llm) -> dict[str, System]:
    """`llm` is the one that KGQA_LLM names."""
    snapshot = kb.snapshot()
    linker = Linker(snapshot)

    def whole(question: str) -> list[str]:
        return names_of(kb.ask(question))

    def templates(question: str) -> list[str]:
        with patch.dict(os.environ, KGQA_LLM=""):
            return whole(question)

    def llm_alone(question: str) -> list[str]:
        """It gets the linked names, and nothing else of what the templates understood."""
        reading = read_question(question, (), grammar_of(snapshot), linker)
        answer = answer_by_llm(snapshot, question, replace(reading, plan=Unclear("topic", tuple(reading.subjects))))
        return names_of(answer) if answer else []

    return {
        "templates": templates,
        "templates+llm": whole,
        "llm": llm_alone,
        "langchain": langchain(snapshot, llm),
        "llamaindex": llama_index(snapshot, llm),
    }


def measure(name: str, system: System, llm: Llm, questions: Sequence[Question], progress: Progress) -> dict[str, Any]:
    """A failed query is no answer. That is right where the graph has none, but not in `right_of_answerable`."""
    counts = Counter[str]()
    calls, started, cpu_started = llm.calls, time.perf_counter(), time.process_time()
    for done, question in enumerate(questions, 1):
        try:
            names = system(question.question)
        except QueryError:
            names = []
            counts["failed"] += 1
        outcome = outcome_of(names, question.answers)
        counts[outcome] += 1
        counts["right_of_answerable"] += outcome == "right" and bool(question.answers)
        progress(name, done, len(questions))
    totals = {
        "llm_calls": llm.calls - calls,
        "seconds": time.perf_counter() - started,
        "cpu_seconds": time.process_time() - cpu_started,
    }
    return {
        "system": name,
        "questions": len(questions),
        "answerable": sum(bool(question.answers) for question in questions),
        **{key: counts[key] for key in ("right", "right_of_answerable", "partial", "wrong", "missed", "failed")},
        "a_question": {key: round(total / len(questions), 3) for key, total in totals.items()},
    }
