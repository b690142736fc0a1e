from itertools import permutations

import numpy as np

from builder.align.alignment import NAMES_IN_AN_IMPORT
from builder.align.embedding import NAMES_IN_A_BLOCK, near_pairs
from builder.pipeline import remove
from builder.review.deciding import Reviewer
from builder.review.queue import review_queue


def same(name, alias, **columns):
    return name, "Disease", "SAME_AS", alias, "Disease", columns


def proposed(kb):
    return {frozenset(entry.names): entry.reason for entry in review_queue(kb, "merge") if entry.type == "Disease"}


def test_synonyms_in_three_files_are_one_concept_that_any_name_finds(kb_of, described):
    names = ["2型糖尿病", "Ⅱ型糖尿病", "Type 2 diabetes (T2DM)"]
    kb = kb_of({f"{number}.csv": described(name) for number, name in enumerate(names)})
    (concept,) = {fact.head for fact in kb.facts()}
    assert (concept.name, concept.name_in("zh"), concept.name_in("en")) == ("2型糖尿病", "2型糖尿病", "type 2 diabetes")
    assert {*names[1:], "T2DM"} <= set(concept.aliases)
    assert {reason.rpartition(": ")[2] for reason in concept.reasons} == {"spelling", "wording"}
    for name in ("T2DM", "Ⅱ型糖尿病", "type 2 diabetes"):
        facts = [fact for item in kb.ask(f"What are the symptoms of {name}?").items for fact in item.facts]
        assert {place.source for fact in facts for place in fact.evidence} == {"0.csv", "1.csv", "2.csv"}


def test_a_full_name_is_preferred_to_an_abbreviation(kb_of, described):
    kb = kb_of({"a.csv": [*described("QLF", "qinglan fever"), same("QLF", "qinglan fever")]})
    assert {(fact.head.name, fact.head.aliases) for fact in kb.facts()} == {("qinglan fever", ("QLF",))}


def test_one_name_of_two_types_is_two_things(kb_of):
    rows = [("potassium", "Drug", "TREATS", "hypokalemia", "Disease")]
    kb = kb_of({"a.csv": [*rows, ("hypokalemia", "Disease", "DIAGNOSED_BY", "potassium", "Examination")]})
    named = [end for fact in kb.facts() for end in (fact.head, fact.tail) if end.name == "potassium"]
    assert len({concept.id for concept in named}) == 2


def test_an_abbreviation_means_what_its_own_source_says(kb_of, described, grouping):
    tables = {
        "nerves.csv": [*described("MS", "多发性硬化"), same("multiple sclerosis", "MS")],
        "heart.csv": [*described("MS"), same("mitral stenosis", "MS")],
        "valves.csv": described("MS", "二尖瓣狭窄"),
        "silent.csv": described("MS"),
    }
    kb = kb_of(tables)
    assert grouping(kb) == [["MS"], ["MS", "MS", "二尖瓣狭窄"], ["MS", "多发性硬化"]]
    assert kb.ask("What are the symptoms of MS?").status == "clarify"
    assert set(proposed(kb).values()) == {"silent.csv does not say what MS stands for (0.70)"}


def test_a_table_needs_no_definition_where_the_type_leaves_one_meaning(kb_of, described, grouping):
    kb = kb_of({"a.csv": described("RA", "UC"), "b.csv": described("类风湿关节炎", "溃疡性结肠炎")})
    assert grouping(kb) == [["RA", "类风湿关节炎"], ["UC"], ["溃疡性结肠炎"]]


def test_a_new_abbreviation_holds_everywhere_until_a_second_meaning_comes(kb_of, described, grouping):
    tables = {"a.csv": [*described("qinglan fever"), same("qinglan fever", "QLF")], "b.csv": described("QLF")}
    assert grouping(kb_of(tables)) == [["QLF", "qinglan fever"]]
    kb = kb_of({"c.csv": [*described("quiet lung failure"), same("quiet lung failure", "QLF")]})
    assert grouping(kb) == [["QLF"], ["qinglan fever"], ["quiet lung failure"]]
    remove(["c.csv"], kb.folder)
    assert grouping(kb) == [["QLF", "qinglan fever"]]


def test_a_source_may_give_a_known_abbreviation_another_meaning(kb_of, described, grouping):
    tables = {
        "belly.csv": [*described("ACS"), same("abdominal compartment syndrome", "ACS")],
        "heart.csv": described("ACS", "急性冠脉综合征"),
    }
    assert grouping(kb_of(tables)) == [["ACS"], ["ACS", "急性冠脉综合征"]]


def test_a_definition_that_contradicts_what_is_known_goes_to_review(kb_of, described, grouping):
    rows = [*described("高血压", "CKD", "老年青岚病", "gout"), same("高血压", "CKD"), same("老年青岚病", "gout")]
    kb = kb_of({"a.csv": rows})
    assert len(grouping(kb)) == 4
    assert "usually means chronic kidney disease" in proposed(kb)[frozenset(("高血压", "CKD"))]


def test_an_abbreviation_does_not_capture_the_word_that_it_spells(kb_of, described, grouping):
    tables = {"a.csv": [*described("COLD"), same("慢阻肺", "COLD")], "b.csv": described("cold", "Cold", "COPD")}
    assert grouping(kb_of(tables)) == [["COLD", "COPD"], ["Cold", "cold"]]


