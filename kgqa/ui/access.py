"""Whom a copy of the app is built for.

The server builds one copy per language and level of access, and lets each request reach only the copies that its user
may see. A tab that adds nothing for an `Access` therefore has no event endpoint there either.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from kgqa.knowledge_base import KnowledgeBase
from kgqa.schema import Language


@dataclass(frozen=True)
class Access:
    language: Language = "en"
    records: bool = True  # may see case records
    writable: bool = True  # may upload, remove, review and flag

    def say(self, en: str, zh: str) -> str:
        return zh if self.language == "zh" else en

    def user(self, request: Any) -> str:
        """The login name behind a `gradio.Request`; on loopback, the operating system's user."""
        name: str = request.request.scope["user"] or ""
        return name


# Called inside the app's `gradio.Tabs`; adds its own `gradio.Tab`, or nothing.
Tab = Callable[[KnowledgeBase, Access], None]
