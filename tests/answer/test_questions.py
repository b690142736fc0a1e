"""Each kind of question, with the things that it must get and no others."""

import pytest

ONE_HOP = {
    "What are the symptoms of asthma?": "wheezing; cough",
    "哮喘有哪些臨床表現？": "wheezing; cough",
    "Which diseases cause wheezing?": "asthma",
    "痛风吃什么药": "colchicine; ibuprofen",
    "What does colchicine treat?": "gout",
    "奥美拉唑是治什么的": "gastric ulcer",
    "How can gout be prevented?": "allopurinol",
    "How do I work up suspected pneumonia?": "chest X-ray",
    "What does spirometry diagnose?": "asthma",
    "What does 5'-nucleotidase diagnose?": "gout",
    "痛风有什么并发症": "kidney stones",
    "What can mimic COPD?": "asthma",
    "哮喘需要和哪些病鉴别": "COPD",
    "differential diagnosis of wheezing": "asthma",
    "脑卒中是什么引起的": "hypertension",
    "What is caused by hypertension?": "stroke",
    "risk factors for lung cancer": "smoking",
    "What makes heart failure worse?": "ibuprofen",
    "levodopa side effects": "nausea",
    "哪些药会引起失眠": "amantadine",
    "阿司匹林什么人不能吃": "gastric ulcer; children",
    "What interacts with warfarin?": "ibuprofen",
    "吃华法林不能吃什么": "ibuprofen",
    "What can be combined with levodopa?": "amantadine",
    "Can I stop levodopa suddenly?": "Do not stop abruptly",
    "What needs monitoring with tolcapone?": "liver function",
    "What class of drug is propranolol?": "beta blockers",
    "哪些药属于抗胆碱药": "trihexyphenidyl",
    "Where does lung cancer metastasize?": "brain",
    "肺癌的发病部位在哪": "lung",
    "Who gets Parkinson's?": "older adults",
    "痛风挂什么科": "rheumatology",
    "痛风吃什么水果好": "cherries",
    "Which drugs target EGFR?": "osimertinib",
    "玉屏风散的组成": "黄芪; 白术",
    "哪些方剂含有附子": "肾气丸",
    "鼻鼽有哪些证型": "肺气虚寒证",
    "鼻鼽肺气虚寒型用什么方": "玉屏风散",
    "肾阳虚证的舌脉": "舌淡; 脉沉",
    "Which diseases have the symptom drop attack?": "stroke",
}
COMBINED = {
    "Which disease has cough, fever and chest pain?": "pneumonia",
    "咳嗽发热但没有胸痛是什么病": "common cold",
    "A man presents with cough and wheezing. What could it be?": "asthma",
    "Which drugs cause nausea or insomnia?": "ibuprofen; levodopa; amantadine",
    "哪些药会加重直立性低血压且慎用于心力衰竭患者": "amantadine",
    "Which drugs treat Parkinson's disease but don't cause nausea?": "amantadine; trihexyphenidyl",
    "治疗高血压且不禁用于哮喘的药物有哪些": "captopril; amlodipine; hydrochlorothiazide",
    "Which anticholinergics can be combined with amantadine?": "trihexyphenidyl",
    "Which gout drugs cause nausea?": "ibuprofen",
    "alternatives to ibuprofen for gout": "colchicine",
    "痛风布洛芬无效后用什么药": "colchicine",
    "What treats gout after failure of ibuprofen?": "colchicine",
    "二甲双胍治疗糖尿病的剂量": "500 mg; 2 g",
    "肺炎用什么抗生素": "amoxicillin; azithromycin",
    "What are the side effects of the drugs that treat gout?": "nausea",
    "帕金森病的并发症怎么治": "rivastigmine",
    "Which drugs have a grade A recommendation for hypertension?": "amlodipine",
    "What is recommended for hemorrhagic stroke?": "nitroprusside",
    "How many drugs treat fever?": "aspirin; acetaminophen",
}
CHATTY = {
    "医生你好，我爸爸最近痛风又犯了，脚肿得厉害，请问吃点什么药比较好？谢谢": "colchicine; ibuprofen",
    "Hi, I saw a lady yesterday whose old notes mention gout. What drugs are used for gout?": "colchicine; ibuprofen",
    "痛风半个多月了，吃药也不见好": "colchicine; ibuprofen",
    "痛风吃什么药能断根": "colchicine; ibuprofen",
    "What treats 痛风?": "colchicine; ibuprofen",
    "List all drugs for gout": "colchicine; ibuprofen",
    "What treats ALL?": "vincristine",
    "what does omeprazle treat": "gastric ulcer",
    "side effects of levodopa (Dopar)": "nausea",
}
FOLLOW_UPS = {
    "哮喘有什么症状 > 用什么药": "salbutamol",
    "哮喘有什么症状 > 用什么药 > 那发热呢": "aspirin; acetaminophen",
    "哮喘不能用什么药 > 那痛风呢": "hydrochlorothiazide",
    "Side effects of levodopa > And ibuprofen? > What about its contraindications?": "gastric ulcer",
    "What treats Parkinson's disease? > Which of those cause nausea?": "levodopa",
    "What treats hypertension? > Which of those are contraindicated in pregnancy?": "captopril",
    "治疗痛风且禁用于胃溃疡的药": "ibuprofen",
    "What treats gout? > What are their side effects?": "nausea",
    "What treats fever? > And in children?": "acetaminophen",
    "痛风用什么药 > 她还有胃溃疡": "colchicine",
}


