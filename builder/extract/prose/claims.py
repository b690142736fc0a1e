"""Every Claim that a Document's prose makes."""

from collections.abc import Iterator
from dataclasses import replace

from builder.extract.extractor import Extractor
from builder.extract.prose.cues import cue_statements
from builder.extract.prose.definitions import definition_statements, read_glossary
from builder.extract.prose.doses import dose_statements
from builder.extract.prose.entries import entry_statements
from builder.extract.prose.limits import OF_THE_DRUG
from builder.extract.prose.modelled import read_by_model
from builder.extract.prose.names import Name, identity_of
from builder.extract.prose.nearby import nearby_statements
from builder.extract.prose.other_fields import other_field_claims
from builder.extract.prose.outline import Outline
from builder.extract.prose.parts import parts_of
from builder.extract.prose.provenance import MODEL, REGIMEN, Provenance, is_guess
from builder.extract.prose.qualifying import KINDED, TIMELESS, qualified
from builder.extract.prose.sentences import BENEFITS, LISTS_HEADS, Sentence, Statement
from builder.extract.prose.tcm import TcmReader
from builder.extract.prose.text import overlap
from builder.extract.prose.titles import document_scope, with_topic
from builder.extract.prose.warnings import warning_statements
from builder.extract.prose.wording.loading import word, word_before
from kgqa.claims import Claim
from kgqa.console import Progress, no_progress
from kgqa.documents import Document, Span
from kgqa.names import fold
from kgqa.schema import SYNONYM, Schema, default_schema

UNNAMED_GROUP = "a row above it in the table narrows the patients in a way that could not be read"
PERHAPS_TOGETHER = "the drugs of its list may be one regimen rather than alternatives"
WHOLE_GROUP = "the heading names a whole group of drugs, and the passage may mean one of them"
NEAR = 300  # a quotation reaches back this far for the sentence that names its subject


def prose_claims(
    document: Document,
    extractor: Extractor,
    schema: Schema,
    progress: Progress = no_progress,
    notes: list[str] | None = None,
) -> list[Claim]:
    """What the user should know of the reading is added to `notes`."""
    notes = [] if notes is None else notes
    claims = list(other_field_claims(document, extractor, schema, progress, notes))
    tcm = TcmReader()
    for sentence, modelled in read_by_model(sentences_of(document), extractor, progress, notes):
        statements = tcm.read(sentence)
        if statements is None:
            statements = [*_by_rules(sentence), *modelled]
        for statement in _distinct(statements, schema):
            for reading in qualified(statement):
                claims += (_claim(part, document, schema) for part in (reading, *_members(reading, schema)))
    return list({_identity(claim): claim for claim in reversed(claims)}.values())[::-1]


def sentences_of(document: Document) -> list[Sentence]:
    parts = parts_of(document)
    glossary = read_glossary(part.text for part in parts)
    scope = document_scope(document, glossary)
    return list(Outline(document, scope, with_topic(glossary, scope, document), parts).sentences())


def _by_rules(sentence: Sentence) -> Iterator[Statement]:
    rules = cue_statements, entry_statements, warning_statements, definition_statements, dose_statements
    for rule in (*rules, nearby_statements):
        yield from rule(sentence)


def _allowed(statement: Statement, schema: Schema) -> bool:
    shape = statement.head.types[0], statement.relation, statement.tail.types[0]
    return schema.allows(*shape) and default_schema().allows(*shape)


def _distinct(statements: list[Statement], schema: Schema) -> list[Statement]:
    """The first reading of each pair of names. A guess backs a rule that agrees and yields to one that does not."""
    kept: dict[tuple[object, ...], Statement] = {}
    for statement in filter(lambda statement: _allowed(statement, schema), statements):
        tail = (statement.tail.text, statement.tail.at) if statement.final else identity_of(statement.tail.text)
        key = (identity_of(statement.head.text), statement.relation, tail)
        if key in kept and _only_supposed(kept[key]) and not _only_supposed(statement):
            del kept[key]
        if key in kept:
            kept[key] = replace(kept[key], confidence=statement.confidence or kept[key].confidence)
        elif not is_guess(statement.source) or not (
            _is_part_of_topic(statement) or any(_explains(other, statement) for other in kept.values())
        ):
            kept[key] = statement
    # "Must not be given with B" and "must not be given in C" do not deny that a drug treats the topic.
    forbidden = [statement for statement in kept.values() if statement.denial_is_the_cue]
    return [
        statement
        for statement in kept.values()
        if not _only_describes(statement.head, statement.sentence)
        and (
            statement.relation != "TREATS"
            or not any(other.head.same_as(statement.head) and overlap(other.at, statement.at) for other in forbidden)
        )
    ]


