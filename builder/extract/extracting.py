"""Triples from plain texts, with no knowledge base."""

from collections.abc import Sequence
from typing import Any

from builder.extract.choose import load_extractor
from builder.extract.extractor import Extraction, Extractor, Triple
from kgqa.console import Progress, no_progress
from kgqa.schema import default_schema


def extract(
    texts: Sequence[str], extractor: Extractor | None = None, progress: Progress = no_progress
) -> list[Extraction]:
    """One Extraction per text, by the shipped extractor unless another is given."""
    if isinstance(texts, str):
        raise TypeError("extract takes a list of texts")
    done = 0

    def advance(more: int) -> None:
        nonlocal done
        done += more
        progress("Extracting", done, len(texts))

    return (extractor or load_extractor(None, default_schema())).extract(texts, advance)


def triple_json(triple: Triple) -> dict[str, Any]:
    return {
        "head": triple.head.name,
        "relation": triple.relation,
        "tail": triple.tail.name,
        "confidence": triple.confidence,
        "published": triple.published,
        "head_type": triple.head.type,
        "tail_type": triple.tail.type,
        "head_start": triple.head.start,
        "tail_start": triple.tail.start,
    }
