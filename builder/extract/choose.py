"""Which extractor `--extractor` names."""

from collections.abc import Sequence
from pathlib import Path

from builder.extract.extractor import Extractor
from builder.extract.generative.settings import settings_for
from builder.extract.span.card import SHIPPED
from builder.extract.span.extractor import SpanExtractor
from kgqa.ledger.terms import Term
from kgqa.schema import Schema

DEFAULT = "span"


def load_extractor(spec: str | None, schema: Schema, terms: Sequence[Term] = ()) -> Extractor:
    """The shipped extractor, a trained one's folder or an LLM. No model is loaded until a text is read."""
    if spec is None or spec == DEFAULT:
        return SpanExtractor(SHIPPED, schema, terms)
    if settings := settings_for(spec):
        from builder.extract.generative.extractor import GenerativeExtractor

        return GenerativeExtractor(settings, schema)
    return SpanExtractor(Path(spec), schema, terms)
