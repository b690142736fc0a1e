"""The properties that nodes and edges have in every property-graph format."""

import orjson

from kgqa.facts import Concept, Fact

Value = str | bool | float


def node_properties(concept: Concept) -> dict[str, str]:
    lists = {"aliases": orjson.dumps(concept.aliases).decode(), "codes": orjson.dumps(concept.codes).decode()}
    return {"id": concept.id, "name": concept.name, "en": concept.en, "zh": concept.zh, **lists}


def edge_properties(fact: Fact) -> dict[str, Value]:
    return {
        "id": fact.id,
        "negated": fact.negated,
        "confidence": round(fact.confidence, 3),
        "qualifiers": orjson.dumps(fact.qualifiers).decode(),
        "evidence": orjson.dumps([evidence.to_json() for evidence in fact.evidence]).decode(),
    }


NODE_COLUMNS = {
    "id": "string",
    "name": "string",
    "en": "string",
    "zh": "string",
    "aliases": "string",
    "codes": "string",
}
EDGE_COLUMNS = {
    "id": "string",
    "negated": "boolean",
    "confidence": "double",
    "qualifiers": "string",
    "evidence": "string",
}
