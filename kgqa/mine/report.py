"""Every analysis of a cohort in one file: a Word report with methods and parameters, or a workbook of all tables."""

from collections.abc import Sequence
from datetime import date
from io import BytesIO
from typing import Any

from docx import Document
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Cm, Pt, RGBColor
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

from kgqa.errors import UsageError
from kgqa.knowledge_base import KnowledgeBase
from kgqa.mine.cells import shown_table
from kgqa.mine.figures import figure_file, has_figure, installed_fonts
from kgqa.mine.mining import ANALYSES, mine
from kgqa.mine.references import References
from kgqa.mine.request import Request
from kgqa.mine.results import Result
from kgqa.mine.saving import workbook

ROWS_SHOWN = 30
FINDINGS_SHOWN = 10  # of each kind
RULE_SIZE = 3  # longer rules mostly restate shorter ones
TEXT_WIDTH = Cm(16)
CHINESE_FONT = "宋体"


def report_file(kb: KnowledgeBase, request: Request, references: References, suffix: str) -> bytes:
    if suffix.lower() not in (".docx", ".xlsx"):
        raise UsageError(f"a report is saved as .docx, or its tables as .xlsx, not as “{suffix}”")
    request = request.model_copy(update={"max_size": request.max_size or RULE_SIZE, "limit": None})
    left_out = {"cases"} | ({"compare"} if not request.versus else set()) | ({"similar"} if not request.like else set())
    results = [
        mine(kb, request.model_copy(update={"analysis": analysis}), references)
        for analysis in ANALYSES
        if analysis not in left_out
    ]
    return workbook(results) if suffix.lower() == ".xlsx" else _Report(results).written()


class _Report:
    def __init__(self, results: list[Result]) -> None:
        self.results, self.say = results, results[0].say
        self.document = Document()
        self.tables = self.figures = 0
        section = self.document.sections[0]
        section.page_width, section.page_height = Cm(21), Cm(29.7)
        section.left_margin = section.right_margin = Cm(2.5)
        for name, size in (("Normal", 10.5), ("Title", 20), ("Heading 1", 13), ("Caption", 9.5)):
            style = self.document.styles[name]
            style.font.size, style.font.color.rgb = Pt(size), RGBColor(0, 0, 0)
            fonts = style.element.get_or_add_rPr().get_or_add_rFonts()
            fonts.attrib.clear()
            for key, font in (("ascii", "Times New Roman"), ("hAnsi", "Times New Roman"), ("eastAsia", CHINESE_FONT)):
                fonts.set(qn(f"w:{key}"), font)
        self.document.core_properties.author, self.document.core_properties.comments = "Clinical KGQA", ""

    def text(self, text: str, style: str | None = None) -> Any:
        return self.document.add_paragraph(ILLEGAL_CHARACTERS_RE.sub("", text), style)

    def written(self) -> bytes:
        say, herbs = self.say, next(result for result in self.results if result.request.analysis == "herbs")
        book = herbs.selection.book
        self.text(say("report"), "Title")
        self.text(say("made", date.today().isoformat(), herbs.snapshot.name[:16]))
        self.text(say("sources"), "Heading 1")
        self.text(say.listed(sorted({book.words[place] for place in book.cases["source"][herbs.selection.cases]})))
        # What holds for most results is said once.
        common = [note for note in herbs.table.notes if note in self.results[-1].table.notes]
        for line in (*herbs.exclusions, herbs.denominator, *common):
            self.text(line)
        for result in self.results:
            self.section(result, [note for note in result.table.notes if note not in common])
        self.text(say("parameters"), "Heading 1")
        self.text(herbs.request.model_dump_json(exclude={"analysis", "limit"}, exclude_none=True))
        self.document.save(file := BytesIO())
        return file.getvalue()

    def section(self, result: Result, notes: list[str]) -> None:
        say, total = self.say, len(result.table.rows)
        self.text(result.title, "Heading 1")
        self.text(result.denominator + say("space") + result.table.method)
        for note in notes:
            self.text(note)
        headings, rows = shown_table(result, total if result.request.analysis == "findings" else ROWS_SHOWN)
        if result.request.analysis == "findings":
            rows = [
                row
                for place, row in enumerate(rows)
                if place < FINDINGS_SHOWN or rows[place - FINDINGS_SHOWN][0] != row[0]
            ]
        if rows:
            self.tables += 1
            self.text(say("table", self.tables, result.title), "Caption").paragraph_format.keep_with_next = True
            self.table(headings, rows)
            self.text(say("showing", len(rows), total) if len(rows) < total else "")
        if has_figure(result) and installed_fonts():
            self.figures += 1
            self.document.add_picture(BytesIO(figure_file(result, "png")), width=TEXT_WIDTH)
            self.document.paragraphs[-1].paragraph_format.keep_with_next = True
            self.text(say("figure", self.figures, result.title), "Caption")
        elif has_figure(result):
            self.text(say("no_font"))

    def table(self, headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
        """With the three rules that journals ask for."""
        table = self.document.add_table(0, len(headings))
        for place, values in enumerate((headings, *rows)):
            for cell, value in zip(table.add_row().cells, values, strict=True):
                cell.paragraphs[0].add_run(ILLEGAL_CHARACTERS_RE.sub("", value)).font.size = Pt(9)
                cell.paragraphs[0].paragraph_format.space_after = Pt(1)
                borders = OxmlElement("w:tcBorders")
                for side in ("top", "bottom") if place == 0 else ("bottom",) if place == len(rows) else ():
                    borders.append(OxmlElement(f"w:{side}", {qn("w:val"): "single", qn("w:sz"): "8"}))
                cell._tc.get_or_add_tcPr().append(borders)
