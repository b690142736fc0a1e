"""Every figure against a count made another way."""

from collections import Counter
from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from mlxtend.frequent_patterns import apriori, association_rules
from scipy.cluster.hierarchy import cut_tree, linkage
from scipy.stats import false_discovery_control, fisher_exact

from kgqa.mine.items import Items
from kgqa.mine.itemsets import confident_rules, frequent_itemsets, items_in, least_count
from kgqa.mine.mining import ANALYSES


@pytest.fixture(scope="module")
def matrix(sheet):
    return pd.DataFrame([row["herbs"] for row in sheet]).notna()


def test_support_has_one_meaning(five, mined):
    (rule,) = (
        row for row in mined(five, "rules").rows if (row["antecedent"], row["consequent"]) == (["黄芪"], ["白术"])
    )
    measures = "count", "support", "antecedent_support", "confidence", "lift", "phi"
    assert [round(rule[key], 3) for key in measures] == [2, 0.4, 0.6, 0.667, 1.111, 0.167]


@pytest.mark.parametrize(
    ("fields", "wanted"),
    [
        ({}, lambda row: True),
        ({"first_visits": True}, lambda row: row["诊次"] == "初诊"),
        (
            {"cohort": {"symptoms": ["喷嚏:重", "鼻塞"]}},
            lambda row: "喷嚏（重）" in row["症状"] and "鼻塞" in row["症状"],
        ),
        ({"cohort": {"symptoms": ["咳嗽|耳鸣"]}}, lambda row: "咳嗽" in row["症状"] or "耳鸣" in row["症状"]),
        ({"cohort": {"symptoms": ["头痛"]}}, lambda row: "头痛" in row["症状"].split("，")),
        (
            {"cohort": {"symptoms": ["舌淡胖"], "without": ["辛夷"]}},
            lambda row: "舌淡胖" in row["舌象"] and "辛夷" not in row["herbs"],
        ),
        (
            {"cohort": {"syndromes": ["肾阳不足"], "sex": "female"}},
            lambda row: (row["证型"], row["性别"]) == ("肾阳不足证", "女"),
        ),
        (
            {"cohort": {"min_age": 18, "max_age": 40, "diseases": ["过敏性鼻炎"]}},
            lambda row: 18 <= int(row["年龄"]) <= 40,
        ),
        (
            {"cohort": {"outcomes": ["无效"], "herbs": ["黄芪"]}},
            lambda row: row["疗效"] == "无效" and "黄芪" in row["herbs"],
        ),
    ],
    ids=range(9),
)
def test_herbs_of_a_cohort(rhinitis, mined, sheet, fields, wanted):
    rows, result = list(filter(wanted, sheet)), mined(rhinitis, **fields)
    assert {row["herb"]: row["count"] for row in result.rows} == Counter(herb for row in rows for herb in row["herbs"])
    assert result.selection.size == len(rows) == len(sheet) - sum(step.excluded for step in result.selection.steps) > 0


def test_herbs_per_case(rhinitis, mined, sheet):
    given = {(row["编号"], herb) for row in sheet for herb in row["herbs"]}
    result = mined(rhinitis, per="cases")
    assert {row["herb"]: row["count"] for row in result.rows} == Counter(herb for _, herb in given)
    assert result.selection.size == 240


def test_rules_equal_mlxtend(rhinitis, mined, matrix):
    theirs = association_rules(apriori(matrix, 0.08, use_colnames=True), min_threshold=0.6 - 1e-12)
    expected = {
        (r.antecedents, r.consequents): pytest.approx((r.support, r.confidence, r.lift)) for r in theirs.itertuples()
    }
    rows = mined(rhinitis, "rules", min_support=0.08, min_confidence=0.6).rows
    ours = {
        (frozenset(r["antecedent"]), frozenset(r["consequent"])): (r["support"], r["confidence"], r["lift"])
        for r in rows
    }
    assert ours == expected
    assert len(rows) == len(expected) > 500


def test_pairs_and_phi(rhinitis, mined, matrix):
    rows, phi = mined(rhinitis, "pairs", min_support=0.15).rows, matrix.corr()
    assert len(rows) == sum((matrix[a] & matrix[b]).mean() >= 0.15 for a, b in combinations(matrix, 2))
    assert [row["phi"] for row in rows] == pytest.approx([phi.loc[*row["herbs"]] for row in rows])


