"""Every Claim that a Document's prose makes."""

import re

from builder.extract.extractor import Extractor
from kgqa.claims import Claim
from kgqa.console import Progress, no_progress
from kgqa.documents import Document
from kgqa.schema import Schema


def prose_claims(
    document: Document, extractor: Extractor, schema: Schema, progress: Progress = no_progress
) -> list[Claim]:
    passages = [document.passage(block.start, block.end) for block in document.blocks if block.kind != "table"]
    sentences = [p.slice(*found.span()) for p in passages for found in re.finditer(r"\S[^。.]*[。.]?", p.text)]
    return [
        Claim(
            triple.head.name,
            triple.head.type,
            triple.relation,
            triple.tail.name,
            triple.tail.type,
            *sentence.locate(0, len(sentence.text)),
            extractor=extractor.version,
            confidence=triple.confidence,
        )
        for sentence, extraction in zip(sentences, extractor.extract([s.text for s in sentences]), strict=True)
        for triple in extraction.triples
    ]
