"""From a labelled text to what the network is taught about it."""

import re
from dataclasses import dataclass, field

from tokenizers import Tokenizer

from builder.extract.span.network import MAX_NAME_UNITS
from builder.extract.span.proposals import label_key
from builder.extract.span.units import Passage, Span
from builder.extract.span.windows import windows
from builder.train.examples import LabelledText
from builder.train.judging import NameTriple
from builder.train.recipe import Corpus
from kgqa.schema import Schema


@dataclass(slots=True)
class Labels:
    """One text's labels in the schema's words. Names are keyed by `label_key`."""

    types: dict[str, tuple[str, ...]] = field(default_factory=dict)  # empty: a name of unknown type
    triples: set[NameTriple] = field(default_factory=set)
    undecided: set[NameTriple] = field(default_factory=set)


@dataclass(frozen=True, slots=True)
class Lesson:
    passage: Passage
    corpus: Corpus
    labels: Labels
    names: list[Span]  # (first unit, last unit) of each labelled name's occurrences


def translate(example: LabelledText, corpus: Corpus, schema: Schema) -> Labels:
    labels = Labels()

    def note(name: str, types: tuple[str, ...]) -> None:
        known = labels.types.get(label_key(name), ())
        labels.types[label_key(name)] = tuple(dict.fromkeys(known + types))

    for entity in example.entities:
        if types := corpus.types_of(entity.type):
            note(entity.text, types)
    for triple in example.triples:
        meaning = corpus.meaning(triple.relation)
        head, tail = label_key(triple.head), label_key(triple.tail)
        for name, types in (
            (head, corpus.types_of(triple.head_type)),
            (tail, meaning.tail or corpus.types_of(triple.tail_type)),
        ):
            if types or meaning.relation:
                note(name, types)
        for relation in meaning.undecided:
            labels.undecided |= {(head, relation, tail), (tail, relation, head)}
        if meaning.relation:
            head, tail = (tail, head) if meaning.reversed else (head, tail)
            labels.triples.add((head, meaning.relation, tail))
            if schema.relations[meaning.relation].symmetric:
                labels.triples.add((tail, meaning.relation, head))
    # Where a label gives no type, the schema says which the name may have.
    for head, relation, tail in sorted(labels.triples):
        for name, allowed in ((head, schema.head_types), (tail, schema.tail_types)):
            labels.types[name] = labels.types[name] or allowed[relation]
    return labels


def lessons(example: LabelledText, corpus: Corpus, tokenizer: Tokenizer, schema: Schema) -> list[Lesson]:
    labels = translate(example, corpus, schema)
    if not example.labels_complete and corpus.labelled_share == 1:
        corpus = corpus.model_copy(update={"complete_types": (), "complete_relations": ()})
    parts = windows(example.text, tokenizer, corpus.window)
    return [Lesson(window.passage, corpus, labels, _locate(labels, window.passage)) for window in parts]


def _locate(labels: Labels, passage: Passage) -> list[Span]:
    """Labels have no offsets. An occurrence inside a longer name counts only if the name has no other."""
    found: list[Span] = []
    for name in sorted(filter(None, labels.types), key=len, reverse=True):
        spans = (passage.span(*match.span()) for match in re.finditer(re.escape(name), passage.text, re.IGNORECASE))
        places = [span for span in spans if span and span[1] - span[0] < MAX_NAME_UNITS]
        free = [place for place in places if not any(first <= place[0] and place[1] <= last for first, last in found)]
        found += free or places
    return found
