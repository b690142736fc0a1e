"""The span extractor's speed beside the same weights run plainly."""

import time
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass

import torch

from builder.extract.span.extractor import SpanExtractor
from builder.extract.span.reading import Part, Reader
from builder.extract.span.weights import best_device, lora_network, read_weights
from builder.train.judging import Key
from eval.extraction.scoring import score

PLAIN_BATCH = 16


@dataclass(frozen=True)
class Speed:
    tokens_a_second: int
    plain_tokens_a_second: int
    ratio: float
    f1: float
    plain_f1: float


class PlainReader(Reader):
    def batches(self, parts: list[Part]) -> Iterator[list[Part]]:
        return (parts[start : start + PLAIN_BATCH] for start in range(0, len(parts), PLAIN_BATCH))


def measure_speed(extractor: SpanExtractor, keys: Sequence[Key]) -> Speed:
    """Plainly: fp32 transformers under peft, in unsorted batches of 16. Loading the model is not timed."""
    texts = [key.text for key in keys]
    plain, tokens = copy(extractor), 0
    plain.readers = {}
    for language in {extractor.adapter_for(text) for text in texts}:
        reader = extractor.reader(language)
        network = lora_network(reader.card).eval().to(reader.device)
        network.load_state_dict(read_weights(extractor.folder / language), strict=False)
        plain.readers[language] = PlainReader(
            network, reader.tokenizer, reader.card, extractor.schema, reader.dictionary
        )
        tokens += sum(len(reader.tokenizer.encode(text)) for text in texts if extractor.adapter_for(text) == language)
    # One thread's CPU time is not inflated by other work on the machine.
    clock = time.process_time if best_device().type == "cpu" and torch.get_num_threads() == 1 else time.perf_counter

    def run(candidate: SpanExtractor) -> tuple[float, float]:
        candidate.extract(texts[:1])
        started = clock()
        extractions = candidate.extract(texts)
        return tokens / (clock() - started), score(keys, extractions).triples.f1

    (fast, f1), (slow, plain_f1) = run(extractor), run(plain)
    return Speed(round(fast), round(slow), round(fast / slow, 2), f1, plain_f1)
