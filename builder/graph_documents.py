"""LangChain's GraphDocuments → claims. An LLM usually made them, so they are grounded and checked like any others."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path

from builder.check.checks import check
from builder.pipeline import BuildReport, Location, store
from builder.processing import Processed
from builder.publish.publishing import publish
from kgqa.claims import Claim, content_id
from kgqa.documents import Block, Document, Span
from kgqa.integrations.graph_documents import DENIED, GraphDocument, Node, Relationship
from kgqa.knowledge_base import KnowledgeBase
from kgqa.ledger.ledger import Ledger
from kgqa.ledger.passages import SENTENCE_END
from kgqa.names import fold
from kgqa.schema import Schema

EXTRACTOR = "langchain"
SEPARATOR = "\n\n"


class LeftOutError(Exception):
    """Why a relationship is not stored."""


def add_graph_documents(graph_documents: Iterable[GraphDocument], db: Location, name: str) -> BuildReport:
    """Store their texts as one source called `name`, in place of an earlier one of that name, and publish."""
    ledger = Ledger(Path(db), create=True)
    schema = ledger.schema()
    texts, blocks, claims = [], [], []
    left_out: Counter[str] = Counter()
    offset = 0
    for graph_document in graph_documents:
        text = graph_document.source.page_content
        for relationship in graph_document.relationships:
            try:
                claims.append(claim_of(relationship, text, offset, schema, left_out))
            except LeftOutError as reason:
                left_out[f"relationships {reason}"] += 1
        texts.append(text)
        blocks.append(Block("paragraph", offset, offset + len(text)))
        offset += len(text) + len(SEPARATOR)
    path = str(ledger.folder.resolve() / EXTRACTOR / name)
    document = Document(path, SEPARATOR.join(texts), title=name, blocks=tuple(blocks))
    notes = [f"left out {count} {reason}" for reason, count in left_out.items()]
    report = BuildReport()
    checked = check(claims, document, schema, None)
    store(iter([Processed(document, content_id(document.text), checked, notes=notes)]), ledger, report)
    publish(ledger)
    report.facts = sum(KnowledgeBase(db).snapshot().catalog.shapes.values())
    return report


def claim_of(relationship: Relationship, text: str, offset: int, schema: Schema, left_out: Counter[str]) -> Claim:
    properties = dict(relationship.properties)
    written = relationship.type.upper()
    negated = written.startswith(DENIED) or str(properties.pop("negated", "")).lower() in ("true", "yes", "1")
    relation = label_in(schema.relations, written.removeprefix(DENIED))
    head_type, tail_type = (label_in(schema.types, node.type) for node in (relationship.source, relationship.target))
    heads, tails = mentions_of(relationship.source, text), mentions_of(relationship.target, text)
    if not (heads or tails):
        raise LeftOutError("whose names are not in their text")
    head, tail = min(((h, t) for h in heads or tails for t in tails or heads), key=lambda pair: distance(*pair))
    start, end = sentences_around(text, min(head[0], tail[0]), max(head[1], tail[1]))
    unknown = properties.keys() - schema.qualifiers.keys() - {"confidence", "negated"}
    left_out.update(f"values of the unknown property {key}" for key in unknown)
    return Claim(
        text[slice(*head)] if heads else str(relationship.source.id),
        head_type,
        relation,
        text[slice(*tail)] if tails else str(relationship.target.id),
        tail_type,
        offset + start,
        offset + end,
        EXTRACTOR,
        negated=negated,
        qualifiers={key: str(value) for key, value in properties.items() if key in schema.qualifiers and value},
        head_span=(offset + head[0], offset + head[1]) if heads else None,
        tail_span=(offset + tail[0], offset + tail[1]) if tails else None,
        status="published" if heads and tails else "review",
        reason="" if heads and tails else "its text names only one of the two",
    )


def label_in(labels: Mapping[str, object], written: str) -> str:
    """LangChain's transformers change the case of labels."""
    for label in labels:
        if label.casefold() == written.casefold():
            return label
    raise LeftOutError(f"with {written}, which the schema lacks")


def mentions_of(node: Node, text: str) -> list[Span]:
    names = sorted(filter(None, (str(node.id), *node.properties.get("aliases", ()))), key=len, reverse=True)
    whole = "|".join(f"(?<![a-z]){re.escape(fold(name))}(?![a-z])" for name in names)
    return [match.span() for match in re.finditer(whole, fold(text))] if names else []


def distance(head: Span, tail: Span) -> int:
    return abs(head[0] - tail[0])


def sentences_around(text: str, start: int, end: int) -> Span:
    following = SENTENCE_END.search(text, end)
    first = max((found.end() for found in SENTENCE_END.finditer(text, 0, start)), default=0)
    return first, len(text[: following.end() if following else None].rstrip())