def test_stated_synonyms_that_are_vetoed_or_would_chain_go_to_review(kb_of, described, grouping):
    stated = [("青岚病", "重度青岚病"), ("哮喘", "慢阻肺"), ("赤松热", "白石症"), ("白石症", "黑水疮")]
    names = {name for pair in stated for name in pair}
    kb = kb_of({"a.csv": described(*sorted(names)) + [same(*pair) for pair in stated]})
    assert [group for group in grouping(kb) if len(group) > 1] == [["白石症", "赤松热"]]
    reasons = proposed(kb)
    assert "severity" in reasons[frozenset(stated[0])]
    assert "lexicon" in reasons[frozenset(stated[1])]
    assert "chain" in reasons[frozenset(stated[3])]


def test_an_alias_of_two_things_joins_neither(kb_of, described, grouping):
    rows = [*described("赤松热", "黑水疮", "山瘴"), same("赤松热", "山瘴"), same("黑水疮", "山瘴")]
    assert grouping(kb_of({"a.csv": rows})) == [["山瘴"], ["赤松热"], ["黑水疮"]]


def test_a_source_that_denies_a_synonym_is_believed(kb_of, described, grouping):
    rows = [*described("脑梗死", "缺血性脑卒中"), same("脑梗死", "缺血性脑卒中", negated="true")]
    assert len(grouping(kb_of({"a.csv": rows}))) == 2


def test_similarity_only_proposes(kb_of, described, grouping):
    kb = kb_of({"a.csv": described("青岚山脉热", "青岚山脉热病", "高青岚山脉血症", "低青岚山脉血症")})
    assert len(grouping(kb)) == 4
    assert list(proposed(kb)) == [{"青岚山脉热", "青岚山脉热病"}]


def test_a_reviewer_outranks_the_lexicon_and_spelling(kb_of, described, grouping):
    kb = kb_of({"a.csv": described("震颤麻痹", "帕金森病", "Qinglan", "qinglan", "青岚病", "gout")})
    reviewer = Reviewer(kb, "reviewer 1")
    decisions = reviewer.split("帕金森病", "震颤麻痹") + reviewer.split("qinglan", "Qinglan")
    decisions += reviewer.merge("痛风", "青岚病")
    reviewer.publish()
    assert grouping(kb) == [["Qinglan"], ["gout", "青岚病"], ["qinglan"], ["帕金森病"], ["震颤麻痹"]]
    assert [item.name for item in kb.ask("帕金森病有什么症状？").items] == ["sign of 帕金森病"]
    reviewer.undo(decisions)
    reviewer.publish()
    assert grouping(kb) == [["Qinglan", "qinglan"], ["gout"], ["帕金森病", "震颤麻痹"], ["青岚病"]]


def test_an_import_keeps_its_own_entries_until_another_source_names_them(kb_of, described, grouping):
    filler = described(*(f"disease {number}" for number in range(NAMES_IN_AN_IMPORT // 2)))
    kb = kb_of(
        {"import.csv": [*filler, *described("哮喘", "支气管哮喘", "赤松热", "白石症"), same("赤松热", "白石症")]}
    )
    assert max(map(len, grouping(kb))) == 1
    assert set(proposed(kb)) == {frozenset(("哮喘", "支气管哮喘")), frozenset(("赤松热", "白石症"))}
    assert ["asthma", "哮喘", "支气管哮喘"] in grouping(kb_of({"notes.csv": described("asthma")}))


def test_the_order_of_sources_does_not_matter(kb_of, described):
    tables = {
        "a.csv": [*described("赤松热", "PD", "COPD"), same("赤松热", "白石症"), same("帕金森病", "PD")],
        "b.csv": [*described("白石症", "慢阻肺", "PD"), same("白石症", "黑水疮")],
        "c.csv": described("黑水疮", "Parkinson disease"),
    }
    results = []
    for number, order in enumerate(list(permutations(tables))[::3]):
        for name in order:
            kb = kb_of({name: tables[name]}, db=str(number))
        results.append((list(kb.facts()), proposed(kb)))
    assert results[0] == results[1]


def test_the_embedding_pass_queues_pairs_and_is_cached(kb_of, described, kgqa_command, monkeypatch):
    from builder.align.embedding import find_neighbours
    from builder.pipeline import republish

    names = ["wandering night fever", "night fever that wanders", "left wandering fever", "right wandering fever"]
    kb = kb_of({"a.csv": described(*names)})
    assert find_neighbours([("Disease", name) for name in names], kb.ledger) >= 2
    republish(kb.folder)
    assert [pair for pair, reason in proposed(kb).items() if "meaning" in reason] == [set(names[:2])]
    monkeypatch.setattr("sentence_transformers.SentenceTransformer", None)
    assert find_neighbours([("Disease", name) for name in names], kb.ledger) >= 2


def test_blocked_neighbours_are_found_among_more_than_one_block():
    random = np.random.default_rng(0)
    originals = random.normal(size=(2 * NAMES_IN_A_BLOCK, 32))
    vectors = np.vstack([originals, originals[:100] + random.normal(scale=0.15, size=(100, 32))])
    found = near_pairs(vectors / np.linalg.norm(vectors, axis=1, keepdims=True), 0.93)
    assert set(found) == {(number, len(originals) + number) for number in range(100)}
