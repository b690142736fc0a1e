"""Runs untrusted Cypher: a user's, an LLM's or another library's."""

from dataclasses import dataclass, field
from typing import Any

from kgqa.graph.snapshot import Snapshot
from kgqa.guard.translation import Translation, translate
from kgqa.guard.values import PlainValues, dictionaries, is_element
from kgqa.guard.visible import visible_graph
from kgqa.guard.workers import WORKERS, Limits

DEFAULT_LIMITS = Limits()


@dataclass
class Result:
    """Every value is plain JSON. A node, an edge or a path is a dictionary whose "element" says which it is."""

    columns: list[str]
    rows: list[list[Any]]
    truncated: bool
    notes: list[str] = field(default_factory=list)

    def elements(self, kind: str) -> list[dict[str, Any]]:
        """Each "node" or each "edge" in the rows, once."""
        return list({part["id"]: part for part in dictionaries(self.rows) if is_element(part, kind)}.values())

    def to_json(self) -> dict[str, Any]:
        return {"columns": self.columns, "rows": self.rows, "truncated": self.truncated, "notes": self.notes}


def run_guarded(snapshot: Snapshot, query: str, *, records: bool = True, limits: Limits = DEFAULT_LIMITS) -> Result:
    """Without `records`, the case records are out of reach. Raises `kgqa.guard.syntax.QueryError`."""
    translation = translate(snapshot, query, most_rows=limits.rows + 1)
    result = run_translated(snapshot, translation, records=records, limits=limits)
    denied = sorted(translation.relations & visible_graph(snapshot, records=records).negated_relations)
    if denied and translation.skips_denials:
        result.notes.append(f"negated {', '.join(denied)} facts are left out unless the query reads `negated`")
    return result


def run_translated(snapshot: Snapshot, translation: Translation, *, records: bool, limits: Limits) -> Result:
    graph = visible_graph(snapshot, records=records)
    rows, truncated = WORKERS.run(graph.path, translation.cypher, limits)
    return Result(translation.columns, PlainValues(snapshot, rows).of(rows), truncated)
