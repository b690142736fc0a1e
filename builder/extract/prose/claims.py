"""Every Claim that a Document's prose makes."""

from collections.abc import Iterator
from dataclasses import replace

from builder.extract.extractor import Extractor
from builder.extract.prose.cues import cue_statements
from builder.extract.prose.definitions import definition_statements, read_glossary
from builder.extract.prose.doses import dose_statements
from builder.extract.prose.entries import entry_statements
from builder.extract.prose.modelled import read_by_model
from builder.extract.prose.outline import Outline
from builder.extract.prose.provenance import MODEL, Provenance
from builder.extract.prose.qualifying import qualified
from builder.extract.prose.sentences import Sentence, Statement
from builder.extract.prose.tcm import TcmReader
from builder.extract.prose.text import Text, overlap
from builder.extract.prose.topics import document_scope, with_topic
from builder.extract.prose.warnings import warning_statements
from kgqa.claims import Claim
from kgqa.console import Progress, no_progress
from kgqa.documents import Document, Span
from kgqa.names import name_key
from kgqa.schema import Schema

NEAR = 300  # a quotation reaches back this far for the sentence that names its subject


def prose_claims(
    document: Document,
    extractor: Extractor,
    schema: Schema,
    progress: Progress = no_progress,
    notes: list[str] | None = None,
) -> list[Claim]:
    """What the user should know of the reading is added to `notes`."""
    claims: list[Claim] = []
    tcm = TcmReader()
    for sentence, modelled in read_by_model(
        sentences_of(document), extractor, progress, [] if notes is None else notes
    ):
        statements = tcm.read(sentence)
        if statements is None:
            statements = [*_by_rules(sentence), *modelled]
        for statement in _distinct(statements, schema):
            if result := qualified(statement):
                claims.append(_claim(*result, document, schema))
                claims += (_claim(part, False, document, schema) for part in _members(result[0], schema))
    return list({_identity(claim): claim for claim in reversed(claims)}.values())[::-1]


def sentences_of(document: Document) -> list[Sentence]:
    texts = [Text.tidied(document.passage(block.start, block.end)) for block in document.blocks]
    glossary = read_glossary(texts)
    scope = document_scope(document, glossary)
    return list(Outline(document, scope, with_topic(glossary, scope, document), texts).sentences())


def _by_rules(sentence: Sentence) -> Iterator[Statement]:
    for rule in (cue_statements, entry_statements, dose_statements, warning_statements, definition_statements):
        yield from rule(sentence)


def _allowed(statement: Statement, schema: Schema) -> bool:
    return schema.allows(statement.head.types[0], statement.relation, statement.tail.types[0])


def _distinct(statements: list[Statement], schema: Schema) -> list[Statement]:
    """The first reading of each pair of names. The model backs a rule that agrees and yields to one that does not."""
    kept: dict[tuple[object, ...], Statement] = {}
    paired: set[frozenset[str]] = set()
    for statement in filter(lambda statement: _allowed(statement, schema), statements):
        pair = name_key(statement.head.text), name_key(statement.tail.text)
        key = (*pair, statement.relation, statement.tail.at if statement.final else None)
        if key in kept and statement.source == MODEL:
            kept[key] = replace(kept[key], confidence=statement.confidence)
        elif key not in kept and not (statement.source == MODEL and frozenset(pair) in paired):
            kept[key] = statement
            paired.add(frozenset(pair))
    # "Must not be given with B" and "must not be given in C" do not deny that a drug treats the topic.
    forbidden = [statement for statement in kept.values() if statement.denial_is_the_cue]
    return [
        statement
        for statement in kept.values()
        if statement.relation != "TREATS"
        or not any(other.head.same_as(statement.head) and overlap(other.at, statement.at) for other in forbidden)
    ]


def _members(statement: Statement, schema: Schema) -> Iterator[Statement]:
    """The drugs of a regimen that this sentence spells out."""
    regimen = statement.head
    if statement.sentence.holds(regimen):
        for member, role in regimen.members:
            part = Statement(regimen, "CONTAINS", member, statement.sentence, regimen.at, "regimen", {"role": role})
            if _allowed(part, schema):
                yield part


def _claim(statement: Statement, negated: bool, document: Document, schema: Schema) -> Claim:
    head, tail = statement.head, statement.tail
    return Claim(
        " ".join(head.text.split()),
        head.types[0],
        statement.relation,
        " ".join(tail.text.split()),
        tail.types[0],
        *_passage(statement, document),
        extractor=str(Provenance(statement.source, head.origin, tail.origin)),
        confidence=1.0 if statement.confidence is None else statement.confidence,
        negated=negated,
        qualifiers={name: value for name, value in statement.qualifiers.items() if value and name in schema.qualifiers},
        head_span=head.span,
        tail_span=tail.span,
    )


def _passage(statement: Statement, document: Document) -> Span:
    sentence = statement.sentence
    start, end = sentence.quoted or sentence.text.span
    if sentence.schedule is None:
        page = document.position(start)[0]
        openings = (statement.head.sentence_start, statement.tail.sentence_start, sentence.scope.lead_in)
        near = [at for at in openings if at is not None and 0 < start - at <= NEAR]
        start = min([start, *(at for at in near if document.position(at)[0] == page)])
    return start, end


def _identity(claim: Claim) -> tuple[object, ...]:
    return claim.end, claim.head, claim.relation, claim.tail, claim.negated, claim.qualifiers.get("condition")
