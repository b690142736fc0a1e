import json
from io import BytesIO

import pytest
from openpyxl import Workbook

from kgqa.errors import InputError

HEADER = "编号,诊次,日期,性别,年龄,症状,舌象,证型,处方,疗效"
ROWS = [
    "1,1,2024-03-15,男,35,喷嚏（重）、鼻塞,舌淡苔白,肺气虚寒,黄芪30g 防风10g 细辛1.5g,无效",
    "1,2,2024-03-29,男,35,喷嚏（轻）,淡红,肺气虚寒,上方去细辛 加辛夷6g,显效",
    "2,1,2024-04-21,女,62,鼻痒,舌红,肺经伏热,黄芩10g 青岚草12g,",
]
CLEAN = "\n".join([HEADER, *ROWS]) + "\n"


def workbook(*sheets):
    book = Workbook()
    book.remove(book.active)
    for text in sheets:
        sheet = book.create_sheet()
        for line in text.splitlines():
            sheet.append([int(cell) if cell.isdecimal() else cell for cell in line.split(",")])
    book.save(file := BytesIO())
    return file.getvalue()


def test_rows_become_cases_with_their_own_visits(read):
    cases = read(CLEAN)
    assert cases.visits_by_case == [[1, 2], [1]]
    assert [(c.tail, c.qualifiers.get("severity")) for c in cases.of(0, "HAS_SYMPTOM")] == [
        ("喷嚏", "重"),
        ("鼻塞", None),
    ]
    assert [cases.names(visit, "HAS_TONGUE") for visit in (0, 1)] == [["舌淡", "苔白"], ["舌淡红"]]
    assert [cases.herbs(visit) for visit in (1, 2)] == ["黄芪30g 防风10g 辛夷6g", "黄芩10g 青岚草12g"]
    assert cases.attribute(0, "outcome") == ["无效"]
    assert [cases.text[claim.start : claim.end] for claim in cases.of(2, "CONTAINS")] == ["黄芩10g", "青岚草12g"]


