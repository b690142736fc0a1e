import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from builder.read.symbols import UNKNOWN, Shape, printed
from kgqa.errors import InputError
from kgqa.pages import page_picture, passage_boxes

FLARE = (
    "A flare of gout settles within days when it is treated early, and the joint should be rested and cooled in the "
    "meantime, since warmth and movement make the pain worse for most of those who have it and delay their recovery."
)
URATE = (
    "Allopurinol lowers urate and is offered to people with repeated flares, but it should not be started at a full "
    "dose in people with kidney disease, who need a lower dose at first and a slower rise over the following months."
)
CHINESE = (
    "痛风急性发作时应尽早用药并卧床休息，局部冷敷可以减轻疼痛，严重肾功能不全的患者禁用秋水仙碱，"
    "有消化性溃疡的患者慎用布洛芬，发作缓解以后再开始降尿酸治疗。"
)


def wrap(text, width=52):
    return textwrap.wrap(text, width)


def test_columns_are_read_down_and_a_sentence_goes_on_in_the_next(pdf):
    lines = wrap(URATE)
    file = pdf().heading(70, "Gout in Adults", 20).text(310, 120, *lines[2:]).text(50, 120, *wrap(FLARE))
    read = file.text(50, 204, *lines[:2]).read()
    assert read.blocks("paragraph") == [FLARE, URATE]
    assert read.document.title == "Gout in Adults"


def test_chinese_columns_under_a_rule_are_no_table_though_a_comma_hangs_into_the_gutter(pdf):
    left, right = CHINESE * 2, CHINESE.replace("痛风", "关节") * 2
    file = pdf().rules(50, 550, 80).text(130, 100, *wrap(left, 18)).text(316, 100, *wrap(right, 18))
    read = file.read()
    assert not read.tables
    assert "".join(read.blocks()) == left + right


def test_a_large_heading_does_not_reach_across_a_narrow_gutter(pdf):
    line = "Rest the joint and keep it cool while the flare lasts and"
    file = pdf().text(50, 200, *[line] * 4, "then walk.")
    right = 60 + file.canvas.stringWidth(line, "Helvetica", 10)
    read = file.text(right, 214, "Urate", size=18, font="Helvetica-Bold").text(right, 242, *wrap(URATE)).read()
    assert read.blocks() == [" ".join([*[line] * 4, "then walk."]), "Urate", URATE]


def test_a_bullet_that_is_drawn_starts_an_item(pdf):
    file = pdf().text(50, 200, "Side effects include:").text(70, 214, "nausea", "rash")
    for y in (214, 228):
        file.canvas.circle(62, 803 - y, 1.5, stroke=0, fill=1)
    assert file.read().blocks("item") == ["nausea", "rash"]


def test_running_heads_page_numbers_and_references_are_left_out(pdf):
    file = pdf()
    for number, text in enumerate((FLARE, URATE, "Drink water."), 1):
        file.text(50, 30, "Journal of Joints 2021; 4(2)").text(300, 780, str(number)).text(50, 200, *wrap(text, 100))
        if number == 3:
            file.heading(300, "References").text(50, 330, "1. A trial of aspirin in gout.")
        file.page()
    read = file.read()
    assert read.blocks() == [FLARE, URATE, "Drink water."]
    assert read.document.year == 2021


def test_headings_nest_by_size_and_a_box_title_heads_no_other(pdf):
    file = pdf().heading(60, "Gout in Adults", 20).heading(100, "Medicines", 15).heading(130, "Allopurinol", 12)
    file.heading(160, "Recommendation 1.1", 15).text(50, 180, *wrap(URATE, 100))
    read = file.heading(260, "Rest", 12).text(50, 280, *wrap(FLARE, 100)).read()
    assert read.above("lowers urate") == ["Gout in Adults", "Medicines", "Allopurinol", "Recommendation 1.1"]
    assert read.above("settles") == ["Gout in Adults", "Medicines", "Rest"]


def test_a_hyphen_goes_only_where_the_typesetter_added_it(pdf):
    lines = (
        "Most people with gout are helped by allopurinol, and by the treat-",
        "ment of a flare that is not allopurinol-",
    )
    read = pdf().text(50, 200, *lines, "responsive in the end.").read()
    assert "treatment of a flare that is not allopurinol-responsive in" in read.blocks()[0]


@pytest.mark.parametrize(
    ("runs", "expected"),
    [
        (
            [("Give 50 ", "Helvetica", 10, 0), ("μ", "Symbol", 10, 0), ("g daily.", "Helvetica", 10, 0)],
            "Give 50 μg daily.",
        ),
        ([("Age ", "Helvetica", 10, 0), ("≥", "Symbol", 10, 0), ("65 years.", "Helvetica", 10, 0)], "Age ≥65 years."),
        (
            [("Give up to 20", "Helvetica", 10, 0), ("12", "Helvetica", 6, 4), (".", "Helvetica", 10, 0)],
            "Give up to 20.",
        ),
        ([("75 mg/m", "Helvetica", 10, 0), ("2", "Helvetica", 6, 4)], "75 mg/m²"),
        (
            [("Under 4 x 10", "Helvetica", 10, 0), ("9", "Helvetica", 6, 4), ("/L", "Helvetica", 10, 0)],
            "Under 4 x 10⁹/L",
        ),
        ([("每次２．５ｍｇ（Ⅱｂ级推荐）", "STSong-Light", 10, 0)], "每次2.5mg（Ⅱb级推荐）"),
    ],
)
def test_symbols_and_raised_numbers_do_not_change_a_dose(pdf, runs, expected):
    assert pdf().runs(50, 200, *runs).read().blocks() == [expected]


