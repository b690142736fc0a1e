"""Greedy decoding with transformers, bound to a JSON schema on request, as a LlamaIndex model."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

import llguidance
import llguidance.hf
import torch
from llama_index.core.base.llms.generic_utils import chat_to_completion_decorator, stream_chat_to_completion_decorator
from llama_index.core.llms import ChatMessage, ChatResponse, CustomLLM, LLMMetadata
from transformers import AutoModelForCausalLM, AutoTokenizer, DynamicCache, DynamicLayer
from transformers.utils import logging

from kgqa.llm.model import JsonSchema, LlmError

DEFAULT_TOKENS = 256
# Few CPUs are fast at half precision, but a larger model does not fit in memory without it.
LARGEST_IN_FULL_PRECISION = 1_000_000_000
LOOP_LENGTHS = range(16, 128)  # a shorter loop is found as several of itself
JSON_STYLE = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}


def load_tokenizer(name: str) -> Any:
    try:
        tokenizer = AutoTokenizer.from_pretrained(name)
    except (OSError, ValueError) as error:
        raise LlmError(f"cannot load the model {name}: {str(error).splitlines()[0]}") from error
    if not tokenizer.chat_template:
        raise LlmError(f"{name} has no chat template; choose an instruction-tuned model")
    return tokenizer


def prompt_text(tokenizer: Any, messages: list[dict[str, str]]) -> str:
    text: str = tokenizer.apply_chat_template(
        messages, add_generation_prompt=True, tokenize=False, enable_thinking=False
    )
    return text


def load_model(name: str, **options: Any) -> Any:
    logging.disable_progress_bar()
    options = {"dtype": "auto", "device_map": "auto" if torch.cuda.is_available() else "cpu"} | options
    try:
        if (Path(name) / "adapter_config.json").is_file():
            from peft import AutoPeftModelForCausalLM

            return at_best_precision(AutoPeftModelForCausalLM.from_pretrained(name, **options)).merge_and_unload()
        return at_best_precision(AutoModelForCausalLM.from_pretrained(name, **options))
    except (OSError, ValueError) as error:
        raise LlmError(f"cannot load the model {name}: {str(error).splitlines()[0]}") from error


def at_best_precision(model: Any) -> Any:
    small = model.num_parameters() < LARGEST_IN_FULL_PRECISION and not getattr(model, "is_quantized", False)
    return model.float() if small and model.device.type == "cpu" else model


def is_looping(tokens: list[int]) -> bool:
    """Greedy decoding does not leave a loop that it has gone round three times."""
    return any(
        tokens[-2 * period :] == tokens[-3 * period : -period] for period in LOOP_LENGTHS if 3 * period <= len(tokens)
    )


class Generator:
    def __init__(self, name: str) -> None:
        self.name = name
        self._tokenizer = load_tokenizer(name)
        self._model = load_model(name).eval()
        self.context = getattr(self._model.config, "max_position_embeddings", 8192)
        ends = self._model.generation_config.eos_token_id
        self._ends = {self._tokenizer.eos_token_id, *(ends if isinstance(ends, list) else [ends])}
        # The last prompt and its attention cache. The next one mostly begins the same, with the instructions.
        self._last: deque[tuple[list[int], Any]] = deque(maxlen=1)

    def generate(
        self, messages: list[dict[str, str]], max_tokens: int, json_schema: JsonSchema | None
    ) -> Iterator[tuple[str, bool]]:
        """The reply so far, and whether it is unfinished, after each token."""
        prompt = self._tokenizer.encode(prompt_text(self._tokenizer, messages), add_special_tokens=False)
        if len(prompt) >= self.context:
            raise LlmError(f"the prompt has {len(prompt)} tokens, and {self.name} reads only {self.context}")
        matcher = self._matcher(json_schema) if json_schema else None
        cache = self._cache_for(prompt)
        unread, written = prompt[cache.get_seq_length() :], []
        for _ in range(min(max_tokens, self.context - len(prompt))):
            token = self._next_token(unread, cache, matcher)
            unread = [token]
            if matcher:
                matcher.consume_token(token)
                unread += [] if matcher.is_stopped() else self._forced(matcher)
            written += unread
            finished = token in self._ends or bool(matcher and matcher.is_stopped())
            # A Chinese character can take several tokens.
            yield self._tokenizer.decode(written, skip_special_tokens=True).rstrip("\ufffd"), not finished
            if finished or len(written) >= max_tokens or is_looping(written):
                break
        if all(type(layer) is DynamicLayer for layer in cache.layers):
            self._last.append((prompt, cache))

    def _cache_for(self, prompt: list[int]) -> Any:
        with suppress(IndexError):
            earlier, cache = self._last.pop()
            same = [old == new for old, new in zip(earlier, prompt[:-1], strict=False)]
            if shared := [*same, False].index(False):
                cache.crop(shared - cache.get_seq_length())
                return cache
        return DynamicCache(config=self._model.config)

    @torch.inference_mode()
    def _next_token(self, unread: list[int], cache: Any, matcher: Any) -> int:
        tokens = torch.tensor([unread], device=self._model.device)
        scores = self._model(input_ids=tokens, cache=cache, use_cache=True, logits_to_keep=1).logits[0, -1]
        if matcher:
            allowed = torch.frombuffer(bytearray(matcher.compute_logit_bias()), dtype=torch.uint8).to(scores.device)
            scores = scores[: len(allowed)].masked_fill(allowed == 0, -torch.inf)
        return int(scores.argmax())

    @staticmethod
    def _forced(matcher: Any) -> list[int]:
        """Keys and punctuation leave no choice, so they are read in one step instead of written one by one."""
        tokens: list[int] = matcher.compute_ff_tokens()
        matcher.consume_tokens(tokens)
        return tokens

    @cached_property
    def _vocabulary(self) -> Any:
        return llguidance.hf.from_tokenizer(self._tokenizer)

    def _matcher(self, json_schema: JsonSchema) -> Any:
        grammar = llguidance.LLMatcher.grammar_from_json_schema(json_schema, overrides=JSON_STYLE)
        matcher = llguidance.LLMatcher(self._vocabulary, grammar)
        if matcher.is_error():
            raise LlmError(f"the reply's JSON schema cannot be enforced: {matcher.get_error()}")
        return matcher


class TransformersChat(CustomLLM):
    generator: Any

    @property
    def metadata(self) -> LLMMetadata:
        return LLMMetadata(
            context_window=self.generator.context,
            num_output=DEFAULT_TOKENS,
            is_chat_model=True,
            model_name=self.generator.name,
        )

    def stream_chat(self, messages: Sequence[ChatMessage], **options: Any) -> Iterator[ChatResponse]:
        spoken = [{"role": message.role.value, "content": message.content or ""} for message in messages]
        before = ""
        for text, unfinished in self.generator.generate(
            spoken, options.get("max_tokens", DEFAULT_TOKENS), options.get("json_schema")
        ):
            message = ChatMessage(role="assistant", content=text)
            yield ChatResponse(message=message, delta=text[len(before) :], additional_kwargs={"cut_off": unfinished})
            before = text

    def chat(self, messages: Sequence[ChatMessage], **options: Any) -> ChatResponse:
        return deque(self.stream_chat(messages, **options), maxlen=1)[0]

    def complete(self, prompt: str, formatted: bool = False, **options: Any) -> Any:
        return chat_to_completion_decorator(self.chat)(prompt, **options)

    def stream_complete(self, prompt: str, formatted: bool = False, **options: Any) -> Any:
        return stream_chat_to_completion_decorator(self.stream_chat)(prompt, **options)
