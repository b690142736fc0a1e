"""What the rest of the project sees of a language model, wherever it runs."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from kgqa.claims import content_id
from kgqa.errors import KgqaError
from kgqa.llm.cache import ReplyCache
from kgqa.llm.replies import Reply, after_thinking, without_thinking

if TYPE_CHECKING:
    from llama_index.core.llms import LLM, ChatMessage

# Earlier turns, each a user's message and the reply to it: examples, or an attempt that failed.
Turns = Sequence[tuple[str, str]]
JsonSchema = dict[str, Any]
THINKING_TOKENS = 4096


class LlmError(KgqaError):
    """The model cannot be reached or loaded, or keeps failing."""


class Llm(ABC):
    """Decodes greedily. Nothing is imported, loaded or sent before the first request."""

    local: bool  # whether the text stays on this machine
    parallel: int  # how many requests are worth making at once

    def __init__(self, cache: ReplyCache | None = None) -> None:
        self._cache = cache
        self.calls = 0  # the requests that the cache did not answer

    @property
    @abstractmethod
    def identity(self) -> str:
        """Changes when the model does."""

    @property
    @abstractmethod
    def backend(self) -> "LLM":
        """The model as LlamaIndex knows it."""

    @abstractmethod
    def _chat(self, messages: list["ChatMessage"], max_tokens: int, json_schema: JsonSchema | None) -> Reply: ...

    def _stream(self, messages: list["ChatMessage"], max_tokens: int) -> Iterator[str]:
        for response in self.backend.stream_chat(messages, max_tokens=max_tokens):
            yield response.delta or ""

    def complete(
        self,
        system: str,
        user: str,
        *,
        turns: Turns = (),
        max_tokens: int = 256,
        json_schema: JsonSchema | None = None,
        opening: bool = False,
    ) -> Reply:
        """`json_schema` binds the reply only where the back end can: read it with `json_in` all the same.
        With `opening`, the reply's first words are all that is wanted, so it does not count as cut off."""
        key = content_id(self.identity, json.dumps([system, user, turns, max_tokens, json_schema, opening]))
        if self._cache and (known := self._cache.get(key)) is not None:
            return Reply(known)
        messages = as_messages(system, user, turns)
        # A model that thinks first can spend the whole allowance before it has written a word.
        for allowance in (max_tokens, max_tokens + THINKING_TOKENS):
            self.calls += 1
            text, cut_off = self._chat(messages, allowance, json_schema)
            text = without_thinking(text.encode(errors="replace").decode())
            if text or not cut_off:
                break
        reply = Reply(text, cut_off and not (opening and text))
        if self._cache and not reply.cut_off:
            self._cache.put(key, reply.text)
        return reply

    def stream(self, system: str, user: str, *, max_tokens: int = 256) -> Iterator[str]:
        self.calls += 1
        return after_thinking(self._stream(as_messages(system, user, ()), max_tokens))


def conversation(system: str, user: str, turns: Turns = ()) -> list[dict[str, str]]:
    spoken = [("system", system)] if system else []
    for asked, replied in turns:
        spoken += [("user", asked), ("assistant", replied)]
    return [{"role": role, "content": content} for role, content in (*spoken, ("user", user))]


def as_messages(system: str, user: str, turns: Turns) -> list["ChatMessage"]:
    from llama_index.core.llms import ChatMessage

    return [ChatMessage(**message) for message in conversation(system, user, turns)]
