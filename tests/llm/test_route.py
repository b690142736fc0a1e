import json

import pytest

from kgqa.guard.guarded import DEFAULT_LIMITS, run_translated
from kgqa.guard.translation import translate
from kgqa.link.linker import Linker
from kgqa.llm.prompting import examples
from kgqa.llm.route import answer_by_llm
from kgqa.parse.conversation import read_question
from kgqa.parse.grammar import grammar_of

# No template knows this wording.
QUESTION = "Asthma: the armamentarium, pray?"
TREATING = 'MATCH (d:Drug)-[:TREATS]->(:Disease {name: "asthma"}) RETURN d.name'
DRUGS = ["budesonide", "salbutamol", "zafirlukast"]


def names(items):
    return sorted(item.name for item in items)


def last_message(server):
    return server.requests[-1]["messages"][-1]["content"]


@pytest.fixture
def by_llm(asthma_kb, server):
    """The route itself, whatever the templates would have answered."""

    def answer(question, *replies, **options):
        snapshot = asthma_kb.snapshot()
        reading = read_question(question, (), grammar_of(snapshot), Linker(snapshot))
        return answer_by_llm(snapshot, question, reading, llm=server.says(*replies).llm(), **options)

    return answer


def test_the_llm_takes_what_templates_cannot_and_every_item_has_evidence(asthma_kb, server):
    server.says(f"<think>```MATCH (n) RETURN n```</think>Here you are:\n```cypher\n{TREATING}\n```")
    answer = asthma_kb.ask(QUESTION)
    assert (answer.route, answer.cypher) == ("llm", TREATING)
    assert (names(answer.items), names(answer.against)) == (DRUGS, ["codeine"])
    assert all(fact.evidence for item in answer.items for fact in item.facts)
    assert answer.reading == "Looked up: [drug] treats asthma"
    assert "language model wrote this query" in answer.text
    assert "Only the model read" in answer.caveats[-1]
    system, *turns, asked = (message["content"] for message in server.requests[0]["messages"])
    assert "(:Drug)-[:TREATS]->(:Disease)" in system
    assert (len(turns), asked) == (8, f'Question: {QUESTION}\nNames: Disease "asthma"')


def test_the_command(asthma_kb, server, kgqa_command):
    server.says(TREATING)
    answer = json.loads(kgqa_command("ask", QUESTION, "--db", asthma_kb.folder, "--json").stdout)
    assert (answer["route"], answer["total"]) == ("llm", 3)


def test_templates_need_no_llm_and_answer_when_it_is_down(asthma_kb, server):
    server.says(500)
    assert names(asthma_kb.ask("What are the symptoms of asthma?").items) == ["cough", "wheeze"]
    assert not server.requests
    answer = asthma_kb.ask(QUESTION)
    assert answer.items == []
    assert "answered 500" in answer.text


@pytest.mark.parametrize(
    "question", ["Is zorblaxin safe in pregnancy?", "Does zorblaxin treat asthma?", "What are the symptoms?"]
)
def test_a_question_without_a_known_subject_is_not_put_to_the_llm(by_llm, server, question):
    assert by_llm(question, TREATING) is None
    assert not server.requests


@pytest.mark.parametrize("question", ["Which diseases have at least two symptoms?", "哪些疾病至少有两种症状？"])
def test_a_question_that_counts_needs_no_name(by_llm, question):
    query = "MATCH (d:Disease)-[:HAS_SYMPTOM]->(s) WITH d, count(s) AS n WHERE n >= 2 RETURN d.name"
    (item,) = by_llm(question, query).items
    assert (item.concept.name, len(item.facts)) == ("asthma", 2)


