"""Loads a causal language model, or an adapter with its base, at the precision that this machine is fastest at."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer
from transformers.utils.logging import disable_progress_bar

from kgqa.llm.model import LlmError

# Without bf16 instructions full precision is faster, but a larger model would not fit in memory.
LARGEST_IN_FULL_PRECISION = 1_000_000_000

# It would advise trusting remote code, for an inference kernel that is never used here.
logging.getLogger("bitsandbytes.backends.cpu.ops").setLevel(logging.ERROR)


@contextmanager
def failure_named(name: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        raise LlmError(f"cannot load the model {name}: {str(error).splitlines()[0]}") from error


def load_tokenizer(name: str) -> Any:
    with failure_named(name):
        tokenizer = AutoTokenizer.from_pretrained(name)
    if not tokenizer.chat_template:
        raise LlmError(f"{name} has no chat template; choose an instruction-tuned model")
    return tokenizer


def prompt_tokens(tokenizer: Any, messages: list[dict[str, str]]) -> list[int]:
    text = tokenizer.apply_chat_template(messages, add_generation_prompt=True, tokenize=False, enable_thinking=False)
    tokens: list[int] = tokenizer.encode(text, add_special_tokens=False)
    return tokens


def load_model(name: str, **options: Any) -> Any:
    disable_progress_bar()
    options = {"dtype": "auto", "device_map": "auto" if torch.cuda.is_available() else "cpu"} | options
    with failure_named(name):
        if (Path(name) / "adapter_config.json").is_file():
            from peft import AutoPeftModelForCausalLM

            return at_best_precision(AutoPeftModelForCausalLM.from_pretrained(name, **options)).merge_and_unload()
        return at_best_precision(AutoModelForCausalLM.from_pretrained(name, **options))


def at_best_precision(model: Any) -> Any:
    if model.device.type != "cpu" or getattr(model, "is_quantized", False):
        return model
    if has_fast_bf16():
        return model.bfloat16() if model.dtype == torch.float16 else model
    return model.float() if model.num_parameters() < LARGEST_IN_FULL_PRECISION else model


def has_fast_bf16() -> bool:
    if torch.cuda.is_available():
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))
