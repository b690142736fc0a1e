"""Greedy decoding with transformers, bound to a JSON schema on request, as a LlamaIndex model."""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import llguidance
import llguidance.hf
import torch
from llama_index.core.base.llms.generic_utils import chat_to_completion_decorator, stream_chat_to_completion_decorator
from llama_index.core.llms import ChatMessage, ChatResponse, CustomLLM, LLMMetadata
from transformers import DynamicCache, DynamicLayer

from kgqa.llm.loading import load_model, load_tokenizer, prompt_tokens
from kgqa.llm.model import JsonSchema, LlmError

DEFAULT_TOKENS = 256
GUESSED_TOKENS = 7
GUESSED_FROM = 6, 3, 2  # how many of the last tokens are looked for earlier in the text
LOOP_LENGTHS = range(16, 128)  # a shorter loop is found as several of itself
JSON_STYLE: Any = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}


def is_looping(tokens: list[int]) -> bool:
    """Greedy decoding does not leave a loop that it has gone round three times."""
    return any(
        tokens[-2 * period :] == tokens[-3 * period : -period] for period in LOOP_LENGTHS if 3 * period <= len(tokens)
    )


def likely_next(tokens: list[int]) -> list[int]:
    """What followed the last few tokens where they stood before. Names, queries and marked passages are mostly
    copied, and a model checks several tokens in little more time than it takes to write one."""
    text = "".join(map(chr, tokens))
    for length in GUESSED_FROM:
        if (place := text.rfind(text[-length:], 0, -1)) >= 0:
            return tokens[place + length :][:GUESSED_TOKENS]
    return []


class Reader:
    """A model and its attention cache. It reads only what differs from the tokens that it read last."""

    def __init__(self, model: Any) -> None:
        self._model = model
        self._read: list[int] = []
        self._cache = DynamicCache(config=model.config)
        # A sliding window or a recurrent state cannot be wound back.
        self.can_forget = all(type(layer) is DynamicLayer for layer in self._cache.layers)

    @torch.inference_mode()
    def scores(self, tokens: list[int], last: int) -> Any:
        """For each of the `last` tokens, the scores of the token after it."""
        same = [old == new for old, new in zip(self._read, tokens[:-last], strict=False)]
        kept = [*same, False].index(False)
        if kept < len(self._read):
            if kept and self.can_forget:
                self._cache.crop(kept - len(self._read))
            else:
                self._cache, kept = DynamicCache(config=self._model.config), 0
        unread = torch.tensor([tokens[kept:]], device=self._model.device)
        self._read = tokens
        return self._model(input_ids=unread, cache=self._cache, use_cache=True, logits_to_keep=last).logits[0]


class Generator:
    def __init__(self, name: str) -> None:
        self.name = name
        self._tokenizer = load_tokenizer(name)
        self._model = load_model(name).eval()
        self.context = getattr(self._model.config, "max_position_embeddings", 8192)
        ends = self._model.generation_config.eos_token_id
        self._ends = {self._tokenizer.eos_token_id, *(ends if isinstance(ends, list) else [ends])}
        # The next prompt mostly begins as the last one did. A request takes the reader, so threads never share one.
        self._idle: deque[Reader] = deque(maxlen=1)

    def generate(
        self, messages: list[dict[str, str]], max_tokens: int, json_schema: JsonSchema | None
    ) -> Iterator[tuple[str, bool]]:
        """The reply so far, and whether it is unfinished, after each token."""
        prompt = prompt_tokens(self._tokenizer, messages)
        if len(prompt) >= self.context:
            raise LlmError(f"the prompt has {len(prompt)} tokens, and {self.name} reads only {self.context}")
        matcher = self._matcher(json_schema) if json_schema else None
        try:
            reader = self._idle.pop()
        except IndexError:
            reader = Reader(self._model)
        for written in self._write(prompt, reader, matcher):
            finished = written[-1] in self._ends or bool(matcher and matcher.is_stopped())
            # A Chinese character can take several tokens.
            yield self._tokenizer.decode(written, skip_special_tokens=True).rstrip("\ufffd"), not finished
            if finished or len(written) >= min(max_tokens, self.context - len(prompt)) or is_looping(written):
                break
        self._idle.append(reader)

    def _write(self, prompt: list[int], reader: Reader, matcher: Any) -> Iterator[list[int]]:
        written: list[int] = []
        while True:
            known, start = prompt + written, len(written)
            guess = likely_next(known)[: self.context - len(known)] if reader.can_forget else []
            scores = reader.scores(known + guess, len(guess) + 1)
            # The scores hold for as long as the model writes what was guessed.
            while written[start:] == guess[: (ahead := len(written) - start)]:
                written += self._choose(scores[ahead], matcher)
                yield written

    @staticmethod
    def _choose(scores: Any, matcher: Any) -> list[int]:
        """The best token that the schema allows, and the keys and punctuation after it that leave no choice."""
        if not matcher:
            return [int(scores.argmax())]
        allowed = torch.frombuffer(bytearray(matcher.compute_logit_bias()), dtype=torch.uint8).to(scores.device)
        token = int(scores[: len(allowed)].masked_fill(allowed == 0, -torch.inf).argmax())
        matcher.consume_token(token)
        forced = [] if matcher.is_stopped() else matcher.compute_ff_tokens()
        matcher.consume_tokens(forced)
        return [token, *forced]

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
