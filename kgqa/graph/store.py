"""What the graph stores share."""

from collections.abc import Mapping
from typing import Any, Protocol

from kgqa.errors import KgqaError

NODE_PROPERTIES = {"id": "STRING", "name": "STRING", "en": "STRING", "zh": "STRING"}
# `id` is the fact's. `support` counts its passages. `qualifiers` is all of them, as JSON.
EDGE_PROPERTIES = {
    "id": "STRING",
    "negated": "BOOLEAN",
    "confidence": "DOUBLE",
    "support": "INT64",
    "kind": "STRING",
    "grade": "STRING",
    "condition": "STRING",
    "qualifiers": "STRING",
}
QUERY_SECONDS = 10


class SnapshotReplacedError(KgqaError):
    """A newer snapshot took this one's place during the query. Ask again."""


class GraphStore(Protocol):
    """Runs the templates' Cypher. Untrusted Cypher goes through `kgqa.guard`."""

    def label(self, node_type: str) -> str:
        """The label to write for a type. Every MATCH needs one: it keeps the query inside this snapshot."""

    def run(self, cypher: str, parameters: Mapping[str, Any]) -> list[list[Any]]: ...
