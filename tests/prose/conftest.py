import pytest

from builder.check.checks import check
from builder.extract.extractor import Extraction
from builder.extract.prose.claims import prose_claims
from builder.read.formats import read as read_source
from builder.read.reading import ReadOptions
from builder.read.sources import RawSource
from kgqa.schema import default_schema


class RulesOnly:
    """An extractor that finds nothing, so that a test pins the rules and not the weights."""

    version = "none"

    def extract(self, texts, advance=None):
        return [Extraction() for _ in texts]


@pytest.fixture(scope="session")
def read():
    """Markdown → its Document and checked Claims."""

    def claims_of(markdown, extractor=None, schema=None):
        schema = schema or default_schema()
        source = RawSource("/notes.md", "notes.md", markdown.encode())
        document = read_source(source, schema, ReadOptions()).document
        claims = prose_claims(document, extractor or RulesOnly(), schema)
        return document, check(claims, document, schema)

    return claims_of
