"""GraphML, for Gephi, Cytoscape and networkx."""

import re
from collections.abc import Mapping
from pathlib import Path

import networkx

from kgqa.export.properties import Value, edge_properties, node_properties
from kgqa.graph.snapshot import Snapshot

NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def write_graphml(snapshot: Snapshot, path: Path) -> None:
    graph = networkx.MultiDiGraph()
    for concept in snapshot.catalog.all_concepts():
        graph.add_node(concept.id, type=concept.type, **attributes(node_properties(concept)))
    for fact in snapshot.all_facts():
        graph.add_edge(fact.head.id, fact.tail.id, fact.id, relation=fact.relation, **attributes(edge_properties(fact)))
    networkx.write_graphml(graph, path)


def attributes(properties: Mapping[str, Value]) -> dict[str, Value]:
    return {
        name: NOT_IN_XML.sub("\ufffd", value) if isinstance(value, str) else value
        for name, value in properties.items()
        if name != "id"
    }
