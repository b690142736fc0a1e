"""The Review tab."""

from collections.abc import Callable
from functools import partial
from typing import Any

import gradio as gr

from builder.pipeline import republish
from builder.review.deciding import Reviewer, fields_of
from builder.review.desk import Desk, chosen_fact, claims_of
from builder.review.display import KINDS, desk_html, history_html
from builder.review.form import ClaimForm
from builder.review.queue import published_about, review_queue
from builder.review.wording import describe
from builder.ui.background import run_apart
from kgqa.console import no_progress
from kgqa.errors import UsageError
from kgqa.knowledge_base import KnowledgeBase
from kgqa.ledger.reviewed import find_claims
from kgqa.ui.access import Access
from kgqa.ui.rendering import reported
from kgqa.viewer import Viewer

Data = dict[Any, Any]  # each input component's value
Action = Callable[[Desk, Reviewer, Data], object]


def tab(kb: KnowledgeBase, access: Access) -> None:
    with gr.Tab(access.say("Review", "审核"), id="review") as page:
        screen = Screen(kb, access)
    for trigger in (page.select, screen.kind.input, screen.name.submit):
        trigger(screen.load, [screen.kind, screen.name], [screen.desk, *screen.view], show_progress_on=screen.card)
    screen.connect()


class Screen:
    def __init__(self, kb: KnowledgeBase, access: Access) -> None:
        self.kb, self.access, self.viewer = kb, access, Viewer(kb, access.records)
        self._moves: list[tuple[gr.Button, Action]] = []
        self._decisions: list[tuple[gr.Button, Action]] = []
        self.desk = gr.State(Desk())
        self._add_queue()
        self._add_form()
        self._add_bulk()
        self._add_names()
        self._add_history()
        self.view = [self.card, self.side, self.chosen, self.history, *self.form.components]

    def _button(self, en: str, zh: str, action: Action, key: str = "", *, decides: bool = True, **look: Any) -> None:
        label = self.access.say(en, zh) + (f" ({key.upper()})" if key else "")
        button = gr.Button(label, size="md", min_width=96, elem_classes=f"kg-key-{key}" if key else None, **look)
        (self._decisions if decides else self._moves).append((button, action))

    def _add_queue(self) -> None:
        say = self.access.say
        kinds = [(say("All, riskiest first", "全部（按风险排序）"), "")]
        kinds += [(say(*wording), kind) for kind, wording in KINDS.items() if kind != "published"]
        with gr.Row():
            self.kind = gr.Dropdown(kinds, value="", label=say("Queue", "队列"), filterable=False)
            self.name = gr.Textbox(
                label=say("Or the published facts about", "或审核某概念已发布的事实"),
                placeholder=say("a name, then Enter", "输入名称后回车"),
                max_lines=1,
                elem_id="kg-review-name",
            )
        with gr.Row():
            self._button("Accept", "接受", lambda d, who, _: d.accept(who, [d.position]), "a", variant="primary")
            self._button("Reject", "驳回", self._reject, "r", variant="stop")
            self._button("Back", "上一条", lambda d, *_: d.move(-1), "k", decides=False)
            self._button("Next", "下一条", lambda d, *_: d.move(1), "j", decides=False)
            self._button("Undo", "撤销", lambda d, who, _: d.undo(who), "u")
        self.side = gr.Radio(
            label=say("The fact to reject or edit; Accept keeps them all", "要驳回或修改的事实（“接受”则全部保留）"),
            visible=False,
            elem_id="kg-side",
        )
        self.card = gr.HTML(js_on_load=None, apply_default_css=False, elem_id="kg-entry")

    def _add_form(self) -> None:
        with gr.Accordion(self.access.say("Edit, or add a fact", "修改，或依据原文添加事实"), open=False):
            self.form = ClaimForm(self.kb.ledger.schema(), self.access)
            with gr.Row():
                self._button("Save the edit and accept", "保存修改并接受", self._edit, variant="primary")
                self._button("Add as a new fact", "添加为新事实", self._add)

    def _add_bulk(self) -> None:
        with gr.Accordion(self.access.say("Decide several at once", "批量审核"), open=False):
            self.chosen = gr.CheckboxGroup(label=self.access.say("The next entries", "后续条目"), show_select_all=True)
            with gr.Row():
                self._button("Accept the chosen", "接受所选", lambda d, who, data: d.accept(who, data[self.chosen]))
                self._button("Reject the chosen", "驳回所选", lambda d, who, data: d.reject(who, data[self.chosen]))

    def _add_names(self) -> None:
        say = self.access.say
        with gr.Accordion(say("Merge or split names", "合并或拆分名称"), open=False):
            with gr.Row():
                self.pair = [gr.Textbox(label=say("A name", "名称一")), gr.Textbox(label=say("Another", "名称二"))]
                schema = self.kb.ledger.schema()
                types = [(schema.wording(name, self.access.language), name) for name in schema.types]
                self.pair.append(gr.Dropdown([("", ""), *types], label=say("Type, if in doubt", "类型（可选）")))
            with gr.Row():
                self._button("They are one thing", "合并", lambda d, who, data: d.record(who.merge(*self._names(data))))
                self._button("Keep them apart", "拆分", lambda d, who, data: d.record(who.split(*self._names(data))))

    def _add_history(self) -> None:
        with gr.Accordion(self.access.say("History", "审核记录"), open=False):
            self.history = gr.HTML(js_on_load=None, apply_default_css=False, elem_id="kg-history")
            self.number = gr.Number(label=self.access.say("A decision's number", "决定的编号"), precision=0)
            self._button("Undo that decision", "撤销该决定", lambda _, who, data: who.undo([data[self.number] or 0]))

    def connect(self) -> None:
        inputs = {self.desk, self.side, self.chosen, self.number, *self.pair, *self.form.components}
        self.side.input(self._form_for, [self.desk, self.side], self.form.components, show_progress="hidden")
        # One at a time, since they all change the desk.
        in_turn = {"show_progress": "hidden", "concurrency_id": "review", "concurrency_limit": 1}
        for button, action in self._moves:
            button.click(self._handler(action), inputs, self.view, **in_turn)
        for button, action in self._decisions:
            decided = button.click(self._handler(action), inputs, self.view, **in_turn)
            decided.success(self._publish, trigger_mode="always_last", concurrency_id="publish", concurrency_limit=1)

    def load(self, kind: Any, name: str) -> Data:
        with reported():
            name = (name or "").strip()
            desk = Desk(published_about(self.kb, name) if name else review_queue(self.kb, kind or None))
            return {self.desk: desk, **self._show(desk)}

    def _handler(self, action: Action) -> Callable[[Data, gr.Request], Data]:
        def handle(data: Data, request: gr.Request) -> Data:
            with reported():
                action(data[self.desk], Reviewer(self.kb, self.access.user(request)), data)
                return self._show(data[self.desk])

        return handle

    def _publish(self) -> None:
        with reported():
            run_apart(partial(republish, self.kb.folder), no_progress)

    def _show(self, desk: Desk) -> Data:
        facts = desk.current.facts if desk.current else []
        sides = [(describe(fact), number) for number, fact in enumerate(facts)]
        shown = {
            self.card: desk_html(desk, self.viewer, self.access),
            self.side: gr.Radio(sides, value=None, visible=len(sides) > 1),
            self.chosen: gr.CheckboxGroup([(desk.entries[n].summary, n) for n in desk.page], value=[]),
            self.history: history_html(self.kb, self.access),
        }
        return shown | self._form_for(desk, 0)

    def _form_for(self, desk: Desk, side: int | None) -> Data:
        if not desk.current or not desk.current.facts:
            return {self.form.quote: gr.skip()}
        fact = chosen_fact(desk.current, side)
        claims = find_claims(self.kb.ledger, claims_of([fact])[:1])
        return self.form.showing(claims[0], fact.evidence[0].source) if claims else {self.form.quote: gr.skip()}

    def _reject(self, desk: Desk, reviewer: Reviewer, data: Data) -> None:
        desk.reject(reviewer, [desk.position], data[self.side])

    def _edit(self, desk: Desk, reviewer: Reviewer, data: Data) -> None:
        if not desk.current or not desk.current.facts:
            raise UsageError("no claim is open")
        claims = claims_of([chosen_fact(desk.current, data[self.side])])
        before = fields_of(reviewer.claims(claims[:1])[0])
        changes = {name: value for name, value in self.form.entered(data).items() if value != before[name]}
        desk.record([number for claim in claims for number in reviewer.edit(claim, changes)], [desk.position])

    def _add(self, desk: Desk, reviewer: Reviewer, data: Data) -> None:
        near = desk.current.facts[0].evidence[0].start if desk.current and desk.current.facts else 0
        source, quote = data[self.form.source] or "", (data[self.form.quote] or "").strip()
        desk.record(reviewer.add(source, quote, self.form.entered(data), near))
        gr.Info(self.access.say("Added.", "已添加。"), duration=3)

    def _names(self, data: Data) -> list[str]:
        return [(data[box] or "").strip() for box in self.pair]
