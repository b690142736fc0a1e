"""The JSON that the REST API and the MCP tools share."""

from typing import Any

from kgqa.errors import UsageError
from kgqa.facts import Concept
from kgqa.viewer import Viewer

Json = dict[str, Any]


def concept_json(concept: Concept) -> Json:
    names = {"name": concept.name, "en": concept.en, "zh": concept.zh, "aliases": list(concept.aliases)}
    return {"id": concept.id, "type": concept.type, **names, "codes": list(concept.codes)}


def concept_facts(viewer: Viewer, identity: str, relation: str | None, offset: int, limit: int) -> Json:
    concept, facts = viewer.concept(identity)
    if relation is not None:
        relations = viewer.kb.snapshot().schema.edges
        if relation not in relations:
            raise UsageError(f"there is no such relation; choose among {', '.join(relations)}")
        facts = [fact for fact in facts if fact.relation == relation]
    page = [fact.to_json() for fact in facts[offset : offset + limit]]
    return concept_json(concept) | {"total": len(facts), "facts": page}
