"""The graph as LangChain's GraphDocuments. `builder.graph_documents` takes them in.

The one module that needs langchain-community.
"""

from collections.abc import Iterable

from langchain_community.graphs.graph_document import GraphDocument, Node, Relationship
from langchain_core.documents import Document

from kgqa.facts import Concept, Evidence, Fact

# In the type, not only in a property: most consumers drop properties, and would affirm what a source denies.
DENIED = "NOT_"


def to_graph_documents(facts: Iterable[Fact]) -> list[GraphDocument]:
    """One per source passage, with the facts that it states."""
    stated: dict[tuple[str, int, int], tuple[Evidence, list[Fact]]] = {}
    for fact in facts:
        for place in fact.evidence:
            stated.setdefault((place.source, place.start, place.end), (place, []))[1].append(fact)
    return [graph_document(place, found) for place, found in stated.values()]


def graph_document(place: Evidence, facts: list[Fact]) -> GraphDocument:
    nodes = {concept.id: node_of(concept) for fact in facts for concept in (fact.head, fact.tail)}
    relationships = [
        Relationship(
            source=nodes[fact.head.id],
            target=nodes[fact.tail.id],
            type=DENIED * fact.negated + fact.relation,
            properties={**fact.qualifiers, "negated": fact.negated, "confidence": fact.confidence},
        )
        for fact in facts
    ]
    metadata = {key: value for key, value in place.to_json().items() if key not in ("quote", "claim")}
    source = Document(place.quote, metadata=metadata)
    return GraphDocument(nodes=list(nodes.values()), relationships=relationships, source=source)


def node_of(concept: Concept) -> Node:
    return Node(id=concept.name, type=concept.type, properties={"aliases": list(concept.aliases)})
