from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from builder.align.similarity import pairs_by_characters
from builder.align.vetoes import coding_veto, synonym_veto
from eval.alignment.pairs import Pair, merged, read_pairs, written_pairs
from kgqa.lexicon.lexicon import default_lexicon
from kgqa.names import fold, name_key, name_keys

NAMES = st.text(
    st.sampled_from("Ⅱ2型糖腎病性症 -+'()/sAβé\n\u200b") | st.characters(codec="utf-8"), min_size=1, max_size=12
)


def mistakes(pairs):
    return [pair for pair, outcome in zip(pairs, merged(pairs), strict=True) if outcome != pair.same]


def test_the_shared_pairs_hold(shared):
    assert mistakes(read_pairs(shared / "cases" / "names.jsonl")) == []


def test_no_written_look_alike_merges_and_nearly_every_synonym_does():
    pairs = written_pairs()
    wrong = mistakes(pairs)
    assert [pair for pair in wrong if not pair.same] == []
    assert len(wrong) < 0.03 * sum(pair.same for pair in pairs)


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ("renal abscess", "肾脓肿", True),
        ("abscess of the spleen", "脾脏脓肿", True),
        ("severe chronic urticaria", "重度慢性荨麻疹", True),
        ("Type 2 diabetes (T2DM)", "Ⅱ型糖尿病", True),
        ("肺癌(NSCLC)", "肺癌", False),
        ("non-severe acute gout", "severe non-acute gout", False),
        ("主动脉狭窄", "主动脉瓣狭窄", False),
        ("其他性心理障碍", "其他心理障碍", False),
        ("HR+/HER2- breast cancer", "HR-/HER2+ breast cancer", False),
    ],
)
def test_wording(first, second, same):
    assert merged([Pair("Disease", first, second, same)]) == [same]


@pytest.mark.parametrize(
    ("name", "alias", "dimension"),
    [
        ("青岚病", "非青岚病", "negation"),
        ("青岚病1型", "青岚病2型", "number"),
        ("left qinglan lesion", "right qinglan lesion", "side"),
        ("青岚病", "重度青岚病", "severity"),
        ("高青岚血症", "低青岚血症", "direction"),
        ("qinglan type A", "qinglan type B", "letter"),
        ("acute qinglan disease", "AQD", None),
    ],
)
def test_vetoes(name, alias, dimension):
    assert synonym_veto(name, alias) == dimension


def test_a_code_may_say_less_than_the_name_but_not_more():
    assert coding_veto("左肺恶性肿瘤", "肺恶性肿瘤") is None
    assert coding_veto("糖尿病", "2型糖尿病") == "number"
    assert coding_veto("非小细胞肺癌", "小细胞癌") == "negation"


def test_no_name_surely_means_two_entries_of_a_type():
    sure = Counter(
        (entry.type, key)
        for entry in default_lexicon().entries
        for key in {name_key(name) for name in entry.names if name not in entry.ambiguous}
    )
    assert [named for named, count in sure.items() if count > 1] == []


@given(st.lists(NAMES, min_size=1, max_size=4))
def test_a_key_does_not_depend_on_its_batch(names):
    assert name_keys(names) == [name_key(name) for name in names]
    assert [len(fold(name)) for name in names] == list(map(len, names))


@given(NAMES, NAMES, st.sampled_from(["Disease", "Drug", "Examination", "Unheard"]))
def test_any_names_can_be_aligned_either_way_round(first, second, node_type):
    assert merged([Pair(node_type, first, second, True)]) == merged([Pair(node_type, second, first, True)])


def test_blocking_finds_a_pair_among_many():
    keys = [f"{chr(0x4E00 + n)}{chr(0x6000 + n)}综合征" for n in range(3000)] + ["青岚山脉热", "青岚山脉热病"]
    assert pairs_by_characters(keys, 0.75) == {(3000, 3001): 5 / 6}
