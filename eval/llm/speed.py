"""Our decoding of a local model against transformers' own `generate`, on the extractor's prompts."""

import time
from collections.abc import Callable, Sequence

import torch

from builder.extract.generative.examples import Examples, varied
from builder.extract.generative.listing import ListingPrompt
from builder.extract.generative.settings import Settings, Vocabulary
from kgqa.llm.generation import Generator
from kgqa.llm.loading import load_model, load_tokenizer, prompt_tokens
from kgqa.llm.model import conversation
from kgqa.schema import Schema

REPLY_TOKENS = 96
Messages = list[dict[str, str]]


def extraction_prompts(texts: Sequence[str], schema: Schema) -> list[Messages]:
    settings = Settings(choice="random")
    vocabulary = Vocabulary(schema, settings)
    prompt, examples = ListingPrompt(settings, vocabulary), Examples(settings, vocabulary)
    shown = (varied(examples.ranked(text), settings.shots, lambda example: len(example.triples)) for text in texts)
    return [conversation(prompt.system, text, prompt.turns(some)) for text, some in zip(texts, shown, strict=True)]


def measure_speed(name: str, prompts: Sequence[Messages]) -> dict[str, float]:
    """Both run the same weights at the same precision, greedily and with no schema."""
    generator, tokenizer, model = Generator(name), load_tokenizer(name), load_model(name)

    def ours(messages: Messages) -> str:
        *_, (text, _) = generator.generate(messages, REPLY_TOKENS, None)
        return text

    def plain(messages: Messages) -> str:
        prompt = torch.tensor([prompt_tokens(tokenizer, messages)], device=model.device)
        reply = model.generate(prompt, max_new_tokens=REPLY_TOKENS, do_sample=False)[0, prompt.shape[1] :]
        return str(tokenizer.decode(reply, skip_special_tokens=True))

    def rates(write: Callable[[Messages], str]) -> tuple[float, float]:
        write(prompts[-1][:1] + conversation("", "Hello"))
        started, cpu_started = time.perf_counter(), time.process_time()
        tokens = sum(len(tokenizer.tokenize(write(messages))) for messages in prompts)
        return tokens / (time.perf_counter() - started), tokens / (time.process_time() - cpu_started)

    (rate, cpu_rate), (plain_rate, plain_cpu_rate) = rates(ours), rates(plain)
    return {
        "tokens_a_second": round(rate, 1),
        "plain_tokens_a_second": round(plain_rate, 1),
        "ratio": round(rate / plain_rate, 2),
        "cpu_ratio": round(cpu_rate / plain_cpu_rate, 2),
    }