def test_symptom_rules(rhinitis, mined, sheet):
    rows = mined(rhinitis, "symptom-rules").rows
    rule = next(row for row in rows if (row["antecedent"], row["consequent"]) == (["头痛"], ["川芎"]))
    aching = [row for row in sheet if "头痛" in row["症状"].split("，")]
    assert (rule["count"], rule["antecedent_support"]) == (
        sum("川芎" in r["herbs"] for r in aching),
        len(aching) / len(sheet),
    )
    assert rows[0]["phi"] == max(row["phi"] or 0 for row in rows)


def test_doses(rhinitis, mined, sheet):
    doses = pd.DataFrame([row["herbs"] for row in sheet]).describe()
    for row in mined(rhinitis, "doses").rows:
        ours = [row[key] for key in ("count", "mean", "sd", "min", "q1", "median", "q3", "max")]
        assert ours == pytest.approx(doses[row["herb"]].tolist())


def test_clusters(rhinitis, mined, matrix):
    rows = mined(rhinitis, "clusters", top=12, clusters=3).rows
    herbs = matrix.sum().nlargest(12).index
    labels = cut_tree(linkage(matrix[herbs].T.astype(float), "average", "correlation"), 3)[:, 0]
    assert {frozenset(row["herbs"]) for row in rows} == {frozenset(herbs[labels == label]) for label in range(3)}


def test_comparison(rhinitis, mined, sheet, matrix):
    rows = mined(rhinitis, "compare", cohort={"symptoms": ["喷嚏:重"]}).rows
    severe = pd.Series(["喷嚏（重）" in row["症状"] for row in sheet])
    p = [fisher_exact(pd.crosstab(severe, matrix[row["herb"]])).pvalue for row in rows]
    assert [row["q"] for row in rows] == pytest.approx(false_discovery_control(p).tolist())
    assert (rows[0]["herb"], rows[0]["count_a"]) == ("蝉蜕", matrix["蝉蜕"][severe].sum())


@pytest.mark.parametrize("per", ["prescriptions", "cases"])
@pytest.mark.parametrize(
    "analysis", sorted(ANALYSES.keys() - {"incompatible", "profile", "compare", "similar", "cases", "doses"})
)
def test_a_row_opens_as_many_records_as_it_counts(rhinitis, mined, analysis, per):
    result = mined(rhinitis, analysis, per=per, order="lift", max_size=3, cohort={"sex": "男"})
    for place in (0, len(result.rows) // 2, len(result.rows) - 1):
        row, opened = result.rows[place], result.cases_json(place, 5)
        assert opened["total"] == row["count"]
        assert all(visit["sex"] == "男" for visit in opened["visits"])
        if per == "prescriptions" and analysis in ("pairs", "itemsets", "network"):
            assert all({*row["herbs"]} <= {herb["name"] for herb in visit["herbs"]} for visit in opened["visits"])


@given(
    st.lists(st.sets(st.integers(0, 6), min_size=1), min_size=1, max_size=70),
    st.sampled_from([0.07, 0.1, 0.3, 1]),
    st.sampled_from([0, 0.5, 0.7, 1]),
    st.sampled_from([None, 2, 3]),
)
def test_itemsets_and_rules_equal_brute_force(baskets, support, confidence, max_size):
    members, codes = np.array([(member, code) for member, basket in enumerate(baskets) for code in basket]).T
    items = Items.count(len(baskets), members, codes, "abcdefg")
    counts = frequent_itemsets(items.bits(len(items.names)), least_count(support, len(baskets)), max_size)

    def named(itemset):
        return frozenset(items.codes[rank] for rank in items_in(itemset))

    def parts(whole):
        return [frozenset(part) for size in range(1, len(whole) + 1) for part in combinations(whole, size)]

    everything = Counter(part for basket in baskets for part in parts(basket) if len(part) <= (max_size or 7))
    frequent = {part: n for part, n in everything.items() if n * 100 >= round(support * 100) * len(baskets)}
    assert {named(itemset): count for itemset, count in counts.items()} == frequent
    assert Counter((named(a), named(b)) for a, b in confident_rules(counts, confidence)) == Counter(
        (part, whole - part)
        for whole, count in frequent.items()
        for part in parts(whole)
        if part != whole and count * 10 >= round(confidence * 10) * frequent[part]
    )
