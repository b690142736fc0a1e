"""RDF as N-Triples. Every fact is a reified statement; only an unconditional, affirmed one is also a plain triple."""

from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

from rdflib import RDF, RDFS, SKOS, Graph, Literal, Namespace, URIRef

from kgqa.facts import Concept, Fact
from kgqa.graph.snapshot import Snapshot

VOCABULARY = Namespace("urn:clinical-kgqa:vocabulary:")
CONCEPT, FACT = Namespace("urn:clinical-kgqa:concept:"), Namespace("urn:clinical-kgqa:fact:")
BATCH = 50_000
Statement = tuple[URIRef, URIRef, URIRef | Literal]


def write_rdf(snapshot: Snapshot, path: Path) -> None:
    statements = chain.from_iterable(
        chain(map(describe_concept, snapshot.catalog.all_concepts()), map(describe_fact, snapshot.all_facts()))
    )
    with path.open("wb") as file:
        while batch := list(islice(statements, BATCH)):
            graph = Graph("SimpleMemory")
            graph.addN((*statement, graph) for statement in batch)
            graph.serialize(file, format="nt", encoding="utf-8")


def describe_concept(concept: Concept) -> Iterator[Statement]:
    node = CONCEPT[concept.id]
    yield node, RDF.type, VOCABULARY[concept.type]
    yield node, RDFS.label, Literal(concept.name)
    for language, name in (("en", concept.en), ("zh", concept.zh)):
        if name:
            yield node, SKOS.prefLabel, Literal(name, lang=language)
    yield from ((node, SKOS.altLabel, Literal(alias)) for alias in concept.aliases)
    yield from ((node, SKOS.notation, Literal(code)) for code in concept.codes)


def describe_fact(fact: Fact) -> Iterator[Statement]:
    node, triple = FACT[fact.id], (CONCEPT[fact.head.id], VOCABULARY[fact.relation], CONCEPT[fact.tail.id])
    if not fact.negated and fact.qualifiers.items() <= {("kind", "description"), ("kind", "label")}:
        yield triple
    yield node, RDF.type, RDF.Statement
    yield from (
        (node, part, value) for part, value in zip((RDF.subject, RDF.predicate, RDF.object), triple, strict=True)
    )
    for name, value in {"negated": fact.negated, "confidence": fact.confidence, **fact.qualifiers}.items():
        yield node, VOCABULARY[name], Literal(value)
    for number, evidence in enumerate(fact.evidence, 1):
        place = FACT[f"{fact.id}:{number}"]
        yield node, VOCABULARY["evidence"], place
        for name, detail in evidence.to_json().items():
            if detail not in (None, ""):
                yield place, VOCABULARY[name], Literal(detail)
