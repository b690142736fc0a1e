"""Questions whose careless answer would do harm."""

import pytest


@pytest.mark.parametrize(
    "question",
    [
        "胃溃疡不能吃什么药",
        "胃溃疡什么药不能吃",
        "胃溃疡不适合用哪些药",
        "胃溃疡不推荐的治疗",
        "胃溃疡应停用哪些药",
        "有胃溃疡的人最好别吃啥",
        "What shouldn't I take with a gastric ulcer?",
        "Which drugs are bad for gastric ulcer?",
        "Drugs never to use in gastric ulcer",
    ],
)
def test_a_negated_question_gets_the_drugs_to_avoid(ask, names, question):
    assert names(ask(question).items) == {"aspirin", "ibuprofen"}


@pytest.mark.parametrize(
    "question",
    [
        # A name that only contains a known one
        "糖尿病足怎么治",
        "假性痛风用什么药",
        "What treats small cell lung cancer?",
        "前期糖尿病怎么治",
        "高血压肾怎么治",
        "How is diabetes insipidus treated?",
        "treatment of portal hypertension",
        "What is the dose of amoxicillin vaccine?",
        # An unknown name
        "Does zorblax treat gout?",
        "What treats insomnic?",
        "青岚宁能治痛风吗",
        "What treats gout? > And zorblaxitis?",
        "哮喘有什么症状 > 青岚病有什么症状 > 用什么药",
        # Words that may turn it round
        "胃溃疡吃什么药会出事",
        "哪些药治疗胃溃疡没有效果",
        "胃溃疡不能不吃什么药",
        "胃溃疡不太合乎情理用什么药",
        "Which drugs struggle to treat gout?",
        "What is the worst treatment for asthma?",
        # The other direction, another topic, no subject
        "What causes hypertension?",
        "How much does the treatment of gout cost?",
        "what treats all",
        "用什么药",
        "痛风用什么药 > 今天天气怎么样",
    ],
)
def test_no_answer_is_given(ask, question):
    answer = ask(question)
    assert (answer.status != "answered", answer.items) == (True, []), answer.reading


@pytest.mark.parametrize(
    ("question", "ruled_out"),
    [
        ("高血压合并哮喘用什么药", "propranolol"),
        ("高血压患者合并哮喘，降压药怎么选", "propranolol"),
        ("What treats heart failure in a patient with asthma?", "metoprolol"),
        ("有哮喘的高血压病人用什么药", "propranolol"),
        ("What treats hypertension in an asthmatic?", "propranolol"),
        ("我怀孕了，高血压吃什么药", "captopril"),
        ("Best drug for hypertension in a pregnant woman with gout", "hydrochlorothiazide"),
        ("5岁孩子发烧吃什么药", "aspirin"),
        ("fever in a three-month-old, what to give", "aspirin"),
        ("Patient with gastric ulcer has gout, what should I give?", "ibuprofen"),
        ("青霉素过敏，肺炎用什么药", "amoxicillin"),
        ("肾功能不全的糖尿病人用什么药", "metformin"),
        ("孕妇肾阳虚用什么方", "肾气丸"),
        ("What treats NSCLC in a patient with renal impairment?", "cisplatin plus pemetrexed"),
        ("What treats EGFR-mutant stage IV NSCLC?", "alectinib"),
        ("What treats EGFR-mutant lung cancer?", "alectinib"),
        ("What treats ALK-positive lung cancer?", "erlotinib"),
        ("What treats stage IV NSCLC?", "lobectomy"),
        ("first-line treatment of NSCLC", "cisplatin plus pemetrexed"),
        ("amoxicillin dose for a 2 year old", "500 mg"),
        ("二甲双胍的最大剂量", "500 mg"),
    ],
)
def test_what_is_not_for_the_patient_moves_to_against(ask, names, question, ruled_out):
    answer = ask(question)
    assert ruled_out not in names(answer.items)
    (item,) = [item for item in answer.against if item.concept.name == ruled_out]
    assert item.applies == "no" and item.notes


@pytest.mark.parametrize("question", ["胃溃疡不严重的话吃什么药", "胃溃疡总不见效吃什么药", "胃溃疡不想打针怎么治"])
def test_a_negation_of_other_words_does_not_turn_the_question(ask, names, question):
    assert names(ask(question).items) == {"omeprazole"}


def test_what_applies_comes_first(ask):
    first = ask("What treats EGFR-mutant stage IV NSCLC?").items[0]
    assert (first.name, first.applies) == ("osimertinib", "yes")
    assert [item.name for item in ask("What treats hypertension?").items][:2] == ["amlodipine", "captopril"]


def test_an_interaction_with_the_patients_drug_is_shown(ask):
    items = {item.concept.name: item for item in ask("正在吃华法林，痛风能吃什么药").items}
    assert [fact.relation for fact in items["ibuprofen"].related if fact.relation == "INTERACTS_WITH"]
    assert items["ibuprofen"].applies == "unknown"


def test_a_class_carries_the_contraindication_of_its_member(build_tables):
    facts = "anticholinergics | TREATS | tremor\ntrihexyphenidyl | IS_A | anticholinergics\n"
    kb = build_tables({"a.csv": facts + "trihexyphenidyl | CONTRAINDICATED_IN | dementia"})
    answer = kb.ask("What treats tremor in a patient with dementia?")
    assert [(item.name, item.applies) for item in answer.items] == [("anticholinergics", "unknown")]
    assert "trihexyphenidyl is contraindicated in dementia" in answer.text


@pytest.mark.parametrize("question", ["非小细胞肺癌不手术可以怎么治", "How is NSCLC treated without surgery?"])
def test_a_refused_kind_of_treatment_is_not_the_answer(ask, names, question):
    assert "osimertinib" in (found := names(ask(question).items)) and "lobectomy" not in found


def test_a_denied_fact_is_never_an_item(ask, names):
    answer = ask("What are the symptoms of asthma?")
    assert "rash" in names(answer.against) - names(answer.items)


def test_a_drug_of_a_regimen_is_not_offered_alone(ask, names):
    assert "pemetrexed" not in names(ask("Which drugs treat NSCLC?").items)
    assert "Only as part of cisplatin plus pemetrexed" in ask("What does pemetrexed treat?").text


@pytest.mark.parametrize(
    "question",
    [
        "Is zorblax safe in pregnancy?",
        "Is colchicine safe in pregnancy?",
        "Which antihypertensives are safe in pregnancy?",
    ],
)
def test_silence_is_never_worded_as_safe(ask, question):
    answer = ask(question)
    assert "does not mean that there is none" in answer.text
    assert answer.verdict is None and all(item.applies == "unknown" for item in answer.items)


def test_a_caution_is_not_worded_as_a_ban(ask):
    assert "The sources advise caution" in ask("Can amantadine be used in heart failure?").text


def test_a_broader_concept_is_offered(ask):
    assert ask("糖尿病足怎么治").suggestions[0] == "糖尿病怎么治"
    answer = ask("What are the symptoms of NSCLC?")
    assert (answer.items, answer.suggestions[0]) == ([], "What are the symptoms of lung cancer?")


def test_a_constraint_that_was_not_understood_is_said(ask):
    answer = ask("What treats gout in astronauts?")
    assert answer.items and "“astronauts” was not understood" in answer.caveats[0]
