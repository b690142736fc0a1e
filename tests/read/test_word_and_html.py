from io import BytesIO

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from hypothesis import given
from hypothesis import strategies as st

from kgqa.errors import InputError


def saved(file):
    file.save(data := BytesIO())
    return data.getvalue()


def test_word_headings_lists_and_merged_cells(reading):
    file = docx.Document()
    file.add_heading("Gout guideline 2023", 0)
    file.add_heading("Side effects", 1)
    file.add_paragraph("nausea", "List Bullet")
    table = file.add_table(3, 3)
    for row, texts in zip(
        table.rows, (["Class", "Drug", "Dose"], ["", "naproxen", "500 mg"], ["", "ibuprofen", "400 mg"]), strict=True
    ):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    table.cell(1, 0).merge(table.cell(2, 0)).text = "NSAIDs"
    read = reading("a.docx", saved(file))
    assert (read.document.title, read.document.year) == ("Gout guideline 2023", 2023)
    assert (read.blocks("item"), read.above("nausea")) == (["nausea"], ["Gout guideline 2023", "Side effects"])
    assert read.tables[0][1:] == [["NSAIDs", "naproxen", "500 mg"], ["NSAIDs", "ibuprofen", "400 mg"]]


def test_word_reads_as_with_its_changes_accepted(reading):
    file = docx.Document()
    paragraph = file.add_paragraph("Give ")
    for markup in (
        "<w:del {}><w:r><w:delText>500</w:delText></w:r></w:del>",
        '<w:ins {}><w:r><w:t xml:space="preserve">50 </w:t></w:r></w:ins>',
        '<w:r {}><w:sym w:font="Symbol" w:char="F06D"/></w:r>',
    ):
        paragraph._p.append(parse_xml(markup.format(nsdecls("w"))))
    paragraph.add_run("g/m")
    paragraph.add_run("2").font.superscript = True
    paragraph.add_run(" twice").font.strike = True
    paragraph.add_run(" for 5")
    paragraph.add_run("12").font.superscript = True
    paragraph.add_run(" doses.")
    assert reading("a.docx", saved(file)).blocks() == ["Give 50 μg/m² for 5 doses."]


def test_a_word_file_that_expands_too_far(reading):
    with pytest.raises(InputError, match="expands past the limit"):
        reading("a.docx", saved(docx.Document()), max_expanded_bytes=10_000)


PAGE = """<html><head><title>Gout - Encyclopaedia</title><script>var cure = "aspirin";</script></head><body>
<nav><a href="/">Home</a></nav><div class="cookie-banner">We use cookies.</div><h1>Gout</h1>
<table class="infobox"><tr><th>Specialty</th><td>Rheumatology</td></tr>
<tr><th>Symptoms</th><td>Joint pain, swelling<sup>[1]</sup></td></tr>
<tr><th>Treatment</th><td>Colchicine, but not aspirin</td></tr></table>
<h2>Treatment</h2><p>Give <b>colchicine</b> <del>5</del>0.5&nbsp;mg.<sup class="reference">[2]</sup></p>
<p style="display:none">Hidden advice.</p><ul><li>Rest<ul><li>at night</li></ul></li></ul>
<table><tr><th>Class</th><th>Drug</th></tr>
<tr><td rowspan="2">NSAIDs</td><td>naproxen</td></tr><tr><td>ibuprofen</td></tr></table>
<h2>References</h2><ol><li>Aspirin cures gout.</li></ol><footer>About us</footer></body></html>"""


def test_a_page_gives_its_main_text(reading):
    read = reading("a.html", PAGE)
    assert read.blocks("heading", "paragraph", "item") == [
        "Gout",
        "Treatment",
        "Give colchicine 0.5 mg.",
        "Rest",
        "at night",
    ]
    assert [block.level for block in read.document.blocks if block.kind == "item"] == [1, 2]
    assert read.tables == [[["Class", "Drug"], ["NSAIDs", "naproxen"], ["NSAIDs", "ibuprofen"]]]


def test_an_infobox_gives_triples_and_keeps_a_statement_whole(reading):
    read = reading("a.html", PAGE)
    assert read.triples == [
        ("Gout", "SEEN_IN", "Rheumatology"),
        ("Gout", "HAS_SYMPTOM", "Joint pain"),
        ("Gout", "HAS_SYMPTOM", "swelling"),
        ("Gout", "HAS_ATTRIBUTE", "Colchicine, but not aspirin"),
    ]
    assert all(claim.tail in read.document.text[claim.start : claim.end] for claim in read.claims)


def test_an_infobox_of_baidu_baike(reading):
    page = """<meta charset="gbk"><title>痛风_百科</title><h1>痛风</h1><div class="basicInfo_x"><dl>
    <dt>就诊科室</dt><dd>风湿免疫科</dd><dt>常见症状</dt><dd>关节痛、红肿等</dd><dt>传&nbsp;染&nbsp;性</dt><dd>无传染性</dd>
    </dl></div><div class="para">痛风是一种常见的关节炎，多在夜间突然发作。</div>"""
    read = reading("a.html", page.encode("gbk"))
    assert [triple[1:] for triple in read.triples] == [
        ("SEEN_IN", "风湿免疫科"),
        ("HAS_SYMPTOM", "关节痛"),
        ("HAS_SYMPTOM", "红肿"),
        ("HAS_ATTRIBUTE", "无传染性"),
    ]
    assert read.claims[-1].qualifiers == {"attribute": "传染性"}


def test_a_page_that_fills_itself_in_says_so(reading):
    assert "JavaScript" in reading("a.html", "<title>App</title><div id=root></div><script>go()</script>").notes[0]


TAGS = [
    "p",
    "h1",
    "h2",
    "ul",
    "li",
    "table",
    "tr",
    "td",
    "td rowspan=3",
    "th colspan=0",
    "sup",
    "dl",
    "dt",
    "dd",
    "br",
    "nav",
]
MARKUP = [*(f"<{tag}>" for tag in TAGS), *(f"</{tag.split()[0]}>" for tag in TAGS), "<table class=infobox>"]


@given(
    st.lists(st.sampled_from([*MARKUP, "gout", "1. ", "2. rest", "【禁忌】", "Symptoms", "5"]), max_size=40).map(
        "".join
    )
)
def test_any_markup_gives_whole_rows_and_no_tags(reading, markup):
    document = reading("a.html", f"<p>Gout</p>{markup}").document
    assert "<" not in document.text
    assert all(len(set(map(len, table.rows))) == 1 for table in document.tables)
