"""Claims of the relations and types that a user's schema adds. The clinical rules know nothing of them."""

from collections.abc import Iterator

from builder.extract.extractor import Extractor, Triple
from builder.extract.prose.modelled import UNSURE, extractions_of
from builder.extract.prose.parts import parts_of
from builder.extract.prose.provenance import MODEL, Provenance
from builder.extract.prose.text import Text
from builder.extract.prose.wording.loading import word
from kgqa.claims import Claim
from kgqa.console import Progress
from kgqa.documents import Document
from kgqa.schema import Schema, default_schema

PERHAPS_DENIED = "its sentence holds a denial that may or may not cover it"


def other_field_claims(
    document: Document, extractor: Extractor, schema: Schema, progress: Progress, notes: list[str]
) -> Iterator[Claim]:
    if not _adds_to_clinical(schema):
        return
    sentences = [piece for block, text in parts_of(document) if block.kind != "table" for piece in text.sentences()]
    extractions = extractions_of([sentence.written for sentence in sentences], extractor, progress, notes)
    for sentence, extraction in zip(sentences, extractions, strict=True):
        for triple in extraction.triples:
            shape = triple.head.type, triple.relation, triple.tail.type
            if schema.allows(*shape) and not default_schema().allows(*shape):
                yield _claim(triple, sentence)


def _adds_to_clinical(schema: Schema) -> bool:
    return not all(
        default_schema().allows(head, relation, tail)
        for relation in schema.relations
        for head in schema.head_types[relation]
        for tail in schema.tail_types[relation]
    )


def _claim(triple: Triple, sentence: Text) -> Claim:
    head, tail = triple.head, triple.tail
    doubt = PERHAPS_DENIED if word("negation").search(sentence.folded) else "" if triple.published else UNSURE
    return Claim(
        head.name,
        head.type,
        triple.relation,
        tail.name,
        tail.type,
        *sentence.span,
        extractor=str(Provenance(MODEL, "none", MODEL, MODEL, triple.confidence)),
        confidence=triple.confidence,
        head_span=sentence.passage.locate(head.start, head.end),
        tail_span=sentence.passage.locate(tail.start, tail.end),
        status="review" if doubt else "published",
        reason=doubt,
    )
