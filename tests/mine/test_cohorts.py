from itertools import combinations

import pytest

from builder.pipeline import build, remove
from kgqa.errors import InputError, KgqaError, UsageError
from kgqa.mine.casebook import casebook_of
from kgqa.mine.mining import ANALYSES
from kgqa.mine.references import References, conflicts, lore
from kgqa.mine.visits import cases_json
from kgqa.prescriptions.herbs import standard_name


def counts(result):
    return {row["herb"]: row["count"] for row in result.rows}


def test_the_denominator_and_every_exclusion_are_stated(mixed, mined):
    result = mined(mixed, first_visits=True, distinct=True, cohort={"symptoms": ["sneezing:severe"]})
    assert result.exclusions == [
        "with herbs written out: 1 excluded, 5 left",
        "first visits only: 1 excluded, 4 left",
        "with sneezing (severe): 1 excluded, 3 left",
        "without duplicates: 1 excluded, 2 left",
    ]
    assert result.denominator == "Denominator: 2 prescriptions, from 2 cases."


def test_processed_forms_are_pooled_or_apart(mixed, mined):
    assert counts(mined(mixed))["甘草"] == 4
    apart = counts(mined(mixed, pool=False))
    assert [apart[name] for name in ("甘草", "生甘草", "炙甘草")] == [2, 2, 1]
    assert mined(mixed, cohort={"herbs": ["炙甘草"]}).selection.size == 1


def test_an_absent_symptom_is_not_present_and_a_follow_up_keeps_its_syndrome(mixed, mined):
    assert mined(mixed, cohort={"symptoms": ["鼻塞"]}).selection.size == 2
    assert mined(mixed, cohort={"syndromes": ["肺气虚寒型"]}).selection.size == 4
    assert mined(mixed, "cases", cohort={"max_age": 0}).rows[0]["case"] == "E"


def test_a_narrower_name_is_left_out_and_said_to_be(mixed, mined):
    result = mined(mixed, "cases", cohort={"symptoms": ["腹痛"]})
    assert result.selection.size == 1
    assert "产后腹痛" in result.table.notes[0]


def test_an_unknown_name_is_an_error_not_an_empty_cohort(mixed, mined):
    with pytest.raises(UsageError, match=r"鼻塞塞.*like it: 鼻塞"):
        mined(mixed, cohort={"symptoms": ["鼻塞塞"]})


def test_old_units_are_converted_only_by_a_chosen_table(mixed, mined, tmp_path):
    def astragalus(**fields):
        return [
            (row["unit"], row["count"], row["min"])
            for row in mined(mixed, "doses", **fields).rows
            if row["herb"] == "黄芪"
        ]

    assert astragalus() == [("g", 2, 15), ("钱", 2, 5)]
    assert astragalus(units="modern") == [("g", 4, 15)]
    (own := tmp_path / "units.csv").write_bytes("换算表\n单位;克\n钱;2\n".encode("utf-8-sig"))
    assert astragalus(references=References(units=own)) == [("g", 4, 10)]


def test_profiles_follow_the_users_own_table(five, mined, tmp_path):
    (own := tmp_path / "herbs.csv").write_text(
        "药名,四气,五味,归经\n黄耆,微温,甘,脾肺经\n甘草,平,甘,心、脾\n", encoding="utf-8"
    )
    result = mined(five, "profile", References(properties=own))
    assert {row["value"]: row["count"] for row in result.rows} == {"平": 4, "温": 3, "甘": 7, "脾": 7, "心": 4, "肺": 3}
    assert "白术" in result.table.notes[0]
    own.write_text("a,b\n1,2\n")
    with pytest.raises(InputError, match="no row has the headings"):
        mined(five, "profile", References(properties=own))


def test_incompatible_pairs_must_share_a_prescription(mixed, build_cases, mined):
    assert mined(mixed, "incompatible").rows == [
        {"herbs": ["甘草", "海藻"], "rule": "十八反", "count": 1, "share": 0.2}
    ]
    assert [row["caution"] for row in mined(mixed, "pairs").rows if row["caution"]] == ["十八反 甘草–海藻"]
    apart = build_cases("编号,诊次,处方\n1,1,甘草 黄芪\n1,2,海藻 黄芪\n")
    assert mined(apart, "incompatible", per="cases").rows == []


def test_the_core_formula_the_nearest_formula_and_similar_cases(rhinitis, five, mined):
    network = mined(rhinitis, "network", cohort={"syndromes": ["肺气虚寒证"]}, min_support=0.4)
    assert {"黄芪", "防风"} <= set(core := network.table.drawn["core"])
    assert {frozenset(row["herbs"]) for row in network.rows} >= set(map(frozenset, combinations(core, 2)))
    assert "nearest classical formula" in network.table.notes[1]
    assert mined(five, "formulas").rows[0]["formula"] == "玉屏风散"
    assert [(row["case"], row["similarity"]) for row in mined(five, "similar", like="2").rows[:3]] == [
        *(("3", 2 / 3), ("4", 2 / 3), ("1", 0.5))
    ]


@pytest.mark.parametrize("analysis", sorted(ANALYSES.keys() - {"compare"}))
@pytest.mark.parametrize("cohort", [{"max_age": 0}, {"min_age": 99}], ids=["one", "none"])
def test_tiny_cohorts(mixed, mined, analysis, cohort):
    result = mined(mixed, analysis, cohort=cohort, like="鼻塞", language="zh").to_json()
    assert result["denominator"] == ("max_age" in cohort)
    assert result["denominator"] or result["notes"] == ["没有符合条件的记录。"]


def test_thresholds_that_let_everything_through_are_refused(build_cases, mined):
    herbs = " ".join(list(References().herb_properties())[:30])
    with pytest.raises(UsageError, match="Raise the least support"):
        mined(build_cases(f"编号,处方\n1,{herbs}\n"), "rules")


def test_a_rejection_a_new_file_and_a_removal_count_at_once(build_cases, mined, tmp_path):
    kb = build_cases("编号,处方\n1,黄芪 防风\n2,黄芪 甘草\n")
    claims = kb.ledger.claims(kb.ledger.source("cases.csv"))
    unwanted = [next(c for c in claims if c.tail == "甘草"), next(c for c in claims if c.relation == "HAS_VISIT")]
    assert counts(mined(kb)) == {"黄芪": 2, "防风": 1, "甘草": 1}
    kb.ledger.decide("someone", [("reject", claim.id, {}) for claim in unwanted])
    assert counts(mined(kb)) == {"黄芪": 1}
    assert [case["id"] for case in cases_json(casebook_of(kb.snapshot()))] == ["2"]

    (more := tmp_path / "more.csv").write_text("编号,处方\n1,辛夷 黄芪\n", encoding="utf-8")
    build([more], kb.folder, cases=True)
    assert counts(mined(kb)) == {"黄芪": 2, "辛夷": 1}
    assert counts(mined(kb, cohort={"sources": ["more"]})) == {"黄芪": 1, "辛夷": 1}
    remove(["more.csv", "cases.csv"], kb.folder)
    with pytest.raises(KgqaError, match="holds no case records"):
        mined(kb)


def test_the_reference_tables_use_standard_names():
    properties = References().herb_properties()
    assert all(own.nature and own.flavours for own in properties.values())
    in_formulas = {herb for herbs in References().classical_formulas().values() for herb in herbs}
    assert sorted(in_formulas - properties.keys()) == []
    assert [herb for group in lore().alike for herb in group if standard_name(herb) not in group] == []
    assert all(tuple(map(standard_name, pair)) in conflicts() for pair in conflicts())
