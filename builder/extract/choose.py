"""Which extractor `--extractor` names."""

from pathlib import Path

from builder.extract.extractor import Extractor
from builder.extract.span.card import SHIPPED
from builder.extract.span.extractor import SpanExtractor
from kgqa.schema import Schema

DEFAULT = "span"


def load_extractor(spec: str | None, schema: Schema) -> Extractor:
    """The shipped extractor or a trained one's folder. No model is loaded until a text is read."""
    if spec is None or spec == DEFAULT:
        return SpanExtractor(SHIPPED, schema)
    return SpanExtractor(Path(spec), schema)