@pytest.mark.parametrize(
    ("wrong", "told"),
    [
        (TREATING.replace("-[:TREATS]->", "<-[:TREATS]-"), "wrong way"),
        ("MATCH (n) DETACH DELETE n", "DETACH"),
        (TREATING.replace("asthma", "gout"), '"gout" is not in the question'),
        ("MATCH (d:Drug)-[:TREATS]->() RETURN d.name", 'does not use "asthma"'),
        ('MATCH (d:Drug), (:Disease {name: "asthma"}) RETURN d.name', "name nothing"),
        ((TREATING, "length"), "cut off"),
    ],
)
def test_one_repair_round(by_llm, server, wrong, told):
    assert names(by_llm(QUESTION, wrong, TREATING).items) == DRUGS
    assert told in last_message(server)
    assert by_llm(QUESTION, wrong) is None
    assert len(server.requests) == 4


@pytest.mark.parametrize(
    ("question", "query", "told"),
    [
        ("Severe asthma: the armamentarium, pray?", TREATING, 'does not use "severe asthma"'),
        ("Which drugs are contraindicated in asthma?", TREATING, "asks about CONTRAINDICATED_IN"),
        (
            "Which diseases have cough and joint pain?",
            'MATCH (d:Disease)-[:HAS_SYMPTOM]->({name: "cough"}) RETURN d.name',
            'does not use "joint pain"',
        ),
        (
            "Which diseases have cough but not wheeze?",
            'MATCH ({name: "wheeze"})<-[:HAS_SYMPTOM]-(d)-[:HAS_SYMPTOM]->({name: "cough"}) RETURN d.name',
            "no NOT",
        ),
    ],
)
def test_a_query_for_another_question_is_refused(by_llm, server, question, query, told):
    assert by_llm(question, query) is None
    assert told in last_message(server)


def test_a_topic_that_the_graph_lacks_is_not_put_to_the_llm(by_llm, server):
    assert by_llm("Which tests diagnose asthma?", TREATING) is None
    assert not server.requests


def test_the_model_may_decline(by_llm, server):
    assert by_llm(QUESTION, "NONE") is None
    assert len(server.requests) == 1


def test_no_value_that_the_query_made_up_is_shown(by_llm):
    answer = by_llm(QUESTION, f"{TREATING}, 4000 + 321 AS dose")
    assert names(answer.items) == DRUGS
    assert "4321" not in json.dumps(answer.to_json())


def test_no_rows_are_cut_silently(by_llm):
    assert names(by_llm(QUESTION, f"{TREATING} LIMIT 1").items) == DRUGS
    ranked = by_llm(QUESTION, f"{TREATING} ORDER BY d.name LIMIT 1")
    assert names(ranked.items) == ["budesonide"]
    assert "only the first 1" in ranked.text


def test_the_reading_shows_the_direction(by_llm):
    answer = by_llm("Pneumothorax, pray?", 'MATCH (d)-[:HAS_COMPLICATION]->({name: "pneumothorax"}) RETURN d')
    assert answer.reading == "Looked up: [disease] has the complication pneumothorax"


@pytest.mark.parametrize(("patient", "barred"), [("a pregnant woman", "salbutamol"), ("a 5-year-old", "zafirlukast")])
def test_what_is_ruled_out_for_the_patient_is_not_offered(by_llm, patient, barred):
    answer = by_llm(f"Asthma in {patient}: the armamentarium, pray?", TREATING)
    assert names(answer.items) == [drug for drug in DRUGS if drug != barred]
    assert names(answer.against) == ["codeine", barred]


def test_a_treatment_comes_with_its_contraindications(by_llm):
    assert "contraindicated in pregnant women" in by_llm(QUESTION, TREATING).text


def test_case_records_stay_private(by_llm, server):
    query = 'MATCH (x)-[:HAS_SYMPTOM]->({name: "cough"}) RETURN x.name'
    assert names(by_llm("Cough, pray?", query).items) == ["asthma", "case 7 visit 1"]
    assert names(by_llm("Cough, pray?", query, records=False).items) == ["asthma"]
    assert "Visit" not in server.requests[-1]["messages"][0]["content"]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_example_in_the_prompt_runs(asthma_kb, language):
    snapshot = asthma_kb.snapshot()
    for _, query in (example.turn(language) for example in examples() if example.cypher != "NONE"):
        translation = translate(snapshot, query, most_rows=9, traced=True)
        assert run_translated(snapshot, translation, records=True, limits=DEFAULT_LIMITS).columns
