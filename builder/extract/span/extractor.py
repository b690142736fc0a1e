"""The span extractor, as the rest of the builder sees it."""

import hashlib
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from builder.extract.extractor import Extraction
from builder.extract.span.card import Calibration, read_card
from builder.extract.span.proposals import decide
from kgqa.names import language_of
from kgqa.schema import Schema

if TYPE_CHECKING:
    from builder.extract.span.reading import Reader


class SpanExtractor:
    def __init__(self, folder: Path, schema: Schema) -> None:
        self.folder, self.schema = folder, schema
        self.card = read_card(folder)

    @cached_property
    def version(self) -> str:
        return "span-" + hashlib.sha256(self.card.model_dump_json().encode()).hexdigest()[:12]

    @cached_property
    def reader(self) -> "Reader":
        from builder.extract.span.reading import Reader
        from builder.extract.span.weights import fast_network, load_tokenizer

        network = fast_network(self.folder, self.card)
        return Reader(network, load_tokenizer(self.card.base_model), self.card, self.schema)

    def extract(self, texts: Sequence[str], advance: Callable[[int], None] | None = None) -> list[Extraction]:
        if not texts:
            return []
        return [
            decide(proposals, self.card.calibrations.get(language_of(text), Calibration()))
            for text, proposals in zip(texts, self.reader.propose(texts, advance), strict=True)
        ]