def _only_describes(name: Name, sentence: Sentence) -> bool:
    """What is said of "apomorphine, a dopamine agonist," or of "this beta blocker" is not said of the class."""
    folded = sentence.text.folded
    if not (name.fits(["DrugClass"]) and sentence.holds(name)) or word("list_goes_on").match(folded, name.at[1]):
        return False
    drugs = (other for other in sentence.names if other.fits(["Drug"]) and other.at < name.at)
    in_apposition = any(word("apposition").fullmatch(folded, drug.at[1], name.at[0]) for drug in drugs)
    return in_apposition or word_before("demonstrative", folded, name.at[0]) is not None


def _only_supposed(statement: Statement) -> bool:
    """In "those already on a statin may go on with the statin" only the second mention recommends it."""
    sentence, entry = statement.sentence, _entry(statement)
    return statement.relation in BENEFITS and sentence.holds(entry) and sentence.in_condition(entry.at)


def _explains(earlier: Statement, guess: Statement) -> bool:
    """Has a surer reader already said why this name stands here?"""
    entry = _entry(guess)
    if not guess.sentence.holds(entry) or earlier.source == MODEL:
        return False
    if guess.source == MODEL:
        subjects = () if is_guess(earlier.source) or guess.relation not in BENEFITS else (earlier.head, earlier.tail)
        rivals = earlier.relation not in (SYNONYM, "HAS_ATTRIBUTE")
        return rivals and any(name.span == entry.span for name in (_entry(earlier), *subjects))
    states_it = not is_guess(earlier.source) and earlier.relation not in (*TIMELESS, "HAS_DOSE")
    return states_it and _entry(earlier).span == entry.span


def _is_part_of_topic(statement: Statement) -> bool:
    """Under a regimen's name, its drugs are not offered alone."""
    return statement.relation in BENEFITS and any(name.members for name in statement.sentence.scope.treatments)


def _entry(statement: Statement) -> Name:
    """The name that the sentence offers, as against the subject that it offers it for."""
    return statement.head if statement.relation in LISTS_HEADS else statement.tail


def _members(statement: Statement, schema: Schema) -> Iterator[Statement]:
    """The drugs of a regimen that this sentence spells out."""
    regimen = statement.head
    if statement.sentence.holds(regimen):
        for member, role in regimen.members:
            part = Statement(regimen, "CONTAINS", member, statement.sentence, regimen.at, REGIMEN, {"role": role})
            if _allowed(part, schema):
                yield part


def _claim(statement: Statement, document: Document, schema: Schema) -> Claim:
    head, tail = statement.head, statement.tail
    section = statement.sentence.scope.section or "none"
    doubt = _doubt(statement)
    return Claim(
        _written(head),
        head.types[0],
        statement.relation,
        _written(tail),
        tail.types[0],
        *_passage(statement, document),
        extractor=str(Provenance(statement.source, section, head.origin, tail.origin, statement.confidence or 0)),
        confidence=statement.confidence or 1.0,
        negated=statement.negated,
        qualifiers={name: value for name, value in statement.qualifiers.items() if value and name in schema.qualifiers},
        head_span=head.span,
        tail_span=tail.span,
        status="review" if doubt else "published",
        reason=doubt,
    )


def _written(name: Name) -> str:
    suffix = word("regimen_word").search(fold(name.text)) if name.origin == "shape" and name.fits(["Regimen"]) else None
    return " ".join(name.text[: suffix.start() if suffix else None].split())


def _doubt(statement: Statement) -> str:
    sentence, head = statement.sentence, statement.head
    if statement.doubt:
        return statement.doubt
    handed_down = not sentence.holds(head) and word("vague_treatment").fullmatch(fold(head.text))
    if handed_down and statement.relation in (*OF_THE_DRUG, "HAS_WARNING"):
        return WHOLE_GROUP
    if statement.relation in KINDED and sentence.scope.unnamed_group and not sentence.conditions:
        return UNNAMED_GROUP
    lists = (phrase for phrase in sentence.phrases if phrase.perhaps_together and sentence.holds(head))
    if statement.relation in BENEFITS and any(overlap(phrase.at, head.at) for phrase in lists):
        return PERHAPS_TOGETHER
    return ""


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
