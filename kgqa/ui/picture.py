"""Facts as a picture. `static/picture.js` draws what this describes."""

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from kgqa.answer.voice import Voice
from kgqa.facts import Fact
from kgqa.schema import Schema
from kgqa.ui.access import Access
from kgqa.ui.rendering import render
from kgqa.ui.words import backward_words, name_words, relation_words

# Each of these narrows a fact to some patients, so its line is dashed.
LIMITS = frozenset({"condition", "population", "stage", "biomarker", "line", "prior", "window", "range", "exception"})


def graph_of(facts: Sequence[Fact], schema: Schema, access: Access) -> dict[str, Any]:
    language, voice = access.language, Voice(access.language, schema)
    colours = {node_type: number for number, node_type in enumerate(schema.types)}
    concepts = {concept.id: concept for fact in facts for concept in (fact.head, fact.tail)}
    nodes = [
        {"id": c.id, "name": name_words(c, voice), "type": schema.wording(c.type, language), "colour": colours[c.type]}
        for c in concepts.values()
    ]
    return {"nodes": nodes, "edges": [edge_of(fact, voice, access) for fact in facts]}


def edge_of(fact: Fact, voice: Voice, access: Access) -> dict[str, Any]:
    denial = access.say("NOT: ", "否：") * fact.negated
    return {
        "id": fact.id,
        "head": fact.head.id,
        "tail": fact.tail.id,
        "label": denial + relation_words(fact, voice).strip("的："),
        "backwards": denial + backward_words(fact, voice).strip("的："),
        "negated": fact.negated,
        "conditional": access.say("under a condition", "有适用条件") if LIMITS & fact.qualifiers.keys() else "",
    }


def picture_html(
    facts: Sequence[Fact], schema: Schema, access: Access, *, roots: Sequence[str] = (), limit: int = 60
) -> Markup:
    """The first `limit` facts, as a tree that grows from the concepts `roots`. Says so where some are left out."""
    distinct = list({fact.id: fact for fact in facts}.values())
    graph = graph_of(distinct[:limit], schema, access) | {"roots": list(roots)}
    return render("picture.html", access, graph=graph, total=len(distinct))
