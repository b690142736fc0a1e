"""Questions about patterns in the case records."""

from collections.abc import Sequence

from kgqa.answer.model import Answer
from kgqa.knowledge_base import KnowledgeBase


def answer_mining(kb: KnowledgeBase, question: str, history: Sequence[str] = ()) -> Answer | None:
    return None
