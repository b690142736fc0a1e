"""The Sources tab: upload, follow the build, remove."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import PurePath

import gradio as gr
from markupsafe import Markup

from builder import pipeline
from builder.processing import Role
from builder.ui.background import run_apart
from builder.ui.uploads import add_uploads
from kgqa.console import Progress
from kgqa.errors import KgqaError
from kgqa.knowledge_base import KnowledgeBase
from kgqa.ledger.sources import Source
from kgqa.ui.access import Access
from kgqa.ui.rendering import notice, render

BAR = gr.Progress()
REMOVE = """
element.addEventListener("click", ({ target }) => {
  const { remove, confirm } = target.closest("[data-remove]")?.dataset ?? {};
  if (remove && window.confirm(confirm)) trigger("select", { source: remove });
});
"""


def tab(kb: KnowledgeBase, access: Access) -> None:
    say = access.say

    def listing() -> Markup:
        return render("sources.html", access, sources=list(tallies(kb)))

    def add(role: Role, files: list[str], replace: bool, password: str, bar: gr.Progress = BAR) -> tuple[None, Markup]:
        try:
            report = add_uploads(kb, files, shown_on(bar, access), role=role, replace=replace, password=password)
        except KgqaError as error:
            return None, notice(str(error), warning=True)
        return None, report_html(report, access)

    def remove(event: gr.EventData, bar: gr.Progress = BAR) -> Markup:
        path = str(event.source)
        try:
            run_apart(partial(pipeline.remove, [path], kb.folder), shown_on(bar, access))
        except KgqaError as error:
            return notice(str(error), warning=True)
        name = PurePath(path).name
        return notice(
            say(f"Removed {name}, with the facts that only it stated.", f"已移除 {name} 及仅出自其中的事实。")
        )

    with gr.Tab(say("Sources", "来源"), id="sources") as page:
        if kb.is_sample:
            mixed = say(
                "Uploads here are mixed with the model-written sample. To start your own, restart with: ",
                "此处上传的内容会与模型撰写的示例混在一起。如需建立自己的知识库，请这样重新启动：",
            )
            gr.HTML(notice(mixed + "kgqa serve --new", warning=True), js_on_load=None, apply_default_css=False)
        with gr.Row():
            documents = drop_zone(
                "kg-documents",
                say("Guidelines and tables", "指南与表格"),
                say(
                    "PDF, Word, HTML, Markdown, text, or a table of triples. Stored as written: no patient data here.",
                    "PDF、Word、HTML、Markdown、文本或三元组表格。按原文保存，请勿在此上传患者资料。",
                ),
            )
            records = drop_zone(
                "kg-records",
                say("Case records", "医案"),
                say(
                    "A spreadsheet, JSON or text. Names and contact details are removed, and the file is not kept.",
                    "表格、JSON 或文本。姓名与联系方式会先行去除，原文件不予保留。",
                ),
            )
            terms = drop_zone(
                "kg-terms",
                say("Terminologies", "术语表"),
                say(
                    "Optional. OBO, a code table such as ICD-10, or synonyms. Best added before the guidelines.",
                    "可选。OBO、ICD-10 等编码表，或同义词表。建议先于指南添加。",
                ),
            )
        with gr.Accordion(say("Upload options", "上传选项"), open=False):
            replace = gr.Checkbox(label=say("Replace an earlier upload of the same name", "替换同名的已上传文件"))
            password = gr.Textbox(label=say("Password of encrypted PDFs", "加密 PDF 的密码"), type="password")
        outcome = gr.HTML(js_on_load=None, apply_default_css=False, elem_id="kg-outcome")
        table = gr.HTML(js_on_load=REMOVE, apply_default_css=False)
    zones: dict[Role, gr.File] = {"documents": documents, "cases": records, "terms": terms}
    # Each build loads the extractor, so they take turns.
    in_turn = {"concurrency_id": "build", "concurrency_limit": 1, "trigger_mode": "multiple"}
    events = [
        zone.upload(partial(add, role), [zone, replace, password], [zone, outcome], show_progress_on=zone, **in_turn)
        for role, zone in zones.items()
    ]
    events.append(table.select(remove, None, outcome, show_progress_on=table, **in_turn))
    for trigger in (page.select, *(event.then for event in events)):
        trigger(listing, None, table, show_progress="hidden")


def drop_zone(identity: str, label: str, explanation: str) -> gr.File:
    with gr.Column():
        zone = gr.File(label=label, file_count="multiple", height=170, elem_id=identity)
        gr.HTML(Markup('<p class="kg-quiet">{}</p>').format(explanation), js_on_load=None, apply_default_css=False)
    return zone


def shown_on(bar: gr.Progress, access: Access) -> Progress:
    """One bar for nested steps: it names those that are under way, and shows how far the innermost is."""
    steps: dict[str, float] = {}

    def show(label: str, done: int, total: int) -> None:
        steps[label] = done / max(total, 1)
        if done >= total:
            del steps[label]
        bar(next(reversed(steps.values()), 0), ": ".join(steps) or access.say("Working", "处理中"))

    show("", 0, 0)
    return show


def tallies(kb: KnowledgeBase) -> Iterator[tuple[Source, Counter[str]]]:
    for source in kb.ledger.sources().values():
        claims: Counter[str] = Counter()
        for status, _, count in kb.ledger.tally(source):
            claims[status] += count
        yield source, claims


def report_html(report: pipeline.BuildReport, access: Access) -> Markup:
    claims: Counter[str] = Counter()
    for (status, _), count in report.claims.items():
        claims[status] += count
    return render(
        "build.html",
        access,
        report=report,
        claims=claims,
        reasons=[(status, reason, count) for (status, reason), count in report.claims.most_common() if reason],
        name=lambda path: PurePath(path).name,
    )
