"""The span extractor, as the rest of the builder sees it."""

import hashlib
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from builder.extract.extractor import Extraction
from builder.extract.span.card import read_cards
from builder.extract.span.proposals import decide
from kgqa.ledger.terms import Term
from kgqa.names import language_of
from kgqa.schema import Language, Schema

if TYPE_CHECKING:
    from builder.extract.span.dictionary import Dictionary
    from builder.extract.span.reading import Reader


class SpanExtractor:
    """Gives each text to its language's adapter. A base model is loaded only when its first text comes."""

    def __init__(self, folder: Path, schema: Schema, terms: Sequence[Term] = ()) -> None:
        self.folder, self.schema, self.terms = folder, schema, terms
        self.cards = read_cards(folder)
        self.readers: dict[Language, Reader] = {}

    @cached_property
    def version(self) -> str:
        cards = [card.model_dump_json() for card in self.cards.values()]
        terms = sorted("\t".join((term.type, term.name, *term.synonyms)) for term in self.terms)
        return "span-" + hashlib.sha256("\n".join(cards + terms).encode()).hexdigest()[:12]

    @cached_property
    def dictionary(self) -> "Dictionary":
        from builder.extract.span.dictionary import Dictionary

        return Dictionary(self.terms)

    def adapter_for(self, text: str) -> Language:
        language = language_of(text)
        return language if language in self.cards else next(iter(self.cards))

    def reader(self, language: Language) -> "Reader":
        from builder.extract.span.reading import Reader
        from builder.extract.span.weights import fast_network, load_tokenizer

        if language not in self.readers:
            card = self.cards[language]
            network, tokenizer = fast_network(self.folder / language, card), load_tokenizer(card.base_model)
            self.readers[language] = Reader(network, tokenizer, card, self.schema, self.dictionary)
        return self.readers[language]

    def extract(self, texts: Sequence[str], advance: Callable[[int], None] | None = None) -> list[Extraction]:
        extractions = [Extraction() for _ in texts]
        for language, card in self.cards.items():
            if places := [place for place, text in enumerate(texts) if self.adapter_for(text) == language]:
                proposed = self.reader(language).propose([texts[place] for place in places], advance)
                for place, proposals in zip(places, proposed, strict=True):
                    extractions[place] = decide(proposals, card.calibration)
        return extractions
