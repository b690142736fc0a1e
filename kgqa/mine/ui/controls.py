"""The tab's inputs, and the Request that they make."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

import gradio as gr

from kgqa.mine.request import Order, Request, checked_request
from kgqa.mine.wording import Words, analyses
from kgqa.ui.access import Access

if TYPE_CHECKING:
    from kgqa.mine.casebook import Casebook
    from kgqa.mine.references import References

Values = dict[Any, Any]  # by component
RULES = ("rules", "symptom-rules")
SIGNS = ("symptom", "tongue", "pulse")
# A cohort's list → the kinds of term that it offers.
OFFERED = {
    "symptoms": SIGNS, "syndromes": ("syndrome",), "diseases": ("disease",), "outcomes": ("outcome",),
    "herbs": ("herb",), "without": (*SIGNS, "herb"), "sources": (),
}  # fmt: skip
MOST_OFFERED = 1500  # any other can be typed


class Controls:
    def __init__(self, access: Access) -> None:
        self.access, self.say = access, access.say
        self.cohorts: dict[str, dict[str, Any]] = {}
        self.settings: dict[str, Any] = {}
        self.tables: dict[str, Any] = {}
        self.needed_by: dict[Any, tuple[str, ...]] = {}

    def add_cohorts(self) -> None:
        say = self.say
        self.cohorts["cohort"] = self._cohort()
        with gr.Accordion(say("Cohort B (empty: all the others)", "B 组（留空则为其余全部）"), visible=False) as second:
            self.cohorts["versus"] = self._cohort()
        self.needed_by[second] = ("compare",)
        with gr.Group():
            self.settings["first_visits"] = gr.Checkbox(label=say("First visits only", "仅初诊"))
            self.settings["distinct"] = gr.Checkbox(label=say("Drop duplicate records", "去除重复记录"))
            self.settings["pool"] = gr.Checkbox(
                True, label=say("Pool processed forms (生/炙甘草)", "合并炮制品（生／炙甘草）")
            )
            units = [(say("Prescriptions", "处方"), "prescriptions"), (say("Cases", "医案"), "cases")]
            self.settings["per"] = gr.Radio(units, value="prescriptions", label=say("Denominator", "分母"))

    def _cohort(self) -> dict[str, Any]:
        say = self.say

        def names(en: str, zh: str) -> gr.Dropdown:
            return gr.Dropdown([], value=[], multiselect=True, allow_custom_value=True, label=say(en, zh))

        with gr.Group():
            fields: dict[str, Any] = {
                "symptoms": names("Symptoms and signs (all of)", "症状、舌脉（同时具备）"),
                "syndromes": names("Syndrome (any of)", "证型（任一）"),
                "diseases": names("Disease (any of)", "疾病（任一）"),
            }
            with gr.Accordion(say("Age, sex, outcome, herbs, source", "年龄、性别、疗效、药物、来源"), open=False):
                sexes = [(say("Any", "不限"), ""), (say("Male", "男"), "男"), (say("Female", "女"), "女")]
                fields["sex"] = gr.Radio(sexes, value="", label=say("Sex", "性别"))
                with gr.Row():
                    fields["min_age"] = self._number("Age from", "年龄下限")
                    fields["max_age"] = self._number("Age to", "年龄上限")
                fields["outcomes"] = names("Outcome (any of)", "疗效（任一）")
                fields["herbs"] = names("Given these herbs", "处方含有")
                fields["without"] = names("Without", "不具备")
                fields["sources"] = names("Source (any of)", "来源（任一）")
        return fields

    def _number(self, en: str, zh: str, value: str = "", **options: Any) -> gr.Textbox:
        """A gr.Number cannot start empty."""
        return gr.Textbox(value, label=self.say(en, zh), max_lines=1, min_width=90, **options)

    def add_analysis(self) -> None:
        say, words = self.say, Words(self.access.language)
        choices = [(words.title(analysis), analysis) for analysis in analyses()]
        self.analysis = gr.Radio(
            choices, value="herbs", label=say("Analysis", "分析"), container=False, elem_id="kg-analyses"
        )
        conversions = [
            (say("None: as written", "不换算"), ""),
            (say("Rounded modern (1钱 = 3 g)", "现代约数（1钱 = 3 g）"), "modern"),
            (say("Market (1钱 = 3.125 g)", "十六两市制（1钱 = 3.125 g）"), "market"),
            (say("Qing (1钱 = 3.73 g)", "清代库平（1钱 = 3.73 g）"), "qing"),
            (say("Eastern Han (1两 = 13.75 g)", "东汉（1两 = 13.75 g）"), "han"),
        ]
        orders = [(say("default", "默认"), ""), *((words.column(order), order) for order in get_args(Order))]
        hidden: dict[str, Any] = {"visible": False}

        def add(name: str, component: Any, *needing: str) -> None:
            self.settings[name], self.needed_by[component] = component, needing

        with gr.Row():
            support = self._number("Least support (%)", "最小支持度（%）", placeholder=say("default", "默认"), **hidden)
            add("min_support", support, "pairs", "itemsets", "network", *RULES)
            add("min_confidence", self._number("Least confidence (%)", "最小置信度（%）", "50", **hidden), *RULES)
            add("max_size", self._number("Most items", "最多项数", "3", **hidden), "itemsets", *RULES)
            order = gr.Dropdown(orders, value="", label=say("Order by", "排序"), min_width=110, **hidden)
            add("order", order, "pairs", *RULES)
            add("top", self._number("Commonest herbs", "取前几味药", "20", **hidden), "clusters", "network")
            add("clusters", self._number("Clusters", "类数", "4", **hidden), "clusters")
            units = gr.Dropdown(conversions, value="", label=say("Convert old units", "旧制换算"), **hidden)
            add("units", units, "doses")
            like = self._number("A case's number, or symptoms and herbs", "医案编号，或症状、药物", **hidden)
            add("like", like, "similar")
        if self.access.writable:
            for name, analysis, en, zh in (
                ("properties", "profile", "herb, nature, flavours, meridians", "药名、四气、五味、归经"),
                ("formulas", "formulas", "formula, herbs", "方名、组成"),
                ("units", "doses", "unit, grams", "单位、克"),
            ):
                with gr.Accordion(say("Use your own table", "使用自己的对照表"), open=False, **hidden) as own:
                    label = say(f"A CSV file with the columns {en}", f"CSV 文件，列为：{zh}")
                    self.tables[name] = gr.File(label=label, file_types=[".csv", ".tsv"], height=120)
                self.needed_by[own] = (analysis,)

    @property
    def inputs(self) -> set[Any]:
        fields = (field for cohort in self.cohorts.values() for field in cohort.values())
        return {self.analysis, *fields, *self.settings.values(), *self.tables.values()}

    @property
    def changes(self) -> list[Any]:
        """Typed values count once they are complete."""
        return [
            event
            for component in self.inputs
            for event in (
                (component.submit, component.blur) if isinstance(component, gr.Textbox) else (component.change,)
            )
        ]

    @property
    def listing(self) -> list[Any]:
        return [cohort[name] for cohort in self.cohorts.values() for name in OFFERED]

    def relevant(self, analysis: str) -> list[Any]:
        return [gr.update(visible=analysis in needing) for needing in self.needed_by.values()]

    def choices(self, book: "Casebook") -> Values:
        """Each name with how often it is recorded, commonest first."""
        counts: Counter[tuple[int, int]] = Counter((term, 0) for term in book.herbs["term"].tolist())
        for term, detail in book.present[["term", "detail"]].tolist():
            counts.update({(term, 0), (term, detail)})
        names = [
            (book.terms[term].kind, book.terms[term].name + (f":{book.words[detail]}" if detail else ""), count)
            for (term, detail), count in counts.most_common()
        ]
        offered = {
            field: [(f"{name} ({count:,})", name) for kind, name, count in names if kind in kinds][:MOST_OFFERED]
            for field, kinds in OFFERED.items()
        }
        offered["sources"] = [(label, label) for label in book.sources]
        return {cohort[name]: gr.update(choices=offered[name]) for cohort in self.cohorts.values() for name in OFFERED}

    def request(self, values: Values) -> Request:
        def filled(fields: dict[str, Any]) -> dict[str, Any]:
            return {name: values[field] for name, field in fields.items() if values[field] not in ("", None, [])}

        settings = filled(self.settings)
        for name in {"min_support", "min_confidence"} & settings.keys():
            typed = settings[name].strip().rstrip("%％")
            settings[name] = round(float(typed) / 100, 8) if typed.replace(".", "", 1).isdecimal() else typed
        return checked_request(
            analysis=values[self.analysis],
            language=self.access.language,
            cohort=filled(self.cohorts["cohort"]),
            versus=filled(self.cohorts["versus"]) or None,
            **settings,
        )

    def references(self, values: Values) -> "References":
        from kgqa.mine.references import References

        return References(**{name: Path(values[field]) for name, field in self.tables.items() if values[field]})
