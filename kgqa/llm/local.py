"""A transformers model in this process: a name on Hugging Face, or the folder of a model or an adapter."""

import threading
from pathlib import Path
from typing import TYPE_CHECKING

from kgqa.claims import content_id
from kgqa.llm.cache import ReplyCache
from kgqa.llm.model import JsonSchema, Llm
from kgqa.llm.replies import Reply

if TYPE_CHECKING:
    from llama_index.core.llms import LLM, ChatMessage


class LocalLlm(Llm):
    local = True
    parallel = 1

    def __init__(self, name: str, cache: ReplyCache | None = None) -> None:
        super().__init__(cache)
        self._name = name
        self._backend: LLM | None = None
        self._loading = threading.Lock()

    @property
    def identity(self) -> str:
        weights = sorted(Path(self._name).glob("*.safetensors"))
        return content_id(self._name, *(f"{file.stat().st_size} {file.stat().st_mtime_ns}" for file in weights))

    @property
    def backend(self) -> "LLM":
        from kgqa.llm.generation import Generator, TransformersChat

        with self._loading:
            if self._backend is None:
                self._backend = TransformersChat(generator=Generator(self._name))
            return self._backend

    def _chat(self, messages: list["ChatMessage"], max_tokens: int, json_schema: JsonSchema | None) -> Reply:
        response = self.backend.chat(messages, max_tokens=max_tokens, json_schema=json_schema)
        return Reply(response.message.content or "", response.additional_kwargs["cut_off"])
