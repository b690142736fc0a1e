"""The graph file that a query may see. What must stay hidden is deleted from a copy, so no query can reach it."""

import shutil
import threading
from pathlib import Path
from tempfile import TemporaryDirectory
from weakref import WeakKeyDictionary

from kgqa.errors import KgqaError
from kgqa.graph.catalog import IN_LIST, as_list
from kgqa.graph.snapshot import Snapshot


class VisibleGraph:
    """Its file lasts as long as it does."""

    def __init__(self, snapshot: Snapshot, hidden_types: frozenset[str], rejected_claims: frozenset[str]) -> None:
        self.path = snapshot.graph_path
        self.rejected_claims = rejected_claims
        negated = snapshot.catalog.select("SELECT DISTINCT relation FROM facts WHERE negated")
        self.negated_relations = frozenset(relation for (relation,) in negated)
        hidden_facts = facts_resting_on(snapshot, rejected_claims)
        if not hidden_types and not hidden_facts:
            return
        self._folder = TemporaryDirectory(prefix="kgqa-", ignore_cleanup_errors=True)
        try:
            self.path = Path(shutil.copyfile(self.path, Path(self._folder.name) / self.path.name))
            delete(self.path, hidden_types, hidden_facts)
        except (OSError, RuntimeError) as error:
            raise KgqaError(f"cannot prepare the graph for queries in {self._folder.name}: {error}") from error


PREPARED: WeakKeyDictionary[Snapshot, dict[frozenset[str], VisibleGraph]] = WeakKeyDictionary()
PREPARING = threading.Lock()


def visible_graph(snapshot: Snapshot, *, records: bool) -> VisibleGraph:
    present = {node_type for shape in snapshot.catalog.shapes for node_type in (shape.head_type, shape.tail_type)}
    hidden_types = frozenset() if records else snapshot.schema.record_types & present
    rejected = snapshot.ledger.verdicts().rejected
    with PREPARING:
        graphs = PREPARED.setdefault(snapshot, {})
        if hidden_types not in graphs or graphs[hidden_types].rejected_claims != rejected:
            graphs[hidden_types] = VisibleGraph(snapshot, hidden_types, rejected)
        return graphs[hidden_types]


def facts_resting_on(snapshot: Snapshot, claims: frozenset[str]) -> list[str]:
    """The facts that were rejected after the snapshot was published."""
    if not claims:
        return []
    citing = f"SELECT facts.id FROM facts, json_tree(evidence) WHERE json_tree.type = 'text' AND atom {IN_LIST}"
    doubtful = {fact for (fact,) in snapshot.catalog.select(citing, as_list(claims))}
    return sorted(doubtful - {fact.id for fact in snapshot.facts(doubtful)})


def delete(path: Path, node_types: frozenset[str], facts: list[str]) -> None:
    import ladybug

    from kgqa.graph.embedded import open_database

    with open_database(path, read_only=False) as database, ladybug.Connection(database, num_threads=1) as graph:
        for node_type in node_types:
            graph.execute(f"MATCH (n:`{node_type}`) DETACH DELETE n")
        if facts:
            graph.execute("MATCH ()-[r]->() WHERE r.id IN $facts DELETE r", {"facts": facts})
        # What only a case record mentioned, such as a patient's history, is as private as the record.
        graph.execute("MATCH (n) WHERE NOT EXISTS { MATCH (n)-[]->() } AND NOT EXISTS { MATCH (n)<-[]-() } DELETE n")
