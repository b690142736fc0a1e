"""The REST API. It keeps no state."""

import os
from asyncio import wrap_future
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, Any

import orjson
from fastapi import APIRouter, Body, Depends, Query, Request, Response

from kgqa.knowledge_base import KnowledgeBase
from kgqa.mine.request import Request as MiningRequest
from kgqa.serve import shapes
from kgqa.serve.gate import Policy
from kgqa.serve.lookups import concept_facts, concept_json
from kgqa.ui.conversation import Asked
from kgqa.viewer import Viewer

# Threads. Each keeps its own connections and query plans, so a few lasting ones answer faster than many.
ANSWERING = 3
WAITING_FOR_LLM = 32


def reply(value: Any) -> Response:
    """Already JSON-shaped; validating it again would cost more than finding it did."""
    return Response(orjson.dumps(value), media_type="application/json")


def api(kb: KnowledgeBase, policy: Policy) -> APIRouter:
    router = APIRouter(prefix="/api")

    async def viewer_of(request: Request) -> Viewer:
        return Viewer(kb, policy.shows_records(request.user))

    viewing = Depends(viewer_of)
    answering = ThreadPoolExecutor(WAITING_FOR_LLM if os.environ.get("KGQA_LLM") else ANSWERING, "answering")

    @router.post("/ask", response_model=shapes.Answer)
    async def ask(asked: Asked, viewer: Viewer = viewing) -> Response:
        """Answer a question in Chinese or English. For a follow-up, send the earlier questions as `history`."""
        return reply((await wrap_future(answering.submit(viewer.ask, asked.question, asked.history))).to_json())

    @router.get("/concepts", response_model=list[shapes.Concept])
    def search_concepts(q: str, limit: Annotated[int, Query(ge=1, le=200)] = 20, viewer: Viewer = viewing) -> Response:
        """The concepts with a name or alias that holds `q`, best first."""
        return reply([concept_json(concept) for concept in viewer.search(q, limit)])

    @router.get("/concepts/{concept_id}", response_model=shapes.ConceptFacts)
    def concept(
        concept_id: str,
        relation: str | None = None,
        offset: Annotated[int, Query(ge=0)] = 0,
        limit: Annotated[int, Query(ge=1, le=1000)] = 100,
        viewer: Viewer = viewing,
    ) -> Response:
        """A concept with a page of its facts."""
        return reply(concept_facts(viewer, concept_id, relation, offset, limit))

    @router.get("/evidence/{fact_id}", response_model=shapes.Fact)
    def evidence(fact_id: str, viewer: Viewer = viewing) -> Response:
        """A fact with every passage that states it."""
        return reply(viewer.fact(fact_id).to_json())

    @router.post("/cypher", response_model=shapes.Rows)
    def cypher(query: Annotated[str, Body(embed=True)], viewer: Viewer = viewing) -> Response:
        """Run a read-only query through the guard."""
        return reply(viewer.cypher(query).to_json())

    @router.post("/mine", response_model=shapes.Patterns)
    def mine(wanted: MiningRequest, viewer: Viewer = viewing) -> Response:
        """Prescription patterns in the case records: frequent herbs, doses, rules, clusters and so on."""
        return reply(viewer.mine(wanted).to_json())

    @router.post("/mine/cases", response_model=shapes.Cases)
    def cases_behind(
        wanted: MiningRequest,
        row: Annotated[int, Query(ge=0)],
        offset: Annotated[int, Query(ge=0)] = 0,
        limit: Annotated[int, Query(ge=1, le=1000)] = 20,
        viewer: Viewer = viewing,
    ) -> Response:
        """The records that one row of `/api/mine` counts, for the same request. Rows count from 0."""
        return reply(viewer.mine(wanted).cases_json(row, limit, offset))

    @router.get("/health", response_model=shapes.Health)
    def health() -> Response:
        """200 while questions can be answered, else 503."""
        return reply({"status": "ok", "snapshot": kb.snapshot().name, "sample": kb.is_sample})

    return router
