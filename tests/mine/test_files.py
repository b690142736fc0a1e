"""The commands of docs/prescriptions.md, and the files that they save."""

import csv
import json
import re
import shlex
from io import BytesIO
from pathlib import Path

import pytest
from docx import Document
from openpyxl import load_workbook
from PIL import Image

import app
from kgqa.errors import KgqaError
from kgqa.mine import figures
from kgqa.mine.saving import result_file

ROOT = Path(app.__file__).parent


@pytest.fixture
def run(capfd):
    def run(*arguments):
        with pytest.raises(SystemExit) as exit_status:
            app.main(list(map(str, arguments)))
        return exit_status.value.code, *capfd.readouterr()

    return run


def test_the_documented_commands(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(figures, "DOTS_PER_INCH", 40)
    page = (ROOT / "docs" / "prescriptions.md").read_text(encoding="utf-8")
    commands = [line for block in re.findall(r"```sh\n(.*?)```", page, re.DOTALL) for line in block.splitlines()]
    assert len(commands) > 8
    for command in commands:
        arguments = shlex.split(command.replace("builder/", f"{ROOT.as_posix()}/builder/"), comments=True)[1:]
        status, printed, told = run(*arguments)
        assert (status, bool(printed or told)) == (0, True), command
    report = Document(tmp_path / "report.docx")
    text = "\n".join(paragraph.text for paragraph in report.paragraphs)
    assert all(words in text for words in ("分母：240 张处方", "仅初诊：排除 74", "Eclat", '"first_visits":true'))
    assert len(report.tables) >= 10
    assert len(report.inline_shapes) >= 10 or not figures.installed_fonts()


def test_the_json_of_cases_and_mining(run, mixed):
    case = json.loads(run("cases", "--db", mixed.folder)[1].splitlines()[0])
    first, second = case["visits"]
    assert (case["id"], case["source"], first["symptoms"], first["outcome"]) == (
        "A",
        "cases.csv",
        ["喷嚏", "鼻塞"],
        "有效",
    )
    assert (first["degrees"], second["absent"], first["incompatible"]) == (
        {"喷嚏": "重"},
        ["鼻塞"],
        [["甘草", "海藻", "十八反"]],
    )
    assert first["herbs"][0].items() >= {"name": "甘草", "written": "生甘草", "amount": 6, "unit": "g"}.items()
    status, printed, told = run("mine", "herbs", "--json", "--db", mixed.folder)
    assert json.loads(printed.splitlines()[0]).items() >= {"herb": "甘草", "count": 4}.items()
    assert (status, "Denominator: 5 prescriptions" in told) == (0, True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("rules --min-support 5", "min_support"),
        ("herbs --age old", "18-60"),
        ("herbs --age 60-18", "lowest age"),
        ("herbs --source other.csv", "cases.csv"),
        ("compare", "two cohorts"),
        ("compare --sex 男 --versus colour=red", "--versus takes"),
        ("similar", "case's number"),
        ("herbs --out herbs.pdf", ".xlsx"),
        ("herbs --row 99", "rows"),
    ],
)
def test_wrong_usage_names_its_cause(run, mixed, arguments, cause):
    status, printed, told = run("mine", *arguments.split(), "--db", mixed.folder)
    assert (status, printed, cause in told) == (2, "", True)


def test_tables_open_in_excel_with_text_as_text(mixed, mined):
    result = mined(mixed, "cases", language="zh")
    saved = result_file(result, ".csv")
    assert saved.startswith(b"\xef\xbb\xbf")
    assert [row[0] for row in csv.reader(saved.decode("utf-8-sig").splitlines())] == ["编号", *"AABC", "'=D", "E"]
    table, methods = load_workbook(BytesIO(result_file(result, ".xlsx")))
    assert (table["A6"].value, table["A6"].data_type) == ("=D", "s")
    assert methods["A2"].value == result.denominator


@pytest.mark.filterwarnings("error:Glyph")
@pytest.mark.parametrize("analysis", sorted(figures.CHARTS))
def test_figures_have_chinese_labels(mixed, mined, analysis):
    if not figures.installed_fonts():
        pytest.skip("no Chinese font is installed")
    result = mined(mixed, analysis, language="zh", cohort={"sex": "男"} if analysis == "compare" else {})
    if analysis == "formulas":
        assert not figures.has_figure(result)
    else:
        assert re.search("<text[^>]*>[一-龥]", result_file(result, ".svg").decode())


def test_a_png_is_fit_for_print_or_refused(five, mined, monkeypatch):
    if figures.installed_fonts():
        assert Image.open(BytesIO(result_file(mined(five), ".png"))).width >= 2000
    monkeypatch.setattr(figures, "installed_fonts", list)
    with pytest.raises(KgqaError, match="no Chinese font"):
        result_file(mined(five), ".png")
    assert "甘草" in result_file(mined(five), ".svg").decode()
