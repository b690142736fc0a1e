"""Runs a model's query and keeps only what facts stand behind. No value of the rows themselves is ever shown."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from kgqa.facts import Concept, Fact
from kgqa.graph.snapshot import Snapshot
from kgqa.guard.guarded import DEFAULT_LIMITS, run_translated
from kgqa.guard.syntax import RefusedError
from kgqa.guard.translation import Translation, translate
from kgqa.guard.values import is_element
from kgqa.guard.visible import visible_graph
from kgqa.llm.demands import Demands

Backed = dict[Concept, dict[str, Fact]]  # in the order of the rows; the facts by id


@dataclass
class Findings:
    query: str
    translation: Translation
    affirmed: Backed = field(default_factory=dict)
    denied: Backed = field(default_factory=dict)
    truncated: bool = False


def find(snapshot: Snapshot, query: str, demands: Demands, *, records: bool) -> Findings:
    """Raises a QueryError that tells the model what to change."""
    most_rows, concepts = DEFAULT_LIMITS.rows + 1, demands.concepts
    findings = Findings(query, translate(snapshot, query, most_rows=most_rows, traced=True))
    demands.check(findings.translation, snapshot.schema)
    rows, findings.truncated = backed_rows(snapshot, findings.translation, concepts, records)
    if rows and not any(named for named in rows):
        raise RefusedError("its rows name nothing that an edge of a MATCH leads to; return the names asked for")
    for concept, facts in (pair for row in rows for pair in row):
        if not any(fact.negated for fact in facts):
            findings.affirmed.setdefault(concept, {}).update({fact.id: fact for fact in facts})
    negated, relations = visible_graph(snapshot, records=records).negated_relations, findings.translation.relations
    if findings.translation.skips_denials and negated & (relations or negated):
        with_denials = translate(snapshot, query, most_rows=most_rows, traced=True, denials=True)
        rows, _ = backed_rows(snapshot, with_denials, concepts, records)
    for concept, facts in (pair for row in rows for pair in row):
        if denials := {fact.id: fact for fact in facts if fact.negated and concept in (fact.head, fact.tail)}:
            findings.denied.setdefault(concept, {}).update(denials)
    return findings


def backed_rows(
    snapshot: Snapshot, translation: Translation, subjects: Sequence[Concept], records: bool
) -> tuple[list[list[tuple[Concept, list[Fact]]]], bool]:
    result = run_translated(snapshot, translation, records=records, limits=DEFAULT_LIMITS)
    traces = [dict.fromkeys((row[-1] or "").split()) for row in result.rows]
    facts = {fact.id: fact for fact in snapshot.facts({identity for trace in traces for identity in trace})}
    asked_about = {concept.id for concept in subjects}
    rows = [
        answers_in(row[:-1], [facts[identity] for identity in trace if identity in facts], asked_about)
        for row, trace in zip(result.rows, traces, strict=True)
        # A count over nothing is a row too.
        if trace or any(row[:-1])
    ]
    return rows, result.truncated


def answers_in(cells: list[Any], facts: list[Fact], asked_about: set[str]) -> list[tuple[Concept, list[Fact]]]:
    """The concepts of the first cell that holds more than the question's own, each with its facts."""
    touching: dict[Concept, list[Fact]] = {}
    for fact in facts:
        for end in (fact.head, fact.tail):
            touching.setdefault(end, []).append(fact)
    known: dict[str, list[Concept]] = {}
    for concept in touching:
        for key in {concept.id, concept.name, concept.en, concept.zh} - {""}:
            known.setdefault(key, []).append(concept)
    columns = [list(dict.fromkeys(c for key in keys_in(cell) for c in known.get(key, ()))) for cell in cells]
    beyond = [[concept for concept in column if concept.id not in asked_about] for column in columns]
    found = next(filter(None, beyond + [column[-1:] for column in columns]), [])
    return [(concept, facts if len(found) == 1 else touching[concept]) for concept in found]


def keys_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif is_element(value, "node"):
        yield value["id"]
    elif is_element(value, "edge"):
        yield from keys_in([value["head"], value["tail"]])
    elif isinstance(value, dict | list):
        for member in value.values() if isinstance(value, dict) else value:
            yield from keys_in(member)
