"""Quotes for people to read. A quote itself is always the stored text, markup and all."""

import re
from functools import lru_cache

from kgqa.documents import Document
from kgqa.facts import Evidence
from kgqa.ledger.ledger import Ledger
from kgqa.ledger.sources import Source

MARKUP = re.compile(r"\\[a-z(]|\*\*|\]\(")


def has_markup(place: Evidence) -> bool:
    return MARKUP.search(place.quote) is not None


def legible(ledger: Ledger, place: Evidence) -> str:
    """The quote with its LaTeX and Markdown written out."""
    for source in ledger.sources().values() if has_markup(place) else ():
        if source.label == place.source and (document := document_behind(ledger, source, place)):
            return document.passage(place.start, place.end).text
    return place.quote


def document_behind(ledger: Ledger, source: Source, place: Evidence) -> Document | None:
    """Nothing for a table's row or a case, and nothing where the source changed after the graph was published."""
    if source.kind != "prose":
        return None
    document = stored_document(ledger, source)
    return document if document.text[place.start : place.end] == place.quote else None


def stored_document(ledger: Ledger, source: Source) -> Document:
    return _cached_document(ledger, source, ledger.fingerprint(source.path))


@lru_cache(maxsize=4)
def _cached_document(ledger: Ledger, source: Source, fingerprint: str | None) -> Document:
    """The fingerprint is part of the cache's key: a rebuilt source is read anew."""
    return ledger.document(source)
