import pytest

from builder.pipeline import build
from kgqa.mine.chat import answer_mining


@pytest.fixture(scope="module")
def kb(build_cases, write_triples, tmp_path_factory):
    """Case records beside a guideline's facts."""
    table = "编号,性别,症状,诊断,处方\n1,男,鼻塞,鼻鼽,黄芪30g 辛夷6g\n2,女,鼻塞,鼻鼽,黄芪20g 白芷6g\n"
    kb = build_cases(table)
    facts = [("氯雷他定", "Drug", "TREATS", "鼻鼽", "Disease"), ("黄芪", "Herb", "HAS_DOSE", "9~30g", "Dose")]
    build([write_triples(tmp_path_factory.mktemp("facts") / "facts.csv", facts)], kb.folder)
    return kb


@pytest.mark.parametrize(
    ("conversation", "analysis", "fields"),
    [
        ("top 10 herbs for patients with severe sneezing", "herbs", {"cohort": {"symptoms": ["喷嚏:重"]}}),
        ("喷嚏严重的患者最常用的前五味中药", "herbs", {"cohort": {"symptoms": ["喷嚏:重"]}, "limit": 5}),
        ("鼻塞且舌淡的患者最常用的药对", "pairs", {"cohort": {"symptoms": ["鼻塞", "舌淡"]}}),
        ("头痛或咳嗽的患者用得最多的药", "herbs", {"cohort": {"symptoms": ["头痛|咳嗽"]}}),
        ("无鼻塞的初诊患者常用哪些中药", "herbs", {"cohort": {"without": ["鼻塞"]}, "first_visits": True}),
        ("60岁以上女性患者的高频药物", "herbs", {"cohort": {"sex": "女", "min_age": 60}}),
        (
            "most common herb pairs in patients under 18 with pale tongue",
            "pairs",
            {"cohort": {"max_age": 17, "symptoms": ["舌淡"]}},
        ),
        ("治疗无效的肾阳不足证患者的用药规律", "herbs", {"cohort": {"outcomes": ["无效"], "syndromes": ["肾阳不足"]}}),
        (
            "association rules with support at least 20% and confidence 90%",
            "rules",
            {"min_support": 0.2, "min_confidence": 0.9, "max_size": 3},
        ),
        ("鼻塞的患者最常用的药对 > 那女性呢？", "pairs", {"cohort": {"symptoms": ["鼻塞"], "sex": "女"}}),
        ("鼻塞的患者最常用的药对 > 头痛的呢？", "pairs", {"cohort": {"symptoms": ["头痛"]}}),
        ("比较男性和女性患者的用药", "compare", {"cohort": {"sex": "男"}, "versus": {"sex": "女"}}),
    ],
)
def test_a_question_gives_what_the_same_request_gives(rhinitis, mined, conversation, analysis, fields):
    *history, question = conversation.split(" > ")
    answer, result = rhinitis.ask(question, history), mined(rhinitis, analysis, **{"limit": 10} | fields)
    names = [
        row.get("herb")
        or "、".join(row.get("herbs", ()))
        or " → ".join(map("、".join, (row["antecedent"], row["consequent"])))
        for row in result.rows
    ]
    assert (answer.status, [item.name for item in answer.items]) == ("answered", names)
    assert f"{result.selection.size} " in answer.text.splitlines()[0]


def test_every_item_has_its_passage(rhinitis):
    answer = rhinitis.ask("top 3 herbs for patients with severe sneezing")
    text = rhinitis.text("synthetic-rhinitis.csv")
    assert "Showing 3 of" in answer.text
    assert "no recommendation" in answer.caveats[0]
    for item in answer.to_json()["items"]:
        assert {fact["tail"] for fact in item["facts"]} <= {item["name"], *item["aliases"]}
        assert all(text[e["start"] : e["end"]] == e["quote"] for fact in item["facts"] for e in fact["evidence"])
    assert all("喷嚏（重）" in citation.evidence.quote for citation in answer.citations)


@pytest.mark.parametrize(
    "question", ["痛风患者最常用的药对", "怀孕的鼻塞患者的用药规律", "鼻塞或女性患者的用药规律", "医案中最少用的中药"]
)
def test_a_condition_that_was_not_understood_is_never_dropped(rhinitis, question):
    answer = rhinitis.ask(question)
    assert (answer.status, answer.items) == ("not_found", [])


@pytest.mark.parametrize(
    "question",
    [
        "鼻鼽用什么药？",
        "鼻鼽最常用的药物",
        "黄芪的常用剂量",
        "鼻鼽有什么症状",
        "What is the usual dose of astragalus?",
        "最常用的降压药",
        "鼻塞患者常用什么药",
    ],
)
def test_what_a_guideline_could_answer_is_left_to_it(kb, question):
    assert answer_mining(kb, question) is None


def test_the_records_are_counted_when_asked_for_and_allowed(kb):
    assert kb.ask("医案中黄芪的常用剂量").items[0].notes == ["单位 g；频次 2；中位数 25；最小值 20；最大值 30"]
    assert [item.name for item in kb.ask("与黄芪配伍最多的中药").items] == ["白芷", "辛夷"]
    assert kb.ask("有多少患者有鼻塞？").text.startswith("2 例医案中有 2 例符合")
    assert kb.ask("鼻塞患者最常用的药对", records=False).items == []
