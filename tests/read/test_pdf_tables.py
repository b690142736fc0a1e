XS = 60, 220, 380
HEADER = ["药物", "每日剂量（mg）", "不良反应"]
FIRST = [["钙拮抗剂", "", "踝部水肿"], ["氨氯地平", "2.5～10", ""], ["非洛地平", "5～10", ""]]
SECOND = [["利尿剂", "", "低钾血症"], ["氯噻酮", "12.5～25", ""], ["吲达帕胺", "1.25～2.5", ""]]


def test_a_table_of_three_rules_goes_on_over_the_page(pdf):
    file = pdf().text(200, 590, "表1 常用降压药").rules(50, 550, 600, 618, 675).rows(XS, 613, HEADER)
    file.rows(XS, 632, *FIRST).page()
    read = file.text(480, 130, "续表").rules(50, 550, 140, 158, 215).rows(XS, 153, HEADER).rows(XS, 172, *SECOND).read()
    assert read.tables == [[HEADER, *FIRST, *SECOND]]
    (table,) = read.document.tables
    assert (table.header_rows, read.clean(table.caption)) == (1, "表1常用降压药")
    assert [read.document.position(row[0][0])[0] for row in table.rows] == [1, 1, 1, 1, 2, 2, 2]


def test_a_page_with_no_rule_in_the_middle_of_a_table(pdf):
    file = pdf().rules(50, 550, 600, 618).rows(XS, 613, HEADER).rows(XS, 632, *FIRST).page()
    assert file.rows(XS, 150, *SECOND).read().tables == [[HEADER, *FIRST, *SECOND]]


def test_a_row_cut_by_the_end_of_the_page_is_one_row(pdf):
    file = pdf().rules(50, 550, 600, 618, 636, 654).walls(600, 654, 50, 210, 370, 550).rows(XS, 613, HEADER)
    file.rows(XS, 631, ["氨氯地平", "5", "水肿"]).rows(XS, 649, ["氯噻酮", "25", "低钾血症（仅见于"]).page()
    file.rules(50, 550, 140, 158, 176).walls(140, 176, 50, 210, 370, 550).rows(XS, 153, ["", "", "大剂量时）"])
    rows = file.rows(XS, 171, ["缬沙坦", "80", "头晕"]).read().tables[0]
    assert rows[2:] == [["氯噻酮", "25", "低钾血症（仅见于大剂量时）"], ["缬沙坦", "80", "头晕"]]


def test_a_long_group_name_is_not_the_start_of_its_first_member(pdf):
    file = pdf().rules(50, 550, 200, 218, 290).rows((60, 150, 380), 213, HEADER).text(60, 232, "醛固酮受体拮抗剂")
    file.rows((70, 150, 380), 248, ["螺内酯", "20", "高钾血症"]).text(60, 264, "血管紧张素抑制剂")
    read = file.rows((70, 150, 380), 280, ["依那普利", "10", "咳嗽"]).read()
    assert [row[0] for row in read.tables[0][1:]] == ["醛固酮受体拮抗剂", "螺内酯", "血管紧张素抑制剂", "依那普利"]


def boxed(file, y, *rows):
    file.rules(50, 550, *(y + 18 * index for index in range(len(rows) + 1)))
    for index, row in enumerate(rows):
        file.rows(XS, y + 13 + 18 * index, row)
    return file.walls(y, y + 18 * len(rows), 50, 210, 370, 550)


def test_a_merged_cell_speaks_for_each_of_its_rows(pdf):
    file = pdf().rules(50, 550, 200, 218, 254).rules(210, 550, 236).walls(200, 254, 50, 210, 370, 550)
    file.rows(XS, 213, ["Class", "Drug", "Dose"]).text(60, 240, "Statins")
    file.rows(XS[1:], 231, ["atorvastatin", "10 mg"]).rows(XS[1:], 249, ["pravastatin", "40 mg"])
    assert file.read().tables[0][1:] == [["Statins", "atorvastatin", "10 mg"], ["Statins", "pravastatin", "40 mg"]]


def test_a_caption_in_the_first_row_is_no_header(pdf):
    rows = [["Drug", "Dose", "Route"], ["colchicine", "0.5 mg", "oral"]]
    read = boxed(pdf().rules(50, 550, 182).walls(182, 200, 50, 550).text(60, 195, "Table 1. Doses"), 200, *rows).read()
    assert (read.tables, read.clean(read.document.tables[0].caption)) == ([rows], "Table 1. Doses")


def test_a_table_printed_sideways(pdf):
    file = pdf()
    file.canvas.translate(800, 100)
    file.canvas.rotate(90)
    read = boxed(file, 200, HEADER, *FIRST).read()
    assert read.tables == [[HEADER, *FIRST]]
    left, top, right, bottom = read.document.lines[1].box
    assert bottom - top > right - left


def test_boxed_tables_with_a_heading_between_stay_apart(pdf):
    upper = [["Sign", "Cause", "Action"], ["cough", "asthma", "refer"]]
    lower = [["Sign", "Cause", "Action"], ["rash", "allergy", "stop"]]
    file = boxed(pdf().text(50, 150, "These signs call for action.").heading(190, "Chest"), 200, *upper).heading(
        266, "Skin"
    )
    read = boxed(file, 276, *lower).read()
    assert read.tables == [upper, lower]
    assert read.above("rash") == ["Skin"]


def test_cells_that_nearly_touch_stay_apart(pdf):
    header = ["药物", "不良反应", "禁忌证"]
    rows = [
        ["甲药", "踝部水肿或头\n痛", "严重主动脉狭\n窄"],
        ["乙药", "头晕", "妊娠"],
        ["丙药", "高钾血症或皮\n疹", "无尿"],
    ]
    xs = 60, 160, 224
    read = pdf().rules(50, 300, 200, 218, 310).rows(xs, 213, header).rows(xs, 232, *rows).read()
    assert [row[1:] for row in read.tables[0][1:]] == [
        ["踝部水肿或头痛", "严重主动脉狭窄"],
        ["头晕", "妊娠"],
        ["高钾血症或皮疹", "无尿"],
    ]


def test_a_table_belongs_to_the_section_that_cites_it(pdf):
    file = (
        pdf().heading(130, "Gout").text(50, 150, "The doses for a flare are given in Table 1.").heading(190, "Asthma")
    )
    file.text(50, 210, "Asthma brings wheezing.").text(50, 240, "It is worse at night.").text(50, 290, "Table 1. Doses")
    read = boxed(file, 300, ["Drug", "Dose", "Route"], ["colchicine", "0.5 mg", "oral"]).read()
    assert read.above("colchicine") == ["Gout"]
    assert read.above("night") == ["Asthma"]


def test_a_flowchart_is_left_out_and_named(pdf):
    file = pdf().text(50, 150, "Treat a flare early.")
    for x, y, words in (
        (250, 200, "Flare"),
        (100, 260, "Kidney disease"),
        (400, 260, "No disease"),
        (100, 320, "Steroid"),
    ):
        file.canvas.rect(x, 800 - y - 30, 100, 30)
        file.text(x + 10, y + 18, words)
    read = file.rules(150, 450, 245).walls(230, 245, 300).walls(245, 260, 150, 450).walls(290, 320, 150).read()
    assert read.blocks() == ["Treat a flare early."]
    assert read.notes == ["the words inside flowcharts and graphs are not read: page 1"]
