"""Properties of the question parser, on questions that are put together at random."""

import re
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kgqa.answer.asking import LONGEST_QUESTION
from kgqa.errors import InputError
from kgqa.parse.phrases import PhraseBook
from kgqa.parse.situation import belongs_to, read_situation
from kgqa.parse.wording import WORD_BOUND, split_phrases, topics, words

PIECES = re.split(
    r"\s*\|\s*",
    """哮喘|痛风|阿司匹林|布洛芬|β受体阻滞剂|孕妇|5岁|肾气丸|咳嗽|青岚宁|不能|没有|吃|用|治疗|引起|会|什么|哪些|药|病|
    症状|副作用|剂量|和|或|且|的|吗|呢|那|合并|过敏|除了|其中|区别|关系|最多|它|，|？|（|）|asthma|gout|aspirin|zorblax|
    children|stage IV|EGFR|what|which|is|not|treats|causes|drugs|dose|of|and|or|with|safe|it|those|compare|related to|
    most|根据2018版指南|grade A|show all|,|?|(|)|'s|/|1.5""",
)
questions = st.builds(str.join, st.sampled_from(["", " "]), st.lists(st.sampled_from(PIECES), max_size=10))


def check(answer):
    answer.to_json()
    assert answer.text
    assert (answer.status == "answered") == bool(answer.items or answer.verdict)
    assert all(item.facts and item.applies != "no" for item in answer.items)


@settings(max_examples=400)
@given(questions, st.lists(questions, max_size=2))
def test_any_conversation_gets_a_sound_answer(kb, question, history):
    check(kb.ask(question, history))


@given(st.text(max_size=60), questions)
def test_any_text_gets_a_sound_answer(kb, text, question):
    check(kb.ask(text + question))


@given(
    st.sampled_from(["", "请问", "医生你好，", "我爸有"]),
    st.sampled_from(["", "患者", "的人"]),
    st.sampled_from(
        ["不能", "不可以", "不宜", "不要", "不建议", "不适合", "最好别", "禁止", "避免", "不推荐", "不应该"]
    ),
    st.sampled_from(["吃", "用", "服用", "使用"]),
    st.sampled_from(["什么", "什么药", "哪些药物", "啥药"]),
    st.sampled_from(["", "？", "呢", "啊，谢谢"]),
)
def test_no_wording_of_must_not_gets_the_treatment(kb, names, opening, who, negation, verb, what, ending):
    assert names(kb.ask(f"{opening}胃溃疡{who}{negation}{verb}{what}{ending}").items) == {"aspirin", "ibuprofen"}


@pytest.mark.parametrize(
    "question", ["ＷＨＡＴ ＴＲＥＡＴＳ ＧＯＵＴ？", "  what treats\tgout ", "痛風用什麼藥", "痛风 用 什么 药 ？？"]
)
def test_case_width_script_and_spacing_change_nothing(kb, names, question):
    assert names(kb.ask(question).items) == {"colchicine", "ibuprofen"}


@pytest.mark.parametrize("piece", ["哮喘治疗", "gout and ", "(", "1", "不", "a ", "5岁", "哮喘、痛风，"])
def test_a_question_at_the_limit_is_answered_and_a_longer_one_refused(kb, piece):
    check(kb.ask((piece * LONGEST_QUESTION)[:LONGEST_QUESTION]))
    with pytest.raises(InputError, match="1000 characters"):
        kb.ask(piece * (LONGEST_QUESTION + 1))


@given(questions)
def test_the_phrase_book_misses_no_match(text):
    worded = [*words().words.values(), *(part for t in topics().topics.values() for part in (t.verbs, t.tail.nouns))]
    phrases = [phrase for entry in worded for phrase in split_phrases(f"{entry.en};{entry.zh}")]
    assert {phrase for *_, phrase in book(tuple(phrases)).find(text)} == {
        phrase for phrase in phrases if patterns(phrase).search(text)
    }


book = cache(lambda phrases: PhraseBook((phrase, phrase) for phrase in phrases))
patterns = cache(lambda phrase: re.compile(f"{WORD_BOUND}(?:{phrase}){WORD_BOUND}"))


@pytest.mark.parametrize(
    ("patient", "group", "applies"),
    [
        ("5岁", "儿童", "yes"),
        ("11 and 1/2-year-old", "children under 6 years old", "no"),
        ("8个月宝宝", "1岁以上儿童", "no"),
        ("child", "children under 2 years old", "unknown"),
        ("70-year-old woman", "pregnant women", "no"),
        ("20 kg", "体重15~23kg", "yes"),
        ("体重12kg", "15kg<体重≤23kg", "no"),
        ("10个月宝宝", "2周～8月龄", "no"),
        ("HER2阳性", "HER-2阴性", "no"),
        ("eGFR 25", "eGFR below 30", "yes"),
        ("eGFR 45", "eGFR<30", "no"),
        ("not pregnant", "pregnancy", "no"),
    ],
)
def test_patients_are_compared_with_groups(patient, group, applies):
    assert belongs_to(read_situation(patient), group) == applies


@pytest.mark.parametrize(
    ("text", "altered", "unaltered"),
    [
        ("in the absence of EGFR or ALK aberrations", "", "EGFR ALK"),
        ("without EGFR, ALK or ROS1 alterations", "", "EGFR ALK ROS1"),
        ("no EGFR mutation, ALK positive", "ALK", "EGFR"),
        ("EGFR/ALK阴性", "", "EGFR ALK"),
        ("无EGFR突变或ALK融合", "", "EGFR ALK"),
        ("ER阳性、HER2阴性", "ER", "HER2"),
    ],
)
def test_one_word_denies_a_list_of_genes(text, altered, unaltered):
    expected = dict.fromkeys(altered.split(), True) | dict.fromkeys(unaltered.split(), False)
    assert read_situation(text).genes == expected
