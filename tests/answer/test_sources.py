"""Several sources, other schemas, and the reply's text."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from builder.pipeline import build
from kgqa import KnowledgeBase
from kgqa.ui.evidence import highlighted


@pytest.mark.parametrize("order", [1, -1])
def test_the_newer_edition_leads_and_the_conflict_is_shown(build_tables, names, order):
    old = "colchicine | TREATS | gout\nibuprofen | TREATS | gout"
    new = "colchicine | TREATS | gout\nibuprofen | TREATS | gout | negated=true"
    kb = build_tables(dict([("gout 2020.csv", old), ("gout 2024.csv", new)][::order]))
    answer = kb.ask("What treats gout?")
    assert (names(answer.items), names(answer.against)) == ({"colchicine"}, {"ibuprofen"})
    assert "The newer source (2024) overrides the older (2020)" in answer.text
    assert {citation.evidence.source for citation in answer.citations} == {"gout 2020.csv", "gout 2024.csv"}
    (item,) = kb.ask("What treats gout according to the 2020 guideline?").items
    assert [place.source for place in item.facts[0].evidence] == ["gout 2020.csv"]


def test_undated_sources_that_disagree_stand_side_by_side(build_tables):
    kb = build_tables({"a.csv": "ibuprofen | TREATS | gout", "b.csv": "ibuprofen | TREATS | gout | negated=true"})
    answer = kb.ask("Does ibuprofen treat gout?")
    assert (answer.verdict, answer.caveats[0]) == ("mixed", "The sources disagree about ibuprofen.")


def test_two_maximum_doses_are_both_shown(build_tables, names):
    doses = {"a.csv": "2 g", "b.csv": "500 mg"}
    kb = build_tables({name: f"metformin | HAS_DOSE | {dose} | role=maximum" for name, dose in doses.items()})
    answer = kb.ask("What is the maximum dose of metformin?")
    assert {item.facts[0].evidence[0].source: item.name for item in answer.items} == doses
    assert "The sources disagree about metformin." in answer.caveats


def test_doses_for_two_populations_are_no_conflict(ask):
    answer = ask("What is the dose of amoxicillin?")
    assert "250 mg (children aged 1 to 4 years) [" in answer.text and not answer.caveats


def test_a_new_source_is_answered_from_without_reopening(build_tables, names):
    kb = build_tables({"a.csv": "ibuprofen | TREATS | gout"})
    assert kb.ask("What treats asthma?").status == "not_found"
    build_tables({"b.csv": "salbutamol | TREATS | asthma"})
    assert names(kb.ask("What treats asthma?").items) == {"salbutamol"}


def test_the_relation_settles_a_type_and_two_meanings_get_a_question_back(make_kb, names):
    kb = make_kb(
        [
            ("便秘", "Disease", "HAS_SYMPTOM", "腹胀", "Symptom"),
            ("帕金森病", "Disease", "HAS_SYMPTOM", "便秘", "Symptom"),
            ("potassium", "Drug", "TREATS", "hypokalemia", "Disease"),
            ("hypokalemia", "Disease", "DIAGNOSED_BY", "potassium", "Examination"),
        ]
    )
    assert names(kb.ask("便秘有什么症状").items) == {"腹胀"}
    assert names(kb.ask("哪些病会出现便秘").items) == {"帕金森病"}
    assert names(kb.ask("What does potassium treat?").items) == {"hypokalemia"}
    answer = kb.ask("What is potassium?")
    assert (answer.status, len(answer.suggestions)) == ("clarify", 2)
    assert all(kb.ask(question).status == "answered" for question in answer.suggestions)


def test_an_abbreviation_with_two_meanings_gets_a_question_back(build_tables, names):
    kb = build_tables(
        {
            "a.csv": "ocrelizumab | TREATS | multiple sclerosis\nmultiple sclerosis | SAME_AS | MS",
            "b.csv": "valvotomy | TREATS | mitral stenosis\nmitral stenosis | SAME_AS | MS",
        }
    )
    answer = kb.ask("What treats MS?")
    assert answer.status == "clarify"
    assert {name for question in answer.suggestions for name in names(kb.ask(question).items)} == {
        "ocrelizumab",
        "valvotomy",
    }


def test_awkward_names_reach_the_answer_unchanged(make_kb, names):
    awkward = ["Crohn's disease", "5'-核苷酸酶缺乏", "back\\slash fever", "tick`mark fever"]
    kb = make_kb([(f"drug{at}", "Drug", "TREATS", name, "Disease") for at, name in enumerate(awkward)])
    for at, name in enumerate(awkward):
        assert names(kb.ask(f"What treats {name}?").items) == {f"drug{at}"}
        assert names(kb.ask(f"What does drug{at} treat?").items) == {name}


def test_versions_of_a_formula_are_not_mixed(build_tables):
    kb = build_tables(
        {"a.csv": "肾气丸 | CONTAINS | 附子", "b.csv": "肾气丸 | CONTAINS | 黄芪\n肾气丸 | CONTAINS | 白术"}
    )
    details = [re.sub(r" \[.*", "", line.text) for line in kb.ask("肾气丸的组成").lines if line.kind == "detail"]
    assert details == ["附子", "黄芪、白术"]
    assert (kb.ask("哪些方剂含有黄芪和白术").total, kb.ask("哪些方剂含有黄芪和附子").total) == (1, 0)


def test_nothing_is_cut_silently(make_kb):
    kb = make_kb([("aspirin", "Drug", "HAS_ADVERSE_EFFECT", f"effect {at}", "Symptom") for at in range(35)])
    question = "side effects of aspirin"
    answer = kb.ask(question)
    assert (answer.total, answer.text.count("\n- ")) == (35, 10) and "showing 10 of 35" in answer.text
    assert kb.ask(answer.suggestions[0], [question]).text.count("\n- ") == 35


def test_a_treatment_comes_with_its_doses_and_warnings(ask):
    details = [(line.label, line.text) for line in ask("What treats diabetes?").lines if line.kind == "detail"]
    assert [(label, re.sub(r" \[\d+\]", "", text)) for label, text in sorted(details)] == [
        ("Contraindicated", "severe renal impairment"),
        ("Dose", "2 g/day (maximum; adults)"),
        ("Dose", "500 mg, twice daily (starting dose; adults)"),
    ]


def test_each_citation_points_at_its_passage(kb, ask):
    answer = ask("帕金森病用什么药")
    assert set(re.findall(r"\[(\d+)\]", answer.text)) == {str(citation.number) for citation in answer.citations}
    for place in (citation.evidence for citation in answer.citations):
        assert kb.text(place.source)[place.start : place.end] == place.quote
    assert "Parkinson" not in answer.cypher and answer.parameters


def test_users_keep_their_own_subjects(kb, names):
    def follow_up(disease):
        return names(kb.ask("用什么药", [f"{disease}有什么症状"]).items)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(follow_up, ["哮喘", "胃溃疡"] * 8)) == [{"salbutamol"}, {"omeprazole"}] * 8


def test_another_schema_is_asked_in_its_own_words(tmp_path, write_triples, names):
    (tmp_path / "pumps.yaml").write_text(
        "types: {Pump: {}, Part: {}, Supplier: {}}\n"
        "relations:\n"
        "  HAS_PART: {head: [Pump], tail: [Part], en: has the part, zh: 的部件有}\n"
        "  SUPPLIED_BY: {head: [Part], tail: [Supplier], en: is supplied by}\n",
        encoding="utf-8",
    )
    rows = [("P-100", "Pump", "HAS_PART", "impeller", "Part"), ("impeller", "Part", "SUPPLIED_BY", "Acme", "Supplier")]
    build([write_triples(tmp_path / "pumps.csv", rows)], tmp_path / "db", schema=tmp_path / "pumps.yaml")
    kb = KnowledgeBase(tmp_path / "db")
    for question, expected in {
        "What parts does P-100 have?": "impeller",
        "P-100有哪些部件": "impeller",
        "Which pumps have the part impeller?": "P-100",
        "Who supplies the impeller?": "Acme",
        "What does Acme supply?": "impeller",
        "Who supplies the parts of P-100?": "Acme",
    }.items():
        assert names(kb.ask(question).items) == {expected}, question


def test_a_use_for_this_very_patient_stands_beside_a_caution_but_not_beside_a_ban(build_tables, names):
    rows = [
        "labetalol | TREATS | hypertension | condition=pregnant women",
        "labetalol | CONTRAINDICATED_IN | pregnant women | strength=with caution",
        "enalapril | TREATS | hypertension | condition=pregnant women",
        "enalapril | CONTRAINDICATED_IN | pregnant women",
    ]
    answer = build_tables({"a.csv": "\n".join(rows)}).ask("What treats hypertension in a pregnant woman?")
    assert (names(answer.items), names(answer.against)) == ({"labetalol"}, {"enalapril"})
    assert answer.items[0].applies == "unknown" and answer.items[0].related[0].relation == "CONTRAINDICATED_IN"


def test_a_purpose_behind_the_word_for_drug_names_a_class(build_tables, names):
    rows = ["吗啡 | TREATS | lung cancer", "顺铂 | TREATS | lung cancer", "吗啡 | IS_A | analgesics"]
    assert names(build_tables({"a.csv": "\n".join(rows)}).ask("肺癌用什么药止痛").items) == {"吗啡"}


def test_a_constraint_that_was_not_applied_is_said_in_the_heading(build_tables):
    answer = build_tables({"a.csv": "gout | HAS_SYMPTOM | fever"}).ask("What are the ocular symptoms of gout?")
    assert "regardless of “ocular”" in answer.lines[0].text


def test_a_shown_passage_has_its_markup_written_out(tmp_path):
    page = tmp_path / "gout.md"
    page.write_text("# 痛风诊疗指南\n\n## 治疗\n\n**秋水仙碱**每次 \\(0.5\\mathrm{mg}\\)，每日2次。\n", "utf-8")
    build([page], tmp_path / "db")
    kb = KnowledgeBase(tmp_path / "db")
    answer = kb.ask("秋水仙碱的不良反应")
    assert "每次 0.5mg" in answer.text and "mathrm" in answer.passages[0].quote
    place = next(fact for fact in kb.facts() if fact.relation == "HAS_DOSE").evidence[0]
    document = kb.ledger.document(kb.ledger.source(place.source))
    assert '"tail">0.5mg</mark>' in highlighted(place.quote, place.start, [(*place.tail_span, "tail")], document)


def test_a_diagnostic_test_is_not_said_to_screen(build_tables):
    kb = build_tables({"a.csv": "lung cancer | DIAGNOSED_BY | chest X-ray"})
    assert kb.ask("Is chest X-ray used for lung cancer?").verdict == "yes"
    assert kb.ask("Is chest X-ray used to screen for lung cancer?").verdict == "unknown"
