"""Everything that answering needs. Start from `kgqa.KnowledgeBase`."""

from kgqa.errors import KgqaError
from kgqa.knowledge_base import KnowledgeBase

__all__ = ["KgqaError", "KnowledgeBase"]
