"""The knowledge base as tools for an assistant that speaks the Model Context Protocol."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Annotated, Any

from anyio import to_thread
from mcp.server.fastmcp import FastMCP
from mcp.server.transport_security import TransportSecuritySettings
from mcp.types import ToolAnnotations
from pydantic import Field

from kgqa.integrations.cited import GUIDANCE, cited_answer
from kgqa.mine.request import Request
from kgqa.serve.lookups import Json, concept_facts, concept_json
from kgqa.ui.conversation import Asked
from kgqa.viewer import Viewer

ROWS_MINED = 30  # unless more are asked for: they all go into a model's context


def mcp_server(viewer: Viewer) -> FastMCP:
    server = FastMCP(
        "Clinical KGQA",
        instructions=GUIDANCE,
        log_level="WARNING",
        stateless_http=True,
        json_response=True,
        # The gate has checked Host and Origin, and it knows whether the server is public.
        transport_security=TransportSecuritySettings(enable_dns_rebinding_protection=False),
    )

    def tool(function: Callable[..., Json]) -> None:
        @wraps(function)
        async def off_the_event_loop(**arguments: Any) -> Json:
            return await to_thread.run_sync(partial(function, **arguments))

        server.add_tool(off_the_event_loop, annotations=ToolAnnotations(readOnlyHint=True, openWorldHint=False))

    @tool
    def ask(question: str, history: tuple[str, ...] = ()) -> Json:
        """Answer a clinical question in Chinese or English, with numbered source passages.

        For a follow-up, `history` holds the earlier questions, oldest first.
        """
        asked = Asked(question=question, history=list(history))
        return cited_answer(viewer.ask(asked.question, asked.history))

    @tool
    def search_concepts(text: str, limit: Annotated[int, Field(ge=1, le=200)] = 10) -> Json:
        """Find diseases, drugs, symptoms and other concepts by a part of a name or alias."""
        return {"concepts": [concept_json(concept) for concept in viewer.search(text, limit)]}

    @tool
    def get_concept(
        concept_id: str,
        relation: str | None = None,
        offset: Annotated[int, Field(ge=0)] = 0,
        limit: Annotated[int, Field(ge=1, le=200)] = 20,
    ) -> Json:
        """A page of a concept's facts with their evidence, optionally of one relation such as CONTRAINDICATED_IN."""
        return concept_facts(viewer, concept_id, relation, offset, limit)

    @tool
    def get_evidence(fact_id: str) -> Json:
        """A fact with its qualifiers and every passage that states it."""
        return viewer.fact(fact_id).to_json()

    @tool
    def run_cypher(query: str) -> Json:
        """Run read-only Cypher, such as MATCH (d:Drug)-[:TREATS]->(x:Disease {name: "gout"}) RETURN d.name."""
        return viewer.cypher(query).to_json()

    def mine_prescriptions(request: Request) -> Json:
        """Patterns in the TCM case records: frequent herbs, doses, pairs, rules and clusters, optionally of a cohort.

        They describe what was prescribed, not what works. `total` counts the rows before `limit`.
        """
        return viewer.mine(request.model_copy(update={"limit": request.limit or ROWS_MINED})).to_json()

    if viewer.records:
        tool(mine_prescriptions)
    return server
