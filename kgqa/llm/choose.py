"""Which model `KGQA_LLM` names."""

import os
from functools import lru_cache

from kgqa.llm.cache import configured_cache
from kgqa.llm.endpoint import EndpointLlm
from kgqa.llm.local import LocalLlm
from kgqa.llm.model import Llm


def llm_setting() -> str:
    return os.environ.get("KGQA_LLM", "").strip()


def configured_llm() -> Llm | None:
    """The model for questions. Someone is waiting, so it gives up early; and nothing of a question goes to disk."""
    setting = llm_setting()
    return _for_questions(setting, _key()) if setting else None


@lru_cache(maxsize=1)
def _for_questions(setting: str, key: str) -> Llm:
    return EndpointLlm(setting, key, seconds=30, retries=2, cache=None) if is_address(setting) else LocalLlm(setting)


def batch_llm(setting: str) -> Llm:
    """A model for long jobs: it waits out rate limits, and its replies are cached."""
    if is_address(setting):
        return EndpointLlm(setting, _key(), seconds=180, retries=6, cache=configured_cache())
    return LocalLlm(setting, configured_cache())


def is_address(setting: str) -> bool:
    return setting.lower().startswith(("http://", "https://"))


def _key() -> str:
    return os.environ.get("KGQA_LLM_KEY", "").strip()
