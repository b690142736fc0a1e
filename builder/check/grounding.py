"""Whether a claim's names are really written in its source."""

from kgqa.claims import Claim
from kgqa.documents import Document, Span
from kgqa.names import name_key

LEAST_OCR_CONFIDENCE = 0.7


def is_grounded(claim: Claim, document: Document) -> bool:
    # A dose may take its unit from a column's header, and a herb has a standard name beside the written one.
    tail = claim.qualifiers.get("amount") if claim.tail_type == "Dose" else claim.qualifiers.get("written")
    return _is_written(claim.head, claim.head_span, document) and any(
        _is_written(name, claim.tail_span, document) for name in (claim.tail, tail) if name
    )


def _is_written(name: str, span: Span | None, document: Document) -> bool:
    """At its span, or, for the document's subject, in the title or the file's name."""
    key = name_key(name)
    places = (document.passage(*span).text if span else "", document.title, document.source.replace("_", " "))
    return any(name in place or key in name_key(place) for place in places)


def is_hard_to_read(claim: Claim, document: Document) -> bool:
    spans = ((claim.start, claim.end), claim.head_span, claim.tail_span)
    return any(line.confidence < LEAST_OCR_CONFIDENCE for span in spans if span for line in document.lines_in(*span))
