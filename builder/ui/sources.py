"""The Sources tab: upload, follow the build, remove."""

from collections import Counter
from functools import partial
from pathlib import PurePath

import gradio as gr
from markupsafe import Markup

from builder import pipeline
from builder.ui.background import run_apart
from builder.ui.uploads import add_uploads
from kgqa.console import Progress
from kgqa.errors import KgqaError
from kgqa.knowledge_base import KnowledgeBase
from kgqa.ui.access import Access
from kgqa.ui.rendering import notice, table_html

BAR = gr.Progress()


def tab(kb: KnowledgeBase, access: Access) -> None:
    say = access.say

    def listing() -> tuple[Markup, gr.Dropdown]:
        choices = [(source.label, source.path) for source in kb.ledger.sources().values()]
        return sources_html(kb, access), gr.Dropdown(choices=choices, value=[])

    def add(cases: bool, files: list[str], replace: bool, password: str, bar: gr.Progress = BAR) -> tuple[None, Markup]:
        try:
            report = add_uploads(kb, files, shown_on(bar, access), cases=cases, replace=replace, password=password)
        except KgqaError as error:
            return None, notice(str(error), warning=True)
        return None, report_html(report, access)

    def remove(paths: list[str], bar: gr.Progress = BAR) -> Markup:
        if not paths:
            return notice(say("Choose the sources to remove.", "请先选择要移除的来源。"), warning=True)
        try:
            run_apart(partial(pipeline.remove, paths, kb.folder), shown_on(bar, access))
        except KgqaError as error:
            return notice(str(error), warning=True)
        names = ", ".join(PurePath(path).name for path in paths)
        return notice(
            say(f"Removed {names}, with the facts that only they stated.", f"已移除 {names} 及仅出自其中的事实。")
        )

    with gr.Tab(say("Sources", "来源"), id="sources") as page:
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
        with gr.Accordion(say("Options", "选项"), open=False):
            replace = gr.Checkbox(label=say("Replace an earlier upload of the same name", "替换同名的已上传文件"))
            password = gr.Textbox(label=say("Password of encrypted PDFs", "加密 PDF 的密码"), type="password")
        outcome = gr.HTML(js_on_load=None, apply_default_css=False, elem_id="kg-outcome")
        table = gr.HTML(js_on_load=None, apply_default_css=False)
        chosen = gr.Dropdown([], label=say("Sources to remove", "要移除的来源"), multiselect=True)
        button = gr.Button(say("Remove", "移除"), variant="stop", elem_classes="kg-narrow")
    events = [
        zone.upload(partial(add, cases), [zone, replace, password], [zone, outcome], show_progress_on=zone)
        for cases, zone in ((False, documents), (True, records))
    ]
    events.append(button.click(remove, chosen, outcome, show_progress_on=table))
    for trigger in (page.select, *(event.then for event in events)):
        trigger(listing, None, [table, chosen], show_progress="hidden")


def drop_zone(identity: str, label: str, explanation: str) -> gr.File:
    with gr.Column():
        zone = gr.File(label=label, file_count="multiple", height=170, elem_id=identity)
        gr.HTML(Markup('<p class="kg-quiet">{}</p>').format(explanation), js_on_load=None, apply_default_css=False)
    return zone


def shown_on(bar: gr.Progress, access: Access) -> Progress:
    bar(0, access.say("Starting", "正在启动"))
    return lambda label, done, total: bar(done / max(total, 1), label)


def sources_html(kb: KnowledgeBase, access: Access) -> Markup:
    say = access.say
    kinds = {
        "prose": say("document", "文献"),
        "triples": say("table", "表格"),
        "cases": say("case records", "医案"),
        "terms": say("terminology", "术语表"),
    }
    rows = []
    for source in kb.ledger.sources().values():
        claims: Counter[str] = Counter()
        for status, _, count in kb.ledger.tally(source):
            claims[status] += count
        rows.append(
            (source.label, source.title, source.year, kinds[source.kind], claims["published"], claims["review"])
        )
    columns = say(
        "Source|Title|Year|Kind|Claims published|Claims sent to review", "来源|标题|年份|类型|已发布的陈述|送审的陈述"
    )
    return table_html(columns.split("|"), rows)


def report_html(report: pipeline.BuildReport, access: Access) -> Markup:
    claims: Counter[str] = Counter()
    for (status, _), count in report.claims.items():
        claims[status] += count
    summary = access.say(
        "Sources: {built} added, {unchanged} unchanged. Claims: {published:,} published, {review:,} queued for review, "
        "{rejected:,} rejected. The graph holds {facts:,} facts.",
        "来源：新增 {built} 个，未变 {unchanged} 个。陈述：发布 {published:,} 条，待审核 {review:,} 条，"
        "驳回 {rejected:,} 条。图谱现有 {facts:,} 条事实。",
    ).format(
        built=len(report.built),
        unchanged=len(report.unchanged),
        facts=report.facts,
        **{status: claims[status] for status in ("published", "review", "rejected")},
    )
    failures = [notice(f"{PurePath(f.source).name}: {f.cause}", warning=True) for f in report.failures]
    notes = [notice(f"{PurePath(source).name}: {note}") for source, note in report.notes]
    return Markup().join([*failures, notice(summary), *notes])
