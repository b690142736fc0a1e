"""Whether a triple is right by a text's labels. Calibration and the benchmarks judge alike."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from builder.extract.extractor import Triple
from builder.extract.span.proposals import label_key
from builder.train.examples import LabelledText
from builder.train.recipe import Corpus
from kgqa.schema import Schema

NameTriple = tuple[str, str, str]


@dataclass(frozen=True)
class Key:
    """A text's right answers, in the schema's words."""

    text: str
    triples: Mapping[NameTriple, tuple[str | None, str | None]]  # with the types of head and tail
    relations: frozenset[str]  # those that are scored
    symmetric: Collection[str]
    excused: Collection[frozenset[str]]  # pairs that are related, but by a label that is not scored

    def form(self, head: str, relation: str, tail: str) -> NameTriple | None:
        """The triple as `triples` would hold it, or None if it counts neither way."""
        head, tail = label_key(head), label_key(tail)
        if relation not in self.relations or frozenset((head, tail)) in self.excused:
            return None
        return _ordered(head, relation, tail, self.symmetric)

    def judged(self, triples: Iterable[Triple]) -> dict[NameTriple, Triple]:
        """The triples that count, each once, at its highest confidence."""
        rising = sorted(triples, key=lambda triple: triple.confidence)
        forms = ((self.form(triple.head.name, triple.relation, triple.tail.name), triple) for triple in rising)
        return {form: triple for form, triple in forms if form}


def _ordered(head: str, relation: str, tail: str, symmetric: Collection[str]) -> NameTriple:
    return (tail, relation, head) if relation in symmetric and tail < head else (head, relation, tail)


def answer_keys(examples: Iterable[LabelledText], corpus: Corpus, schema: Schema) -> list[Key]:
    relations = frozenset(corpus.scored or corpus.complete_relations or schema.relations)
    symmetric = frozenset(name for name, relation in schema.relations.items() if relation.symmetric)
    keys = []
    for example in examples:
        triples, scored, unscored = {}, set(), set()
        for triple in example.triples:
            meaning = corpus.meaning(triple.relation)
            ends = [
                (label_key(triple.head), next(iter(corpus.types_of(triple.head_type)), None)),
                (label_key(triple.tail), next(iter(meaning.tail or corpus.types_of(triple.tail_type)), None)),
            ]
            (head, head_type), (tail, tail_type) = reversed(ends) if meaning.reversed else ends
            if meaning.relation and meaning.relation in relations:
                triples[_ordered(head, meaning.relation, tail, symmetric)] = head_type, tail_type
                scored.add(frozenset((head, tail)))
            else:
                unscored.add(frozenset((head, tail)))
        keys.append(Key(example.text, triples, relations, symmetric, unscored - scored))
    return keys
