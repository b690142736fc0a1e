"""A model behind an OpenAI-compatible endpoint."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from kgqa.errors import UsageError
from kgqa.llm.cache import ReplyCache
from kgqa.llm.model import JsonSchema, Llm, LlmError
from kgqa.llm.replies import Reply

if TYPE_CHECKING:
    from llama_index.core.llms import LLM, ChatMessage

CONNECT_SECONDS = 5
FORM = "write it as http://HOST:PORT/v1#MODEL"


class EndpointLlm(Llm):
    parallel = 4

    def __init__(self, address: str, key: str, *, seconds: float, retries: int, cache: ReplyCache | None) -> None:
        super().__init__(cache)
        try:
            parts = urlsplit(address)
            parts.port  # noqa: B018 - raises for a port that is no number
        except ValueError as error:
            raise UsageError(f"the LLM's address is not valid ({error}); {FORM}") from error
        if not parts.hostname or parts.username or parts.query:
            raise UsageError(f"the LLM's address needs a host, and its key belongs in KGQA_LLM_KEY; {FORM}")
        path = parts.path.rstrip("/").removesuffix("/chat/completions") or "/v1"
        self._url, self._model = f"{parts.scheme}://{parts.netloc}{path}", parts.fragment
        self._key, self._seconds, self._retries = key, seconds, retries
        self._takes_schemas = True
        self.local = parts.hostname in ("localhost", "127.0.0.1", "::1")

    @property
    def identity(self) -> str:
        return f"{self._url}#{self._model_name}"

    @cached_property
    def _client(self) -> Any:
        import openai

        # The client waits as Retry-After says, and backs off otherwise. Left without a key, it would send
        # OPENAI_API_KEY to whatever host this is.
        timeout = openai.Timeout(self._seconds, connect=CONNECT_SECONDS)
        return openai.OpenAI(
            base_url=self._url, api_key=self._key or "none", timeout=timeout, max_retries=self._retries
        )

    @cached_property
    def _model_name(self) -> str:
        if self._model:
            return self._model
        with self._failures_named():
            names: list[str] = [model.id for model in self._client.models.list()]
        if len(names) != 1:
            raise LlmError(
                f"{self._url} serves {', '.join(names[:8]) or 'no model'}; name one, as in {self._url}#MODEL"
            )
        return names[0]

    @cached_property
    def backend(self) -> "LLM":
        from llama_index.llms.openai_like import OpenAILike

        # LlamaIndex's own retries would multiply the client's.
        return OpenAILike(
            model=self._model_name, openai_client=self._client, is_chat_model=True, temperature=0, max_retries=0
        )

    def _chat(self, messages: list["ChatMessage"], max_tokens: int, json_schema: JsonSchema | None) -> Reply:
        import openai

        with self._failures_named():
            if not (json_schema and self._takes_schemas):
                return self._request(messages, max_tokens=max_tokens)
            form = {"type": "json_schema", "json_schema": {"name": "reply", "strict": True, "schema": json_schema}}
            try:
                return self._request(messages, max_tokens=max_tokens, response_format=form)
            except (openai.BadRequestError, openai.UnprocessableEntityError):
                reply = self._request(messages, max_tokens=max_tokens)
                self._takes_schemas = False
                return reply

    def _request(self, messages: list["ChatMessage"], **options: Any) -> Reply:
        response = self.backend.chat(messages, **options)
        ending = response.raw.choices[0].finish_reason
        return Reply(response.message.content or "", ending in ("length", "content_filter"))

    def _stream(self, messages: list["ChatMessage"], max_tokens: int) -> Iterator[str]:
        with self._failures_named():
            yield from super()._stream(messages, max_tokens)

    @contextmanager
    def _failures_named(self) -> Iterator[None]:
        import openai

        llm, tries = f"the LLM at {self._url}", self._retries + 1
        try:
            yield
        except openai.RateLimitError as error:
            raise LlmError(f"{llm} kept answering 429 (too many requests); try again later") from error
        except openai.APITimeoutError as error:
            raise LlmError(f"{llm} gave no reply in {self._seconds:g} seconds, in {tries} tries") from error
        except openai.APIConnectionError as error:
            raise LlmError(f"{llm} cannot be reached") from error
        except (openai.AuthenticationError, openai.PermissionDeniedError) as error:
            raise LlmError(f"{llm} answered {error.status_code}; check KGQA_LLM_KEY") from error
        except openai.APIStatusError as error:
            said = str(error.body).replace(self._key, "…") if self._key else str(error.body)
            raise LlmError(f"{llm} answered {error.status_code}: {said[:200]}") from error
        except LlmError:
            raise
        except Exception as error:  # A web page at that address, or a stream that breaks off.
            raise LlmError(f"{llm} gave no chat completion ({type(error).__name__}); {FORM}") from error
