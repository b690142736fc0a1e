"""SmolLM2-135M-Instruct, in this process and behind `transformers serve`."""

import json
import socket
import subprocess
import sys
import time

import httpx
import pytest

from app import main
from builder.extract.generative.extractor import GenerativeExtractor
from builder.extract.generative.listing import closed, one_of
from builder.extract.generative.settings import Settings
from kgqa.llm.choose import batch_llm
from kgqa.llm.local import LocalLlm
from kgqa.llm.model import LlmError, conversation
from kgqa.schema import default_schema

CAPITAL = "What is the capital of France?"


@pytest.fixture(scope="module")
def served(small_model):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    serve = [sys.executable, "-m", "transformers.cli.transformers", "serve", small_model]
    with subprocess.Popen([*serve, "--host", "127.0.0.1", "--port", str(port), "--log-level", "error"]) as process:
        try:
            wait_for(f"http://127.0.0.1:{port}/health", process)
            yield f"http://127.0.0.1:{port}/v1#{small_model}"
        finally:
            process.terminate()


def wait_for(url, process):
    deadline = time.monotonic() + 300
    while process.poll() is None and time.monotonic() < deadline:
        try:
            return httpx.get(url, trust_env=False)
        except httpx.TransportError:
            time.sleep(0.5)
    return pytest.fail("transformers serve did not start")


@pytest.fixture(scope="module")
def local(small_model):
    return LocalLlm(small_model)


@pytest.fixture(params=["local", "served"])
def llm(request, monkeypatch):
    monkeypatch.setenv("KGQA_LLM_CACHE", "off")
    model = request.getfixturevalue(request.param)
    return batch_llm(model) if isinstance(model, str) else model


def test_it_answers_streams_and_says_when_it_is_cut_off(llm):
    reply = llm.complete("", CAPITAL, max_tokens=12)
    assert "Paris" in reply.text
    assert "Paris" in "".join(llm.stream("", CAPITAL, max_tokens=12))
    assert llm.complete("", CAPITAL, max_tokens=2).cut_off


def test_it_extracts_by_example(llm, tmp_path):
    file = tmp_path / "examples.jsonl"
    with file.open("w") as lines:
        for drug, effect in (("Quinine", "tinnitus"), ("Dapsone", "anaemia"), ("Codeine", "nausea")):
            triple = {"head": drug, "relation": "HAS_ADVERSE_EFFECT", "tail": effect}
            print(json.dumps({"text": f"{drug} caused {effect}.", "triples": [triple]}), file=lines)
    settings = Settings(
        parts=("definition",), examples=file, choice="random", self_check=False, relations=("HAS_ADVERSE_EFFECT",)
    )
    (found,) = GenerativeExtractor(settings, default_schema(), llm).extract(["Aspirin caused bleeding."])
    assert [(triple.head.name, triple.tail.name) for triple in found.triples] == [("Aspirin", "bleeding")]


def test_a_local_reply_keeps_to_its_schema(local):
    reply = local.complete("", CAPITAL, json_schema=closed({"城市": one_of(["巴黎", "Rome"])}))
    assert json.loads(reply.text)["城市"] in ("巴黎", "Rome")
    assert not reply.cut_off


def test_guessing_ahead_and_reusing_the_cache_change_no_token(small_model, monkeypatch):
    import torch

    from kgqa.llm import generation, loading

    # In bf16, rounding can tip a near tie either way.
    monkeypatch.setattr(loading, "has_fast_bf16", lambda: False)
    generator, tokenizer = generation.Generator(small_model), loading.load_tokenizer(small_model)
    model = loading.load_model(small_model)
    for sentence in ("Quinine caused tinnitus in two patients.", "Quinine caused a rash in one child."):
        messages = conversation("Copy the sentence.", sentence, [("Gout is common.", "Gout is common.")])
        prompt = torch.tensor([loading.prompt_tokens(tokenizer, messages)], device=model.device)
        plain = model.generate(prompt, max_new_tokens=14, do_sample=False)[0, prompt.shape[1] :]
        *_, (text, _) = generator.generate(messages, 14, None)
        assert text == tokenizer.decode(plain, skip_special_tokens=True)


def test_the_speed_benchmark(small_model, monkeypatch, capsys):
    monkeypatch.setenv("KGQA_LLM", small_model)
    monkeypatch.setattr("eval.llm.speed.REPLY_TOKENS", 2)
    with pytest.raises(SystemExit, match="0"):
        main(["eval", "decoding", "--sample", "1"])
    figures = json.loads(capsys.readouterr().out)
    assert figures["tokens_a_second"] > 0 < figures["ratio"]


def test_a_prompt_that_is_too_long_and_a_missing_model_are_named(local, tmp_path):
    with pytest.raises(LlmError, match="reads only 8192"):
        local.complete("", "1 " * 9000)
    with pytest.raises(LlmError, match="cannot load the model"):
        LocalLlm(str(tmp_path)).complete("", CAPITAL)
