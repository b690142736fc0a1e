"""The Cypher tab: read-only queries through the guard. Returned edges and paths are drawn."""

import gradio as gr
from markupsafe import Markup

from kgqa.errors import KgqaError
from kgqa.guard.values import as_text
from kgqa.knowledge_base import KnowledgeBase
from kgqa.ui.access import Access
from kgqa.ui.picture import picture_html
from kgqa.ui.rendering import notice, render, reported, table_html
from kgqa.viewer import Viewer


def tab(kb: KnowledgeBase, access: Access) -> None:
    viewer, say = Viewer(kb, access.records), access.say

    @reported()
    def enter() -> tuple[str, Markup]:
        return first_query(viewer, access), shapes_html(viewer, access)

    def run_cypher(query: str) -> Markup:
        try:
            return result_html(viewer, query, access)
        except KgqaError as error:
            return notice(str(error), warning=True)

    with gr.Tab("Cypher", id="cypher") as page:
        box = gr.Textbox(
            label=say("Read-only Cypher", "只读 Cypher 查询"),
            info=say("Shift+Enter runs it.", "按 Shift+Enter 运行。"),
            lines=3,
            elem_id="kg-query",
        )
        button = gr.Button(say("Run", "运行"), variant="primary", elem_classes="kg-narrow")
        result = gr.HTML(js_on_load=None, apply_default_css=False)
        shapes = gr.HTML(js_on_load=None, apply_default_css=False)
        example = gr.Textbox(visible=False)
    entered = page.select(enter, None, [example, shapes], show_progress="hidden")
    entered.then(None, [box, example], box, js="(typed, example) => typed || example")
    gr.on([box.submit, button.click], run_cypher, box, result, show_progress="minimal")


def first_query(viewer: Viewer, access: Access) -> str:
    for concept in viewer.best_connected(1):
        name = concept.name_in(access.language).replace("\\", "\\\\").replace('"', '\\"')
        return f'MATCH k=(s:{concept.type} {{name: "{name}"}})-[p]->(o)\nRETURN k LIMIT 25'
    return ""


def shapes_html(viewer: Viewer, access: Access) -> Markup:
    snapshot = viewer.kb.snapshot()
    shapes = [
        f"(:{head})-[:{relation}]->(:{tail})"
        for head, relation, tail in sorted(snapshot.catalog.shapes)
        if viewer.records or snapshot.schema.record_types.isdisjoint((head, tail))
    ]
    return render("shapes.html", access, shapes=shapes)


def result_html(viewer: Viewer, query: str, access: Access) -> Markup:
    result = viewer.cypher(query)
    facts = viewer.facts(edge["id"] for edge in result.elements("edge"))
    return render(
        "result.html",
        access,
        result=result,
        table=table_html(result.columns, ([as_text(cell) for cell in row] for row in result.rows)),
        picture=picture_html(facts, viewer.kb.snapshot().schema, access, limit=150) if facts else "",
    )