def test_a_squeezed_line_keeps_its_words_apart(pdf):
    file, x = pdf(), 50
    file.canvas.setFont("Helvetica", 10)
    words = ["The", "most", "important", "risk", "factor", "is", "smoking."]
    for word in words:
        file.canvas.drawString(x, 500, word, charSpace=-0.3)
        x += file.canvas.stringWidth(word) - 0.3 * len(word) + 1.3
    assert file.read().blocks() == [" ".join(words)]


def test_spread_letters_stay_one_number(pdf):
    file = pdf()
    file.canvas.drawString(50, 500, "30-60mg", charSpace=3)
    assert file.read().blocks() == ["30-60mg"]


@pytest.mark.parametrize(
    ("character", "font", "shape", "seen"),
    [
        ("\uf06d", "SymbolMT", None, "μ"),
        ("\uf03c", "SymbolMT", None, "<"),
        ("\uf06d", "Arial", None, UNKNOWN),
        ("5", "AdvP1", Shape(0.66, 0.25, -0.1), "="),
        ("6", "AdvP1", Shape(0.66, 0.62, 0), "±"),
        ("5", "Arial", Shape(0.47, 0.7, 0), "5"),
        ("\ua3ac", "SSJ", None, "，"),
    ],
)
def test_a_glyph_is_what_it_prints(character, font, shape, seen):
    assert printed(character, font, shape) == seen


def test_a_passage_has_its_page_line_and_highlighted_box(pdf, reading, tmp_path):
    data = pdf().text(50, 200, *wrap(FLARE, 100)).page().text(50, 400, *wrap(URATE, 100)).data()
    (path := tmp_path / "guide.pdf").write_bytes(data)
    document = reading("guide.pdf", data).document
    start = document.text.index("kidney disease")
    assert document.position(start) == (2, 2)
    ((left, top, right, bottom),) = boxes = passage_boxes(document, start, start + 14, 2)
    assert left == pytest.approx(50 / 600, abs=0.005)
    assert top < 414 / 800 < bottom
    plain, marked = page_picture(path, 2), page_picture(path, 2, boxes)
    inside = round((left + right) / 2 * plain.width), round(top * plain.height) + 1
    assert marked.getpixel(inside) != plain.getpixel(inside)
    assert marked.getpixel((5, 5)) == plain.getpixel((5, 5))
    with pytest.raises(InputError, match="no page 3"):
        page_picture(path, 3)


def test_an_encrypted_file_takes_its_password(pdf, reading):
    data = pdf(encrypt="secret").text(50, 200, "Rest the joint.").data()
    assert reading("a.pdf", data, password="secret").blocks() == ["Rest the joint."]
    with pytest.raises(InputError, match="encrypted"):
        reading("a.pdf", data)
    with pytest.raises(InputError, match="password is wrong"):
        reading("a.pdf", data, password="guess")
    assert pdf().text(50, 200, "Open.").read(password="for another file").blocks() == ["Open."]


def test_too_many_pages_and_no_text_are_refused(pdf):
    with pytest.raises(InputError, match="3 pages pass the limit of 2"):
        pdf().page().page().page().read(max_pages=2)
    with pytest.raises(InputError, match="no text"):
        pdf().page().read()


WORDS = st.sampled_from(
    ["gout", "5 mg", "1.", "•", "表1", "Table 2", "痛风", "禁用。", "(a)", "10～20", "FIG 1", "续表"]
)
PLACES = st.tuples(st.integers(3, 55), st.integers(12, 28))


@given(st.lists(st.tuples(PLACES, st.lists(WORDS, min_size=1, max_size=6)), min_size=1, max_size=25), st.lists(PLACES))
def test_any_layout_gives_ordered_spans_and_boxes_on_the_page(pdf, texts, rules):
    file = pdf()
    for _ in range(2):
        for (x, y), words in texts:
            file.text(10 * x, 14 * y, " ".join(words))
        for x, y in rules[:8]:
            file.rules(20, 580, 14 * y + 3).walls(150, 14 * y + 3, 10 * x)
        file.text(50, 600, "Rest the joint.").page()
    document = file.read().document
    assert all(0 <= edge <= 1 for line in document.lines for edge in line.box)
    for table in document.tables:
        assert len(set(map(len, table.rows))) == 1
        assert all(table.start <= cell[0] <= cell[1] <= table.end for row in table.rows for cell in row if cell)
