"""The shape of a graph in figures, and a sample of its merges to audit."""

import random
from collections import Counter
from collections.abc import Mapping
from typing import Any

import networkx
from rich.console import Console
from rich.table import Table

from kgqa.knowledge_base import KnowledgeBase
from kgqa.ledger.reviewed import reviewed_claims
from kgqa.names import name_key

AUDITED_MERGES = 20


def quality_of(kb: KnowledgeBase, seed: int = 0) -> dict[str, Any]:
    snapshot = kb.snapshot()
    concepts = list(snapshot.catalog.all_concepts())
    graph = networkx.Graph()
    graph.add_nodes_from(concept.id for concept in concepts)
    relations: Counter[str] = Counter()
    sources: Counter[str] = Counter()
    for fact in snapshot.all_facts():
        relations[fact.relation] += 1
        sources.update({evidence.source for evidence in fact.evidence})
        if not fact.negated:
            graph.add_edge(fact.head.id, fact.tail.id)
    components = sorted(map(len, networkx.connected_components(graph)), reverse=True)
    queued = reviewed_claims(kb.ledger, "review")
    queued_keys = {name_key(name) for claim in queued for name in (claim.head, claim.tail)}
    merged = [concept for concept in concepts if concept.reasons]
    return {
        "totals": {
            "facts": relations.total(),
            "concepts": len(concepts),
            "isolated concepts (only denied or rejected facts)": networkx.number_of_isolates(graph),
            "components": len(components),
            "concepts in the largest component": components[0] if components else 0,
            "concepts with merged names": len(merged),
            "claims awaiting review": len(queued),
            "names only in those claims": len(queued_keys - {name.key for name in snapshot.catalog.named(queued_keys)}),
        },
        "concepts by type": dict(Counter(concept.type for concept in concepts).most_common()),
        "facts by relation": dict(relations.most_common()),
        "facts by source": dict(sources.most_common()),
        "merges to audit": [
            {"name": concept.name, "type": concept.type, "aliases": concept.aliases, "reasons": concept.reasons}
            for concept in random.Random(seed).sample(merged, min(AUDITED_MERGES, len(merged)))
        ],
    }


def show_quality(reports: Mapping[str, dict[str, Any]]) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    for section in ("totals", "concepts by type", "facts by relation", "facts by source"):
        table = Table(section, *reports)
        for name in dict.fromkeys(name for report in reports.values() for name in report[section]):
            table.add_row(name, *(f"{report[section].get(name, 0):,}" for report in reports.values()))
        console.print(table)
    for db, report in reports.items():
        table = Table("merge to audit", "also called", "why", title=db)
        for merge in report["merges to audit"]:
            table.add_row(
                f"{merge['name']} ({merge['type']})", ", ".join(merge["aliases"]), "; ".join(merge["reasons"])
            )
        console.print(table)
