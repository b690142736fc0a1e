"""LangChain's Cypher chain and LlamaIndex's text-to-Cypher, with their own prompts, on our graph and our model.

Both get more than their defaults give: their queries go through the guard, which takes any of a concept's names and
Neo4j's dialect; LlamaIndex's is first taken out of its prose; and every row counts, not LangChain's first ten.
"""

import warnings
from collections.abc import Callable
from typing import Any, cast

from langchain_community.chains.graph_qa.cypher import GraphCypherQAChain, construct_schema
from langchain_community.graphs.graph_store import GraphStore
from langchain_core.language_models import LLM
from llama_index.core.graph_stores import SimplePropertyGraphStore
from llama_index.core.indices.property_graph import TextToCypherRetriever
from llama_index.core.llms import CompletionResponse, CustomLLM, LLMMetadata

from kgqa.graph.snapshot import Snapshot
from kgqa.guard.guarded import DEFAULT_LIMITS, run_guarded
from kgqa.guard.values import as_text, is_element
from kgqa.llm.model import Llm
from kgqa.llm.replies import query_in
from kgqa.llm.route import QUERY_TOKENS

Rows = list[dict[str, Any]]
System = Callable[[str], list[str]]  # a question → the names in its answer


def rows_of(snapshot: Snapshot, query: str) -> Rows:
    result = run_guarded(snapshot, query, records=False)
    return [dict(zip(result.columns, row, strict=True)) for row in result.rows]


def names_in(rows: Rows) -> list[str]:
    """Those of the column with the most different values: a query often returns its subject too."""
    columns = [{name for row in rows for name in names_of(row[column])} for column in (rows[0] if rows else ())]
    fullest: set[str] = max(reversed(columns), key=len, default=set())
    return sorted(fullest)


def names_of(value: Any) -> list[str]:
    if isinstance(value, list):
        return [name for member in value for name in names_of(member)]
    return [] if value is None else [value["name"] if is_element(value, "node") else as_text(value)]


def structured_schema(snapshot: Snapshot) -> dict[str, Any]:
    """In the form that both libraries' Neo4j stores read from a server."""
    shapes = [shape for shape in sorted(snapshot.catalog.shapes) if snapshot.schema.record_types.isdisjoint(shape)]
    labels = sorted({label for shape in shapes for label in (shape.head_type, shape.tail_type)})
    return {
        "node_props": {label: [{"property": "name", "type": "STRING"}] for label in labels},
        "relationships": [{"start": head, "type": relation, "end": tail} for head, relation, tail in shapes],
    }


def langchain(snapshot: Snapshot, llm: Llm) -> System:
    class Model(LLM):
        @property
        def _llm_type(self) -> str:
            return "kgqa"

        def _call(self, prompt: str, *_: Any, **__: Any) -> str:
            return llm.complete("", prompt, max_tokens=QUERY_TOKENS).text

    class Graph(GraphStore):
        get_structured_schema = structured_schema(snapshot)

        def query(self, query: str, *_: Any) -> Rows:
            # The chain leaves a fence's language in the query.
            return rows_of(snapshot, query_in(query))

    with warnings.catch_warnings(action="ignore"):
        chain = GraphCypherQAChain.from_llm(
            Model(),
            graph=Graph(),
            top_k=DEFAULT_LIMITS.rows,
            return_intermediate_steps=True,
            allow_dangerous_requests=True,  # It reaches the graph only through the guard.
        )

    def answer(question: str) -> list[str]:
        with warnings.catch_warnings(action="ignore"):
            return names_in(chain.invoke({"query": question})["intermediate_steps"][1]["context"])

    return answer


def llama_index(snapshot: Snapshot, llm: Llm) -> System:
    class Model(CustomLLM):
        @property
        def metadata(self) -> LLMMetadata:
            return LLMMetadata()

        def complete(self, prompt: str, *_: Any, **__: Any) -> CompletionResponse:
            return CompletionResponse(text=llm.complete("", prompt, max_tokens=QUERY_TOKENS).text)

        def stream_complete(self, prompt: str, *_: Any, **__: Any) -> Any:
            yield self.complete(prompt)

    with warnings.catch_warnings(action="ignore"):
        described = construct_schema(structured_schema(snapshot), [], [])
    found: Rows = []

    class Graph(SimplePropertyGraphStore):
        supports_structured_queries = True

        def get_schema_str(self, refresh: bool = False) -> str:
            return cast(str, described)

        def structured_query(self, query: str, *_: Any) -> Rows:
            found[:] = rows_of(snapshot, query)
            return found

    retriever = TextToCypherRetriever(Graph(), Model(), cypher_validator=query_in)

    def answer(question: str) -> list[str]:
        retriever.retrieve(question)
        return names_in(found)

    return answer
