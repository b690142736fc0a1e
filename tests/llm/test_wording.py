import pytest

from kgqa.llm.wording import worded

SYMPTOMS = "What are the symptoms of asthma?"
DOSE = "What is the dose of salbutamol?"


@pytest.fixture
def said(asthma_kb, server, monkeypatch):
    monkeypatch.setenv("KGQA_LLM_WORDING", "on")

    def sentences(question, reply):
        server.says(reply)
        return [sentence.strip() for sentence in worded(asthma_kb.ask(question), asthma_kb.snapshot().schema)]

    return sentences


@pytest.mark.parametrize(
    ("question", "sentence"),
    [
        (SYMPTOMS, "The symptoms of asthma include wheeze and cough."),
        (DOSE, "The dose of salbutamol is 2.5 mg."),
        ("哮喘有什么症状？", "哮喘的症状包括咳嗽。"),
    ],
)
def test_a_sentence_that_the_facts_hold_is_streamed(said, server, question, sentence):
    assert said(question, f"<think>Fever.</think>{sentence}") == [sentence]
    assert server.requests[0]["stream"]


@pytest.mark.parametrize(
    ("question", "sentence"),
    [
        (SYMPTOMS, "I don't know."),
        (SYMPTOMS, "The symptoms of asthma include wheeze and fever."),
        (SYMPTOMS, "The symptoms of asthma include wheeze and zorblaxia."),
        (SYMPTOMS, "Wheeze is not a symptom of asthma."),
        (SYMPTOMS, "Cough treats asthma."),
        (SYMPTOMS, "The symptoms of asthma include wheeze and"),
        (DOSE, "The dose of salbutamol is 5 mg."),
        (DOSE, "The dose of salbutamol is 12.5 mg."),
        (DOSE, "The dose of salbutamol is 2.5 mg twice."),
        ("What does zafirlukast treat?", "Zafirlukast treats asthma."),
        ("What are the contraindications of beta agonists?", "Beta agonists are for pregnant women."),
        ("哮喘有什么症状？", "哮喘不表现为咳嗽。"),
    ],
)
def test_any_other_never_reaches_the_user(said, server, question, sentence):
    assert said(question, sentence) == []
    assert server.requests


def test_an_answer_with_a_denial_is_not_worded(said, server):
    assert said("Which drugs treat asthma?", "Codeine treats asthma.") == []
    assert not server.requests


def test_the_answer_stands_when_the_llm_is_down(said):
    assert said(SYMPTOMS, 500) == []


def test_it_is_off_unless_asked_for(asthma_kb, server):
    assert list(worded(asthma_kb.ask(SYMPTOMS), asthma_kb.snapshot().schema)) == []
    assert not server.requests
