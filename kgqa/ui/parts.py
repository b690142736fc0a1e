"""What the page's scripts fetch: replies, evidence, page pictures, neighbours and transcripts."""

import io
import os
from collections import defaultdict
from itertools import chain, zip_longest
from typing import Annotated, Any, get_args

import orjson
from fastapi import APIRouter, Body, Query, Request, Response
from fastapi.responses import HTMLResponse, StreamingResponse
from pydantic import BaseModel, Field

from kgqa.answer.suggesting import example_questions
from kgqa.facts import Evidence, Fact
from kgqa.llm.wording import worded
from kgqa.schema import Language
from kgqa.ui.access import Access
from kgqa.ui.conversation import Asked
from kgqa.ui.evidence import evidence_html
from kgqa.ui.picture import graph_of
from kgqa.ui.rendering import render
from kgqa.ui.reply import reply_html
from kgqa.ui.voice import LISTENER
from kgqa.viewer import NotFoundError, Viewer

EXAMPLES = 6
NEIGHBOURS_AT_ONCE = 14
SOURCES_LISTED = 100
NAMES_EXPECTED = 24  # in speech


class Flag(BaseModel):
    facts: list[str] = Field(min_length=1, max_length=200)
    source: str | None = None  # with `start`, narrows the flag to one passage
    start: int | None = None
    note: str = Field(max_length=2000)


def parts(viewer: Viewer, access: Access) -> APIRouter:
    router = APIRouter(prefix="/parts")

    @router.get("/welcome")
    def welcome() -> Response:
        snapshot = viewer.kb.snapshot()
        sources = [source for source in viewer.sources() if source.kind != "terms"]
        held = {"facts": bool(snapshot.catalog.shapes), "sources": sources, "limit": SOURCES_LISTED}
        examples = example_questions(snapshot, access.language, EXAMPLES)
        if any(source.kind == "cases" for source in sources):
            mining = access.say("Which herbs are prescribed most often?", "医案中最常用的药对有哪些？")
            examples = [*examples[: EXAMPLES - 1], mining]
        return HTMLResponse(render("welcome.html", access, examples=examples, **held))

    @router.post("/ask")
    def ask(asked: Asked) -> Response:
        """JSON Lines: the whole reply, then each sentence that an LLM words for it."""
        answer = viewer.ask(asked.question, asked.history)
        sentences = ({"sentence": sentence} for sentence in worded(answer, viewer.kb.snapshot().schema))
        updates = chain([{"html": str(reply_html(viewer, answer, access))}], sentences)
        return StreamingResponse((orjson.dumps(update) + b"\n" for update in updates), media_type="application/jsonl")

    @router.get("/evidence")
    def evidence(
        fact: Annotated[list[str], Query(max_length=200)], source: str | None = None, start: int | None = None
    ) -> Response:
        facts = viewer.facts(fact)
        places = {(place.source, place.start): place for place in passages_of(facts, source, start)}
        return HTMLResponse(evidence_html(viewer, facts, list(places.values()), access))

    @router.get("/page")
    def page(source: str, number: int, start: int, end: int) -> Response:
        from kgqa.pages import page_picture, passage_boxes

        found = viewer.source(source)
        if found.original is None:
            raise NotFoundError("this source has no pages")
        picture = io.BytesIO()
        boxes = passage_boxes(viewer.document(found), start, end, number)
        password = os.environ.get("KGQA_PDF_PASSWORD")
        page_picture(found.original, number, boxes, password).save(picture, "JPEG", quality=85)
        return Response(picture.getvalue(), media_type="image/jpeg")

    @router.get("/neighbours/{concept}")
    def neighbours(concept: str, skip: Annotated[int, Query(ge=0)] = 0) -> dict[str, Any]:
        facts = varied(viewer.concept(concept)[1])
        end = skip + NEIGHBOURS_AT_ONCE
        return graph_of(facts[skip:end], viewer.kb.snapshot().schema, access) | {"left": max(len(facts) - end, 0)}

    @router.post("/transcribe")
    def speech(samples: Annotated[bytes, Body(media_type="application/octet-stream")]) -> dict[str, str]:
        drugs = viewer.best_connected(NAMES_EXPECTED, "Drug")
        names = {language: [drug.name_in(language) for drug in drugs] for language in get_args(Language)}
        return {"text": LISTENER.transcribe(samples, names)}

    if access.writable:

        @router.post("/flag", status_code=204)
        def flag(flag: Flag, request: Request) -> None:
            places = passages_of(viewer.facts(flag.facts), flag.source, flag.start)
            claims = dict.fromkeys(place.claim for place in places if place.claim)
            viewer.kb.ledger.decide(request.user, [("flag", claim, {"note": flag.note}) for claim in claims])

    return router


def passages_of(facts: list[Fact], source: str | None, start: int | None) -> list[Evidence]:
    """The facts' evidence: all of it, or that at one place."""
    places = [e for fact in facts for e in fact.evidence if source is None or (e.source, e.start) == (source, start)]
    if not places:
        raise NotFoundError("this passage is no longer in the graph; ask again")
    return places


def varied(facts: list[Fact]) -> list[Fact]:
    """The relations take turns, best supported first, so that the first few facts show every side of a concept.
    Single cases come last."""
    groups: defaultdict[str, list[Fact]] = defaultdict(list)
    for fact in sorted(facts, key=lambda fact: -len(fact.evidence)):
        groups[fact.relation].append(fact)
    in_turns = filter(None, chain.from_iterable(zip_longest(*groups.values())))
    return sorted(in_turns, key=lambda fact: fact.qualifiers.get("kind") == "case")