@pytest.mark.parametrize(("question", "expected"), (ONE_HOP | COMBINED | CHATTY | FOLLOW_UPS).items())
def test_items(ask, names, question, expected):
    answer = ask(question)
    assert (answer.status, names(answer.items)) == ("answered", set(expected.split("; "))), answer.reading
    assert all(fact.evidence for item in answer.items for fact in item.facts)


@pytest.mark.parametrize(
    ("question", "verdict"),
    [
        ("Does colchicine treat gout?", "yes"),
        ("胃溃疡能不能吃奥美拉唑", "yes"),
        ("胃溃疡能吃阿司匹林吗", "no"),
        ("Do antibiotics work for the common cold?", "no"),
        ("Is propranolol safe in asthma?", "no"),
        ("Does asthma cause a rash?", "no"),
        ("吃卡托普利会咳嗽吗", "yes"),
        ("Could her insomnia be from amantadine?", "yes"),
        ("Does smoking cause lung cancer?", "yes"),
        ("Does lung cancer cause smoking?", None),
        ("高血压是脑卒中引起的吗", None),
        ("Can ibuprofen be taken with warfarin?", "no"),
        ("Is colchicine safe in pregnancy?", None),
        ("肾气丸孕妇能吃吗", "no"),
        ("哮喘能用美托洛尔吗", "no"),
        ("Can a pregnant woman take osimertinib?", "no"),
        ("孕妇痛风能吃秋水仙碱吗", "unknown"),
        ("I am on warfarin. Can ibuprofen be used for gout?", "mixed"),
        ("正在吃华法林，能吃布洛芬吗", "no"),
        ("Can I give levodopa to a patient with glaucoma?", "no"),
        ("captopril side effects > can it be used in pregnancy?", "no"),
    ],
)
def test_yes_or_no(ask, question, verdict):
    assert ask(question).verdict == verdict


def test_what_is_x_gives_an_overview(ask, names):
    assert {"Parkinson's disease", "nausea", "narrow-angle glaucoma"} <= names(ask("What is levodopa?").items)
    assert {"colchicine", "kidney stones"} <= names(ask("痛风是什么病").items)


def test_a_comparison_tells_shared_from_own(ask):
    shared, rest = ask("Compare the symptoms of asthma and pneumonia").text.split("\n\n", 1)
    assert "cough" in shared and "wheezing" not in shared
    assert "wheezing" in rest and "fever" in rest


def test_a_ranking(ask):
    assert ask("Which disease has the most symptoms?").items[0].name == "pneumonia"


def test_paths(ask, names):
    answer = ask("How does colchicine relate to kidney stones?")
    assert names(answer.items) == {"gout"}
    assert {fact.relation for fact in answer.items[0].facts} == {"TREATS", "HAS_COMPLICATION"}
    assert {"levodopa", "dementia", "rivastigmine"} <= names(ask("帕金森病的治疗路径").items)


def test_what_holds_for_a_class_is_shown_as_inherited(ask):
    (item,) = ask("side effects of propranolol").items
    assert (item.name, item.notes) == ("fatigue", ["Inherited from the class beta blockers"])


def test_names_are_given_in_the_language_of_the_question(ask):
    assert [item.name for item in ask("哮喘用什么药").items] == ["沙丁胺醇"]


def test_every_suggestion_is_answered(kb):
    from kgqa.answer.suggesting import example_questions, questions_about

    snapshot = kb.snapshot()
    for language in ("en", "zh"):
        questions = example_questions(snapshot, language)
        for concept in snapshot.catalog.all_concepts():
            if not snapshot.schema.types[concept.type].literal:
                questions += questions_about(snapshot, concept, language)
        assert [question for question in questions if kb.ask(question).status != "answered"] == []
