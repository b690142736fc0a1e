import pytest
from hypothesis import given
from hypothesis import strategies as st

from builder.extract.extractor import Extraction, Mention
from kgqa.errors import InputError

BOOK = """鼻鼽三则
冯某，女，29岁。
初诊：喷嚏频作三年，鼻塞较重，无头痛。曾服氯雷他定不效。鼻内镜示下鼻甲苍白。舌淡，苔薄白，脉细弱。诊为鼻鼽。证属肺气虚寒，治宜温肺固表。
处方：黄芪30克 白术10克 防
风6克 辛夷6克(包煎) 七剂
二诊：诸症明显好转，鼻塞消失，仍鼻痒。上方去辛夷，加蝉衣6克。
三诊：偶有喷嚏，守方再进七剂而愈。
[按]鼻鼽多见发热恶寒者，当先解表，可用麻黄6克、桂枝9克。
蒋某，男，六十二岁。清涕如水。前医以苍耳子10克、辛夷10克、薄荷6克，不效。审其畏寒，脉沉。改用附子6克，麻黄6克，细辛3克。服五剂，愈。
"""


def test_a_book_is_split_into_cases_and_visits(read):
    cases = read(BOOK, "book.txt")
    assert cases.visits_by_case == [[1, 2, 3], [0, 1]]
    assert [cases.names(visit, "HAS_SYMPTOM") for visit in range(3)] == [
        ["喷嚏", "鼻塞", "no 头痛"],
        ["no 鼻塞", "鼻痒"],
        ["喷嚏"],
    ]
    assert [cases.herbs(visit) for visit in range(3)] == [
        "黄芪30g 白术10g 防风6g 辛夷6g",
        *["黄芪30g 白术10g 防风6g 蝉蜕6g"] * 2,
    ]
    relations = "HAS_TONGUE", "HAS_PULSE", "EXAMINED_BY", "DIAGNOSED_WITH", "HAS_SYNDROME", "HAS_PRINCIPLE"
    assert [" ".join(cases.names(0, relation)) for relation in relations] == [
        *("舌淡 苔薄 苔白", "脉细 脉弱", "鼻内镜", "鼻鼽", "肺气虚寒", "温肺固表")
    ]
    assert cases.attribute(0, "outcome") == ["明显好转"]


def test_an_earlier_treatment_that_failed_is_marked(read):
    cases = read(BOOK, "book.txt")
    assert cases.attribute(0, "failed treatment") == ["曾服氯雷他定不效"]
    assert (cases.herbs(3), cases.attribute(3, "outcome")) == ("苍耳子10g 辛夷10g 薄荷6g", ["不效"])
    assert (cases.herbs(4), cases.attribute(4, "outcome")) == ("附子6g 麻黄6g 细辛3g", ["愈"])
    assert cases.names(4, "HAS_SYMPTOM") == ["清涕", "畏寒"]


@pytest.mark.parametrize("layout", ["编号,症状\n1,{}\n", "王某，男，40岁。{}。"], ids=["cell", "prose"])
@pytest.mark.parametrize(
    ("told", "symptoms"),
    [
        ("患者无发热，不恶寒，咳嗽三日，神疲无力，食欲不振", "no 发热,no 恶寒,咳嗽,神疲,无力,食欲不振"),
        ("否认发热、恶寒，无鼻塞但有流涕", "no 发热,no 恶寒,no 鼻塞,流涕"),
        ("无汗，不思饮食，口不渴，无名肿毒", "无汗,不思饮食,no 口渴,无名肿毒"),
        ("头痛未减，鼻塞已消失，既往有咳嗽，纳可，二便调", "头痛,no 鼻塞"),
        ("无明显诱因出现胸闷，下肢沉重，面色红润", "胸闷,下肢沉重"),
        ("苔白、心烦、少气", "心烦,少气"),
    ],
)
def test_negation_is_kept(read, layout, told, symptoms):
    cases = read(layout.format(told), "a.csv" if "," in layout else "a.txt")
    assert cases.names(0, "HAS_SYMPTOM") == symptoms.split(",")


def test_a_tongue_sign_does_not_swallow_the_next_symptom(read):
    cases = read("编号,症状\n1,舌干、少气、舌苔白、白带、苔腻、面色白\n", "a.csv")
    assert cases.names(0, "HAS_SYMPTOM") == ["舌干", "少气", "白带", "面色白"]


@pytest.mark.parametrize(
    ("told", "degree"),
    [
        ("喷嚏（轻）", "轻"),
        ("重度喷嚏", "重"),
        ("喷嚏严重", "重"),
        ("喷嚏++", "中"),
        ("喷嚏不重", "轻"),
        ("severe sneezing", "重"),
    ],
)
def test_degree_is_kept(read, told, degree):
    (claim,) = read(f"编号,症状\n1,{told}\n").of(0, "HAS_SYMPTOM")
    assert (claim.tail in ("喷嚏", "sneezing"), claim.qualifiers["severity"], claim.negated) == (True, degree, False)


def test_labelled_records_without_full_stops_stay_apart(read):
    record = "患者{}， 女， 50岁\n1诊\n证候:脾虚湿阻\n主方:五苓散加减\n2诊\n证候:脾虚\n主方:自拟方\n"
    assert read(record.format("潘某") + record.format("魏某"), "a.txt").visits_by_case == [[1, 2], [1, 2]]


def test_an_extractor_reads_only_what_the_rules_left(read):
    class Pointing:
        def extract(self, texts):
            self.texts = texts
            return [Extraction([Mention(text[-2:], "Symptom", len(text) - 2, len(text), 0.95)]) for text in texts]

    cases = read("王某，男，40岁。鼻塞，终日欠伸，未闻太息。", "a.txt", extractor := Pointing())
    assert not any("鼻塞" in text or "王" in text for text in extractor.texts)
    assert cases.names(0, "HAS_SYMPTOM")[:2] == ["鼻塞", "欠伸"]
    assert "太息" not in cases.names(0, "HAS_SYMPTOM")


PIECES = [*BOOK.replace("，", "，|").replace("。", "。|").split("|"), "\n", "𧏾", "（", "处方：", "无", "二诊"]


@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=25).map("".join))
def test_any_text_gives_claims_inside_it(read, text):
    try:
        cases = read(text, "a.txt")
    except InputError:
        return
    assert all(0 <= claim.start < claim.end <= len(cases.text) and claim.tail.strip() for claim in cases.claims)
