import gzip

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kgqa.errors import InputError

GUIDE = """# 痛风诊疗指南（2021年版）

一、治疗

（一）秋水仙碱

【禁忌证】严重肾功能不全者禁用。

二、预防

1. 多饮水；
2. 限制饮酒：
（1）啤酒；
（2）白酒。

参考文献

[1] 阿司匹林与痛风[J]. 某刊, 2001.
"""


def test_numbered_and_labelled_headings_nest(reading):
    read = reading("a.md", GUIDE)
    assert read.document.text == GUIDE
    assert (read.document.title, read.document.year) == ("痛风诊疗指南（2021年版）", 2021)
    assert read.above("禁用")[1:] == ["治疗", "秋水仙碱", "禁忌证"]
    assert read.above("啤酒")[1] == "预防"
    assert "阿司匹林" not in "".join(read.blocks())


def test_a_run_in_heading_closes_the_heading_before_it(reading):
    read = reading("a.txt", "一、用药\n1. 禁忌证\n妊娠期妇女不能使用本品。\n2. 适应证：痛风急性发作，假性痛风。\n")
    assert read.above("假性痛风") == ["用药", "适应证"]


def test_an_official_title_may_end_with_a_stop_and_a_list_stays_a_list(reading):
    text = "一、治疗\n（一）中医治疗。\n按证候选方。\n二、高危人群\n（一）肥胖者。\n（二）孕妇。\n其余从略。\n"
    read = reading("a.txt", text)
    assert (read.above("证候"), read.blocks("item")) == (["治疗", "中医治疗"], ["肥胖者。", "孕妇。"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gb18030", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_every_encoding_and_line_end_gives_the_same_document(reading, encoding, line_end):
    assert reading("a.md", GUIDE.replace("\n", line_end).encode(encoding)).document == reading("a.md", GUIDE).document


@pytest.mark.parametrize(
    ("written", "clean"),
    [
        ("Give **no** [aspirin](https://example.org/a_(b)).[[3](#cit/3)]", "Give no aspirin."),
        ("每次 $7 5 \\mathrm { m g }$ ，体重 $\\leqslant 15\\mathrm{kg}$ 。", "每次 75mg ，体重 ≤15kg 。"),
        ("剂量 $50\\mathrm{mg}/\\mathrm{m}^{2}$。", "剂量 50mg/m²。"),
        ("It costs $5 or $10 a day.", "It costs $5 or $10 a day."),
        ("每次１０ｍｇ［12-14］（Ⅱ b级）。", "每次10mg（Ⅱb级）。"),
        ("每次O.5 mg，或0. 25 mg，或5 μ g。", "每次0.5 mg，或0.25 mg，或5 μg。"),
        ("It was tried in 2019. 5 mg was enough.", "It was tried in 2019. 5 mg was enough."),
        ("It is given on day 1. 5 mg is enough.", "It is given on day 1. 5 mg is enough."),
        ("Give 2*5 mg &amp; rest.<sup>12</sup>", "Give 2*5 mg & rest."),
        ("Count 4×10<sup>9</sup>/L.", "Count 4×10⁹/L."),
    ],
)
def test_cleaning_keeps_the_wording_and_the_offsets(reading, written, clean):
    read = reading("a.md", written)
    assert (read.document.text, read.blocks()) == (written, [clean])


def test_wrapped_lines_are_one_paragraph(reading):
    text = (
        "痛风急性发作时应尽早用药并卧床休息，局部冷敷可以减轻疼痛。严重肾功能不全的患者不宜使用秋水仙碱，有消化性溃疡的患者慎用布洛芬。"
        * 2
    )
    assert reading("a.txt", "\n".join(text[start : start + 22] for start in range(0, len(text), 22))).blocks() == [text]


def test_a_sentence_broken_anywhere_is_rejoined_but_a_bare_list_is_not(reading):
    text = (
        "Gout is very common. Two\ndrugs that ease a flare in\nmost people are never given\ntogether.\n\nnausea\nrash."
    )
    sentences = "Gout is very common. Two drugs that ease a flare in most people are never given together."
    assert reading("a.md", text).blocks() == [
        sentences,
        "nausea",
        "rash.",
    ]


def test_text_copied_across_two_columns_is_named(reading):
    line = "痛风急性发作时应尽早用药并卧床休息，局部 发作缓解以后再开始降尿酸治疗，并定期复查\n"
    assert "two columns" in reading("a.txt", line * 15).notes[0]


@pytest.mark.parametrize(
    "table",
    [
        "| Reaction | Drug | Placebo |\n|---|---|---|\n| Rash | 9 | 1 |\n| Decreased appetite | 29 | 4 |",
        "Reaction\tDrug\tPlacebo\nRash\t9\t1\nDecreased appetite\t29\t4",
        "Reaction     Drug     Placebo\nRash  1     9        1\nDecreased appetite  29       4",
        "<table><tr><td>Reaction</td><td>Drug</td><td>Placebo</td></tr><tr><td>Rash</td><td>9</td><td>1</td></tr>"
        "<tr><td>Decreased appetite</td><td>29</td><td>4</td></tr></table>",
    ],
)
def test_tables_in_text(reading, table):
    read = reading("a.md", f"Table 1. Reactions\n\n{table}\n")
    assert read.tables == [[["Reaction", "Drug", "Placebo"], ["Rash", "9", "1"], ["Decreased appetite", "29", "4"]]]
    assert read.clean(read.document.tables[0].caption) == "Table 1. Reactions"


@pytest.mark.parametrize(
    ("name", "text", "year"),
    [
        ("gout-2019.txt", "Rest the joint.", 2019),
        ("a.txt", "Published: 3 March 2022\n\nRest the joint.", 2022),
        ("a.txt", "A trial in 1998 gave 2000 mg.", None),
    ],
)
def test_the_year_is_the_editions_own(reading, name, text, year):
    assert reading(name, text).document.year == year


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.txt", b" \n", "empty"),
        ("a.doc", b"\xd0\xcf\x11\xe0", "save it as DOCX"),
        ("a.pdf", b"%PDF-1.4 and no more", "damaged"),
        ("a.docx", b"plain words", "damaged"),
        ("a.xlsx", b"\xd0\xcf\x11\xe0 locked", "password"),
        ("a.txt.gz", gzip.compress(b"Rest the joint.")[:-9], "damaged"),
        ("a.txt.gz", gzip.compress(b"a" * 2_000_000), "expands past the limit of 1 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_names_its_cause(reading, name, data, cause):
    with pytest.raises(InputError, match=cause):
        reading(name, data, max_expanded_bytes=1_000_000)


PIECES = [
    "\n",
    "\n\n",
    "# ",
    "- ",
    "1. ",
    "2. ",
    "（一）",
    "【禁忌】",
    "|",
    "---",
    "**",
    "$",
    "\\",
    "[1]",
    "](a)",
    "<table>",
    "<tr>",
]
PIECES += [
    "<td>",
    "</table>",
    "```",
    "\t",
    "   ",
    "痛风",
    "gout",
    "。",
    "：",
    "𧏾",
    "5 mg",
    "> ",
    "参考文献",
    "&amp;",
    "\u200b",
]


@given(st.lists(st.sampled_from(PIECES), max_size=50).map("".join))
def test_every_cleaned_character_points_into_its_block(reading, text):
    document = reading("a.md", f"{text}\ngout").document
    assert document.text == f"{text}\ngout"
    for block in document.blocks:
        passage = document.passage(block.start, block.end)
        assert len(passage.origins) == len(passage.text)
        assert all(block.start <= start < end <= block.end for start, end in passage.origins)