@pytest.mark.parametrize(
    ("content", "name"),
    [
        (CLEAN.encode("gb18030"), "a.csv"),
        (CLEAN.encode("utf-16"), "a.csv"),
        (CLEAN.replace("\n", "\r\n").encode("utf-8-sig"), "a.CSV"),
        (CLEAN.replace(",", ";"), "a.csv"),
        (CLEAN.replace(",", "\t"), "a.tsv"),
        ("鼻炎门诊记录\n\n" + CLEAN.replace("\n2,", "\n\n,,,\n2,") + "合计,3\n", "a.csv"),
        ("\n".join([HEADER, "-,-,-,-,岁,-,-,-,-,-", *ROWS]), "a.csv"),
        ("\n".join(",".join(reversed(line.split(","))) for line in (HEADER, *ROWS)), "a.csv"),
        ("\n".join([HEADER, ROWS[1], ROWS[0], ROWS[2]]).replace("上方去细辛 加", "黄芪30g 防风10g "), "a.csv"),
        (CLEAN.replace("\n1,1,", "\n１,1.0,").replace("鼻痒", "<b>鼻痒</b>\0"), "a.csv"),
        (
            CLEAN.replace("2024-03-15", "15/03/2024")
            .replace("2024-03-29", "29/03/2024")
            .replace("2024-04-21", "45403"),
            "a.csv",
        ),
        (CLEAN.replace(HEADER, "Case ID,Visit,Date,Sex,Age,Symptoms,Tongue,Syndrome,Prescription,Outcome"), "a.csv"),
        (workbook(CLEAN), "a.xlsx"),
    ],
    ids=range(13),
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(read, content, name):
    assert read(content, name).content == read(CLEAN).content


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ("编号,症状,药名,剂量,单位\nA,鼻塞,黄芪,30,g\nA,鼻塞,细辛,1.5,g\nB,喷嚏,防风,10,g\n", "a.csv"),
        ("单位;剂量;药名;症状;编号\ng;30;黄芪;鼻塞;A\ng;1,5;细辛;;\ng;10;防风;喷嚏;B\n", "a.csv"),
        ("编号,症状,中药1,剂量1(g),中药2,剂量2(g)\nA,鼻塞,黄芪,30,细辛,1.5\nB,喷嚏,防风,10,,\n", "a.csv"),
        ("编号,鼻塞,喷嚏,黄芪(g),细辛(g),防风(g)\nA,1,,30,1.5,0\nB,,1,,,10\n合计,1,1,30,1.5,10\n", "a.csv"),
        (workbook("编号,症状\nA,鼻塞\nB,喷嚏", "编号,药名,剂量\nA,黄芪,30g\nA,细辛,1.5g\nB,防风,10g"), "a.xlsx"),
        ('{"症状": "鼻塞", "处方": "黄芪30g，细辛1.5g"}\n{"症状": ["喷嚏"], "处方": {"防风": "10g"}}', "a.jsonl"),
        (
            json.dumps(
                {
                    "cases": [
                        {
                            "visits": [
                                {
                                    "symptoms": ["鼻塞"],
                                    "herbs": ["黄芪30g", {"name": "细辛", "amount": 1.5, "unit": "g"}],
                                }
                            ]
                        },
                        {"visits": [{"symptoms": ["喷嚏"], "herbs": ["防风10g"]}]},
                    ]
                }
            ),
            "a.json",
        ),
    ],
    ids=["herb to a row", "reordered", "herb and dose columns", "matrix", "two sheets", "lines", "nested"],
)
def test_other_layouts(read, content, name):
    cases = read(content, name)
    assert [(cases.names(at, "HAS_SYMPTOM"), cases.herbs(at)) for at in range(len(cases.visits))] == [
        (["鼻塞"], "黄芪30g 细辛1.5g"),
        (["喷嚏"], "防风10g"),
    ]


def test_every_row_is_kept(read):
    cases = read("编号,症状,处方\n1,鼻塞,黄芪、青岚草\n1,鼻塞,黄芪、青岚草\n2,,\n3,鼻痒,黄连1x克\n")
    assert [cases.herbs(visit) for visit in range(4)] == ["黄芪 青岚草", "黄芪 青岚草", "", "黄连"]
    assert len(cases.visits_by_case) == 4
    assert [claim.tail for claim in cases.of(3, "CONTAINS", "review")] == ["1x克"]


def test_a_tablet_among_the_herbs_is_no_herb(read):
    claims = read("症状,处方\n鼻塞,氯雷他定10mg 黄芪30g\n").of(0, "CONTAINS")
    assert [(claim.tail, claim.tail_type) for claim in claims] == [("氯雷他定", "Drug"), ("黄芪", "Herb")]


def test_a_case_gives_no_general_fact(read):
    claims = read(CLEAN).claims
    assert {claim.head_type for claim in claims} == {"CaseRecord", "Visit", "Prescription"}
    assert {claim.qualifiers["kind"] for claim in claims} == {"case"}


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        ("", "a.csv", "empty"),
        (HEADER, "a.csv", "no rows"),
        ("1,张三,鼻塞,黄芪\n", "a.csv", "no row names the columns"),
        ("编号,性别\n1,男\n", "a.csv", "no column of symptoms"),
        ("编号,症状,处方\n1,鼻塞,黄芪30g,防风10g\n", "a.csv", "line 2 has more cells"),
        ('{"症状": "鼻塞"', "a.json", "not valid JSON"),
        ('[{"症状": ' * 100_000, "a.json", "nested too deeply"),
        ("今天天气很好。", "a.txt", "no case record"),
    ],
    ids=range(8),
)
def test_bad_input_is_refused_with_its_cause(read, content, name, cause):
    with pytest.raises(InputError, match=cause):
        read(content, name)
