"""Facts as a picture. `static/picture.js` draws what this describes."""

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from kgqa.facts import Fact
from kgqa.schema import Schema
from kgqa.ui.access import Access
from kgqa.ui.rendering import render


def graph_of(facts: Sequence[Fact], schema: Schema, access: Access) -> dict[str, Any]:
    language = access.language
    colours = {node_type: number for number, node_type in enumerate(schema.types)}
    concepts = {concept.id: concept for fact in facts for concept in (fact.head, fact.tail)}
    nodes = [
        {"id": c.id, "name": c.name_in(language), "type": schema.wording(c.type, language), "colour": colours[c.type]}
        for c in concepts.values()
    ]
    edges = [
        {
            "id": fact.id,
            "head": fact.head.id,
            "tail": fact.tail.id,
            "label": access.say("NOT: ", "否：") * fact.negated + schema.wording(fact.relation, language),
            "negated": fact.negated,
            "symmetric": schema.relations[fact.relation].symmetric,
            "conditional": access.say("under a condition", "有适用条件") if "condition" in fact.qualifiers else "",
        }
        for fact in facts
    ]
    return {"nodes": nodes, "edges": edges}


def picture_html(
    facts: Sequence[Fact], schema: Schema, access: Access, *, roots: Sequence[str] = (), limit: int = 60
) -> Markup:
    """The first `limit` facts, as a tree that grows from the concepts `roots`. Says so where some are left out."""
    distinct = list({fact.id: fact for fact in facts}.values())
    graph = graph_of(distinct[:limit], schema, access) | {"roots": list(roots)}
    return render("picture.html", access, graph=graph, total=len(distinct))
