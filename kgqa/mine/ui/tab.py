"""The Prescriptions tab: choose a cohort and an analysis, open the cases behind a row, save tables and figures."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import gradio as gr
from markupsafe import Markup

from kgqa.errors import KgqaError
from kgqa.knowledge_base import KnowledgeBase
from kgqa.mine.ui.controls import Controls
from kgqa.ui.access import Access
from kgqa.ui.rendering import download_link, notice, reported

if TYPE_CHECKING:
    from kgqa.mine.results import Result

HERE = Path(__file__).parent
RESULT_SECONDS = 3600
CLICK_THE_LINK = "() => document.querySelector('#kg-mine-file a')?.click()"


def tab(kb: KnowledgeBase, access: Access) -> None:
    if not access.records:
        return
    say = access.say

    def enter() -> dict[Any, Any]:
        from kgqa.mine.casebook import casebook_of, has_cases

        found = has_cases(snapshot := kb.snapshot())
        shown = {workspace: gr.update(visible=found), empty: gr.update(visible=not found)}
        return shown | (controls.choices(casebook_of(snapshot)) if found else {})

    def run(values: dict[Any, Any]) -> tuple["Result | None", Markup, str]:
        from kgqa.mine.mining import mine
        from kgqa.mine.ui.showing import result_html

        try:
            result = mine(kb, controls.request(values), controls.references(values))
        except KgqaError as error:
            return None, notice(str(error), warning=True), ""
        return result, result_html(result, access), ""

    def still_there(result: "Result | None") -> "Result":
        if result is None:
            raise KgqaError(
                say("This result has expired. Choose the analysis again.", "该结果已过期，请重新选择分析。")
            )
        return result

    @reported()
    def open_row(result: Any, event: gr.EventData) -> Markup:
        from kgqa.mine.ui.showing import records_html

        return records_html(still_there(result), int(event.row), int(event.skip), access)

    @reported()
    def save(result: Any, event: gr.EventData) -> Markup:
        from kgqa.mine.saving import result_file

        data = result_file(still_there(result), str(event.kind))
        return download_link(f"{result.request.analysis}.{event.kind}", data, "")

    def report(suffix: str) -> Any:
        @reported()
        def make(values: dict[Any, Any]) -> Markup:
            from kgqa.mine.report import report_file

            data = report_file(kb, controls.request(values), controls.references(values), suffix)
            return download_link(f"prescription-report{suffix}", data, "")

        return make

    plain: dict[str, Any] = {"apply_default_css": False, "js_on_load": None}
    clickable = plain | {"js_on_load": (HERE / "clicks.js").read_text(encoding="utf-8")}
    with gr.Tab(say("Prescriptions", "处方"), id="prescriptions") as page:
        none_yet = say(
            "There are no case records yet. Add a spreadsheet on the Sources tab, or run: kgqa build --cases FILE",
            "还没有医案。请在“来源”页上传表格，或运行：kgqa build --cases 文件",
        )
        empty = gr.HTML(notice(none_yet), visible=False, **plain)
        controls = Controls(access)
        with gr.Row(elem_id="kg-mine") as workspace:
            with gr.Column(scale=1, min_width=290):
                controls.add_cohorts()
                word = gr.Button(say("Full report (Word)", "生成完整报告（Word）"), variant="primary")
                tables = gr.Button(say("All tables (Excel)", "导出全部表格（Excel）"))
            with gr.Column(scale=4, min_width=520):
                controls.add_analysis()
                shown = gr.HTML(elem_id="kg-mine-result", **clickable)
        records = gr.HTML(**clickable)
        file = gr.HTML(elem_id="kg-mine-file", **plain)
        gr.HTML(Markup("<style>{}</style>").format(Markup((HERE / "tab.css").read_text(encoding="utf-8"))), **plain)
        current = gr.State(time_to_live=RESULT_SECONDS)

    running: dict[str, Any] = {"inputs": controls.inputs, "outputs": [current, shown, records]}
    running |= {"show_progress": "minimal", "show_progress_on": shown, "trigger_mode": "always_last"}
    page.select(enter, None, [workspace, empty, *controls.listing], show_progress="hidden").then(run, **running)
    gr.on(controls.changes, run, **running)
    controls.analysis.change(controls.relevant, controls.analysis, list(controls.needed_by), show_progress="hidden")
    gr.on(
        [shown.select, records.select], open_row, current, records, show_progress="hidden", trigger_mode="always_last"
    )
    saving = [shown.submit(save, current, file, show_progress="minimal", show_progress_on=shown)]
    for button, suffix in ((word, ".docx"), (tables, ".xlsx")):
        saving.append(button.click(report(suffix), controls.inputs, file, show_progress_on=shown))
    for event in saving:
        event.success(None, js=CLICK_THE_LINK)
