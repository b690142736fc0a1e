"""Asks the span model about the sentences that can hold a fact, and fits its triples to their names."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from builder.extract.extractor import TOPIC_MARK, Extraction, Extractor, Mention, Triple
from builder.extract.prose.names import Name
from builder.extract.prose.provenance import MODEL
from builder.extract.prose.sentences import BENEFITS, Sentence, Statement
from builder.extract.prose.text import overlap
from builder.extract.prose.topics import is_subject
from builder.extract.prose.wording.loading import word
from kgqa.console import Progress
from kgqa.lexicon.lexicon import default_lexicon
from kgqa.schema import SYNONYM

SHORTEST = 8
NEEDS_A_CUE = (SYNONYM, "SEEN_IN")  # the model alone is too often wrong about these
NO_SYMPTOMS = ("mechanism", "trial", "adverse")  # sections
UNSURE = "only the extractor reads this, and it is unsure"
LEAST_MENTION_CONFIDENCE = 0.6
LABEL = "Reading sentences"


def is_worth_reading(sentence: Sentence) -> bool:
    """The model costs a hundred times what the rules do, and finds nothing sound in statistics or in trial reports."""
    if sentence.title or sentence.schedule is not None or len(sentence.text) < SHORTEST or sentence.scope.syndrome:
        return False
    if sentence.says("statistics") or sentence.says("trial") or sentence.scope.kind == "trial":
        return False
    if word("legend").search(sentence.text.folded):
        return False
    named = any(name.is_a("problem") or name.is_a("treatment") or name.is_a("test") for name in sentence.names)
    return named or (sentence.text.chinese and any(map(sentence.says, ("use", "symptom_word", "occurring"))))


def _topic(sentence: Sentence) -> Name | None:
    scope = sentence.scope
    about_drug = scope.kind == "label" or (scope.role and scope.role.topic == "treatment") or not scope.problem
    return scope.treatments[0] if about_drug and len(scope.treatments) == 1 else scope.problem


def extractions_of(texts: list[str], extractor: Extractor, progress: Progress, notes: list[str]) -> list[Extraction]:
    done = 0

    def advance(count: int) -> None:
        nonlocal done
        done += count
        progress(LABEL, done, len(texts))

    extractions = extractor.extract(texts, advance) if texts else []
    if ungrounded := sum(extraction.ungrounded for extraction in extractions):
        notes.append(f"{ungrounded} ungrounded triples were dropped: their names are not in the text")
    return extractions


def read_by_model(
    sentences: Sequence[Sentence], extractor: Extractor, progress: Progress, notes: list[str]
) -> Iterator[tuple[Sentence, list[Statement]]]:
    """Each sentence with the names that the model adds to it, and the model's statements."""
    chosen = [sentence for sentence in sentences if is_worth_reading(sentence)]
    prefixes = [f"{topic.text}{TOPIC_MARK}" if (topic := _topic(sentence)) else "" for sentence in chosen]
    texts = [prefix + sentence.text.written for prefix, sentence in zip(prefixes, chosen, strict=True)]
    extractions = extractions_of(texts, extractor, progress, notes)
    results = {id(s): (len(p), extraction) for s, p, extraction in zip(chosen, prefixes, extractions, strict=True)}
    for sentence in sentences:
        shift, extraction = results.get(id(sentence), (0, Extraction()))
        mentions = [
            replace(mention, start=mention.start - shift, end=mention.end - shift)
            for mention in extraction.mentions
            if mention.start >= shift and mention.confidence >= LEAST_MENTION_CONFIDENCE
        ]
        if mentions:
            sentence = replace(sentence, mentions=mentions)
        yield sentence, list(_statements(sentence, extraction, shift))


def _statements(sentence: Sentence, extraction: Extraction, shift: int) -> Iterator[Statement]:
    for triple in extraction.triples:
        head, tail = _name(sentence, triple.head, shift), _name(sentence, triple.tail, shift)
        here = [m for m in (triple.head, triple.tail) if m.start >= shift]
        if head and tail and here and not _is_known_slip(triple, shift):
            at = min(m.start for m in here) - shift, max(m.end for m in here) - shift
            statement = Statement(head, triple.relation, tail, sentence, at, MODEL)
            unsure = not triple.published or triple.relation in NEEDS_A_CUE
            if not _misreads_sentence(statement):
                yield replace(statement, confidence=triple.confidence, doubt=UNSURE if unsure else "")


def _misreads_sentence(statement: Statement) -> bool:
    """Harms are no symptoms, a ban needs a word, a part is of the nearest whole, an added herb cures nothing."""
    sentence, head, tail = statement.sentence, statement.head, statement.tail
    if statement.relation == "HAS_SYMPTOM":
        return sentence.says("drug_event") or sentence.scope.section in NO_SYMPTOMS
    if statement.relation == "CONTRAINDICATED_IN":
        return not sentence.says("ruling_out") and sentence.scope.section != "contraindication"
    if statement.relation in ("IS_A", "CONTAINS") and sentence.holds(head) and sentence.holds(tail):
        (_, start), (end, _) = sorted((head.at, tail.at))
        return any(start <= name.at[0] < end and name.types[0] in ("DrugClass", "Formula") for name in sentence.names)
    is_herb = statement.relation in BENEFITS and head.fits(["Herb"])
    return is_herb and sentence.says("added_herb")


def _is_known_slip(triple: Triple, shift: int) -> bool:
    """Case reports have taught the model to read a text's topic as a drug's harm. And a false synonym merges two
    things, so the model's word counts neither for the topic nor against the lexicon."""
    if triple.relation == SYNONYM:
        known = all(default_lexicon().lookup(mention.name) for mention in (triple.head, triple.tail))
        return known or min(triple.head.start, triple.tail.start) < shift
    return triple.relation == "HAS_ADVERSE_EFFECT" and triple.tail.start < shift


def _name(sentence: Sentence, mention: Mention, shift: int) -> Name | None:
    """The sentence's own name at this place: with its modifiers, and for a drug in a combination, the regimen."""
    if mention.start < shift:
        topic = _topic(sentence)
        first = sentence.phrases[0] if sentence.phrases else None
        other_subject = first and topic and first.at[0] == 0 and first.names[0].types[0] == topic.types[0]
        if first and other_subject and is_subject(sentence, first) and not first.names[0].same_as(topic):
            return None
        return _typed(topic, mention.type) if topic else None
    at = mention.start - shift, mention.end - shift
    names = [name for phrase in sentence.phrases for name in phrase.names if overlap(name.at, at)]
    return _typed(names[0], mention.type) if len(names) == 1 else None


def _typed(name: Name, node_type: str) -> Name:
    kin = {node_type, name.types[0]} == {"Disease", "Symptom"}
    return replace(name, types=(node_type,) if node_type in name.types or kin else name.types[:1])
