"""The Terms tab."""

from collections.abc import Callable
from functools import partial
from typing import Any

import gradio as gr

from builder.align.terms.desk import Row, TermDesk
from builder.align.terms.display import MATCHES, passages_html, row_html, summary
from builder.align.terms.terminology import identity_of
from builder.pipeline import republish
from builder.review.deciding import Reviewer
from builder.ui.background import run_apart
from kgqa.console import no_progress
from kgqa.errors import UsageError
from kgqa.knowledge_base import KnowledgeBase
from kgqa.ui.access import Access
from kgqa.ui.rendering import notice, reported

Data = dict[Any, Any]  # each input component's value
ROWS_LISTED = 200


def tab(kb: KnowledgeBase, access: Access) -> None:
    with gr.Tab(access.say("Terms", "术语"), id="terms") as page:
        screen = Screen(kb, access)
    screen.connect(page)


class Screen:
    def __init__(self, kb: KnowledgeBase, access: Access) -> None:
        self.kb, self.access, say = kb, access, access.say
        self._desk: TermDesk | None = None
        self._listed: dict[tuple[str, str], list[Row]] = {}
        self.made = gr.State([])  # the ids of each step's decisions
        with gr.Column(visible=False) as self.picker:
            with gr.Row():
                self.match = gr.Radio(list(MATCHES), label=say("Matches", "匹配"), elem_id="kg-matches")
                self.search = gr.Textbox(
                    label=say("Concept", "概念"), placeholder=say("a name, then Enter", "输入名称后回车"), max_lines=1
                )
            self.chosen = gr.Dropdown([], label=say("Concept and term", "概念与术语"), elem_id="kg-term-rows")
        self.card = gr.HTML(js_on_load=None, apply_default_css=False, elem_id="kg-term")
        with gr.Row(visible=False) as self.form:
            with gr.Column():
                self.code = gr.Textbox(label=say("Term: its code or name", "术语（编码或名称）"), max_lines=1)
                with gr.Row():
                    self.link = gr.Button(say("Map to this term", "关联到该术语"), variant="primary")
                    self.unlink = gr.Button(say("Not this term", "不是该术语"))
            with gr.Column():
                self.parent = gr.Textbox(label=say("Parent: a concept or a term", "上位概念或术语"), max_lines=1)
                self.inherit = gr.Checkbox(label=say("It inherits the parent's relations", "继承上位概念的关系"))
                self.move = gr.Button(say("Put it under this parent", "归入该上位概念"))
        self.undo = gr.Button(say("Undo", "撤销"), elem_classes="kg-narrow", visible=False)
        self.passages = gr.HTML(js_on_load=None, apply_default_css=False)
        self.actions: dict[gr.Button, Callable[[str, Data], None]] = {
            self.link: partial(self._map, True),
            self.unlink: partial(self._map, False),
            self.move: self._reparent,
            self.undo: self._undo,
        }

    def connect(self, page: gr.Tab) -> None:
        inputs = {self.match, self.search, self.chosen, self.code, self.parent, self.inherit, self.made}
        view = [
            self.picker,
            self.match,
            self.form,
            self.undo,
            self.chosen,
            self.card,
            self.code,
            self.parent,
            self.passages,
        ]
        in_turn = {"show_progress_on": self.card, "concurrency_id": "terms", "concurrency_limit": 1}
        for trigger in (page.select, self.match.input, self.search.submit, self.chosen.input):
            trigger(self.show, inputs, view, **in_turn)
        for button, action in self.actions.items():
            button.click(self.handler(action), inputs, view, **in_turn)

    @property
    def desk(self) -> TermDesk:
        if self._desk is None or self._desk.revision != self.kb.ledger.revision:
            self._desk, self._listed = TermDesk(self.kb), {}
        return self._desk

    def _rows(self, data: Data) -> dict[str, Row]:
        desk, asked = self.desk, (data[self.match], (data[self.search] or "").strip())
        if asked not in self._listed:
            self._listed[asked] = desk.rows(*asked, ROWS_LISTED)
        return {f"{row.concept.id} {identity_of(row.link.term)}": row for row in self._listed[asked]}

    def show(self, data: Data) -> Data:
        say, loaded = self.access.say, any(source.kind == "terms" for source in self.kb.ledger.sources().values())
        with reported():
            counts = {match: self.desk.count(match) if loaded and match != "partial" else "" for match in MATCHES}
            data[self.match] = data[self.match] or ("conflicting" if counts["conflicting"] else "exact")
            matches = [(f"{say(*wording)} {counts[match]}", match) for match, wording in MATCHES.items()]
            rows = self._rows(data) if loaded else {}
            key = data[self.chosen] if data[self.chosen] in rows else next(iter(rows), None)
            choices = [(summary(row, self.access), own) for own, row in rows.items()]
            frame = {
                self.picker: gr.Column(visible=loaded),
                self.match: gr.Radio(matches, value=data[self.match] if loaded else None),
                self.form: gr.Row(visible=bool(rows)),
                self.undo: gr.Button(visible=bool(data[self.made])),
                self.chosen: gr.Dropdown(choices, value=key, visible=bool(rows)),
                self.parent: "",
                self.passages: passages_html(rows[key], self.desk, self.access) if key else "",
            }
            if key:
                card = row_html(rows[key], self.desk, self.access)
                return frame | {self.card: card, self.code: identity_of(rows[key].link.term)}
        if loaded:
            return frame | {self.card: notice(say("There are no such matches.", "没有此类匹配。"))}
        missing = say("No terminology is loaded. Add one in the Sources tab.", "尚未载入术语表，请在“来源”页添加。")
        return frame | {self.card: notice(missing)}

    def handler(self, action: Callable[[str, Data], None]) -> Callable[[Data, gr.Request], Data]:
        def handle(data: Data, request: gr.Request) -> Data:
            with reported():
                action(self.access.user(request), data)
                run_apart(partial(republish, self.kb.folder), no_progress)
            return self.show(data)

        return handle

    def _open(self, data: Data) -> Row:
        if (row := self._rows(data).get(data[self.chosen])) is None:
            raise UsageError("no concept is open")
        return row

    def _map(self, linked: bool, who: str, data: Data) -> None:
        concept, code = self._open(data).concept, (data[self.code] or "").strip()
        data[self.made].append(self.desk.map(who, concept.name, code, concept.type, linked=linked))

    def _reparent(self, who: str, data: Data) -> None:
        concept, parent = self._open(data).concept, (data[self.parent] or "").strip()
        data[self.made].append(self.desk.reparent(who, concept.name, parent, concept.type, inherit=data[self.inherit]))

    def _undo(self, who: str, data: Data) -> None:
        if not data[self.made]:
            raise UsageError("nothing was decided here; older decisions are undone under Review, History")
        Reviewer(self.kb, who).undo(data[self.made].pop())
