"""Whether a claim's names are really written in its source."""

import re

from builder.extract.prose.spelling import usual_spelling
from kgqa.claims import Claim
from kgqa.documents import Document, Span
from kgqa.lexicon.lexicon import default_lexicon
from kgqa.names import name_key

LEAST_OCR_CONFIDENCE = 0.7
_COLUMN_BREAK = re.compile(r"\n|(?<=[^\x00-\x7f]) +(?=[^\x00-\x7f])")


def is_grounded(claim: Claim, document: Document) -> bool:
    # A dose may take its unit from a column's header, and a herb has a standard name beside the written one.
    tail = claim.qualifiers.get("amount") if claim.tail_type == "Dose" else claim.qualifiers.get("written")
    return _is_written(claim.head, claim.head_span, document) and any(
        _is_written(name, claim.tail_span, document) for name in (claim.tail, tail) if name
    )


def _is_written(name: str, span: Span | None, document: Document) -> bool:
    """At its span, or, for the document's subject, in the title or the file's name."""
    key = name_key(name)
    written = document.passage(*span).text if span else ""
    places = (written, document.title, document.source.replace("_", " "))
    return any(name in place or key in name_key(place) for place in places) or usual_spelling(written) == name


def is_in_passage(span: Span | None, claim: Claim) -> bool:
    """As against a name that a heading or an earlier sentence handed down."""
    return span is not None and claim.start <= span[0] < claim.end


def is_hard_to_read(claim: Claim, document: Document) -> bool:
    spans = ((claim.start, claim.end), claim.head_span, claim.tail_span)
    return any(line.confidence < LEAST_OCR_CONFIDENCE for span in spans if span for line in document.lines_in(*span))


def mixes_columns(claim: Claim, document: Document) -> bool:
    """In interleaved text only half a line is surely one column's. The topic alone may stand outside it, and
    then only beside a known name."""
    topic = claim.tail_span if claim.relation == "TREATS" else claim.head_span
    of_topic = claim.relation in ("TREATS", "HAS_SYMPTOM") and not is_in_passage(topic, claim)
    if of_topic and not default_lexicon().lookup(claim.head if claim.relation == "TREATS" else claim.tail):
        return True
    spans = [span for span in (claim.head_span, claim.tail_span) if span and not (of_topic and span == topic)]
    start, end = min((span[0] for span in spans), default=0), max((span[1] for span in spans), default=0)
    return _COLUMN_BREAK.search(document.text, start, end) is not None
