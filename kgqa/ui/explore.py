"""The Explore tab: search a concept, expand it, and read the evidence behind an edge."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

import gradio as gr
from markupsafe import Markup

from kgqa.answer.suggesting import EXAMPLE_TYPES, questions_about
from kgqa.answer.voice import Voice
from kgqa.facts import Concept, Fact
from kgqa.knowledge_base import KnowledgeBase
from kgqa.ui.access import Access
from kgqa.ui.rendering import notice, render, reported
from kgqa.ui.words import name_words
from kgqa.viewer import LONGEST_NAME, Viewer

MATCHES_SHOWN = 12
LISTED_PER_RELATION = 300
CHOOSE = """
element.addEventListener("click", (event) => {
  const chosen = event.target.closest("[data-concept]");
  if (chosen) trigger("select", { concept: chosen.dataset.concept });
});
"""


def tab(kb: KnowledgeBase, access: Access) -> None:
    viewer, say = Viewer(kb, access.records), access.say

    def matching(text: str) -> list[Concept]:
        if text.strip():
            return viewer.search(text, MATCHES_SHOWN)
        each = MATCHES_SHOWN // len(EXAMPLE_TYPES)
        usual = [concept for node_type in EXAMPLE_TYPES for concept in viewer.best_connected(each, node_type)]
        return usual or viewer.best_connected(MATCHES_SHOWN)

    @reported()
    def suggest(text: str) -> Markup:
        return matches_html(viewer, matching(text), access)

    @reported()
    def open_best(text: str) -> tuple[Markup, Markup]:
        found = matching(text)
        return matches_html(viewer, found, access), concept_html(viewer, found[0].id, access) if found else Markup()

    def enter(text: str, opened: bool) -> tuple[object, ...]:
        return gr.skip() if opened else (*open_best(text), bool(kb.snapshot().catalog.shapes))

    @reported()
    def open_chosen(event: gr.EventData) -> Markup:
        return concept_html(viewer, str(event.concept), access)

    with gr.Tab(say("Explore", "浏览"), id="explore") as page:
        box = gr.Textbox(
            label=say("Search a concept", "搜索概念"),
            placeholder=say("Search a disease, drug, symptom, formula…", "搜索疾病、药物、症状、方剂…"),
            show_label=False,
            container=False,
            max_length=LONGEST_NAME,
            max_lines=1,
        )
        matches = gr.HTML(js_on_load=CHOOSE, apply_default_css=False)
        concept = gr.HTML(js_on_load=None, apply_default_css=False)
        opened = gr.State(False)
    page.select(enter, [box, opened], [matches, concept, opened], show_progress="hidden")
    # Gradio's `input` misses text that arrives without a key press, as from a Chinese input method.
    box.change(suggest, box, matches, show_progress="hidden", trigger_mode="always_last")
    box.submit(open_best, box, [matches, concept], show_progress="hidden")
    matches.select(open_chosen, None, concept, show_progress="hidden", trigger_mode="always_last")


def matches_html(viewer: Viewer, concepts: Sequence[Concept], access: Access) -> Markup:
    if not concepts:
        return notice(access.say("No concept has such a name.", "没有找到这个名称的概念。"))
    return render("matches.html", access, concepts=concepts, schema=viewer.kb.snapshot().schema)


def concept_html(viewer: Viewer, identity: str, access: Access) -> Markup:
    concept, facts = viewer.concept(identity)
    # By relation, direction and polarity, then by the concept at the other end.
    groups: defaultdict[tuple[str, bool, bool], defaultdict[Concept, list[Fact]]] = defaultdict(
        lambda: defaultdict(list)
    )
    schema = viewer.kb.snapshot().schema
    for fact in facts:
        is_head = fact.head.id == identity
        outgoing = is_head or schema.relations[fact.relation].symmetric
        groups[fact.relation, outgoing, fact.negated][fact.tail if is_head else fact.head].append(fact)
    voice = Voice(access.language, schema)
    name = name_words(concept, voice)
    spellings = {other.casefold(): other for other in (concept.name, concept.en, concept.zh, *concept.aliases)}
    return render(
        "concept.html",
        access,
        concept=concept,
        name=name,
        aliases=[other for other in spellings.values() if other and other.casefold() != name.casefold()],
        groups=groups,
        name_of=partial(name_words, voice=voice),
        total=len(facts),
        limit=LISTED_PER_RELATION,
        questions=questions_about(viewer.kb.snapshot(), concept, access.language),
        schema=schema,
    )
