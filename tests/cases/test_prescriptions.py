import pytest
from hypothesis import given
from hypothesis import strategies as st

from eval.cases.accuracy import score_prescriptions
from eval.cases.commands import LABELLED
from kgqa.lexicon.lexicon import default_lexicon
from kgqa.prescriptions.changes import apply_changes
from kgqa.prescriptions.herbs import resolve
from kgqa.prescriptions.parsing import parse_prescription
from kgqa.prescriptions.wording import shorthand, wording


def listed(prescription):
    return " ".join(f"{h.name}{'' if h.amount is None else f'{h.amount:g}'}{h.unit or ''}" for h in prescription.herbs)


@pytest.mark.parametrize(
    ("written", "herbs"),
    [
        ("炙麻黄6g桂枝10g细辛3g", "麻黄6g 桂枝10g 细辛3g"),
        ("黄芪30g、白术、防风各10g、甘草6g", "黄芪30g 白术10g 防风10g 甘草6g"),
        ("南、北沙参各15g，炒谷麦芽各12克", "南沙参15g 北沙参15g 谷芽12g 麦芽12g"),
        ("瓜蒌皮、仁各10g", "瓜蒌皮10g 瓜蒌子10g"),
        ("桔梗一钱半夏二钱三七三钱", "桔梗1钱 半夏2钱 三七3钱"),
        ("人参钱半 白术二钱五分 茯苓一两二钱", "人参1.5钱 白术2.5钱 茯苓1.2两"),
        ("黃耆五錢 白朮二錢", "黄芪5钱 白术2钱"),
        ("附子一枚炮去皮破八片，大枣十二枚擘", "附子1枚 大枣12枚"),
        ("石膏（一两捣细） 芦根（去节，一尺） 枳壳（用巴豆七粒同炒）四两", "石膏1两 芦根1尺 枳壳4两"),
        ("制附子15g（先煎1小时），生姜5片。7剂，水煎400ml，分2次服，忌食生葱", "附子15g 生姜5片"),
        ("生地15g 熟地15g 熟怀地黄10g", "生地黄15g 熟地黄15g 熟地黄10g"),
        ("1.黄芪30g*7 2.白术15g*7", "黄芪30g 白术15g"),
        ("补骨脂（一钱 \n五分） 苏合香丸（去壳，一粒）", "补骨脂1.5钱 苏合香丸1粒"),
        ("生熟薏米各12克，栝蒌皮一两 日1剂", "薏苡仁12g 薏苡仁12g 瓜蒌皮1两"),
        ("玉屏风散（黄芪30g，白术10g）", "黄芪30g 白术10g"),
        ("30g黄芪 15g白术", "黄芪30g 白术15g"),
        ("桂枝lO克 自茯\n苓1 0克 丁香4。5克", "桂枝10g 茯苓10g 丁香4.5g"),
        ("Huang Qi 30 g, licorice 6 g", "黄芪30g 甘草6g"),
        ("土人参10g，青岚草12g", "土人参10g 青岚草12g"),
        ("臭牡丹、牡丹", "臭牡丹 牡丹"),
        ("臭牡丹、桃、杏仁、商陆根", "臭牡丹 桃 苦杏仁 商陆根"),
    ],
)
def test_prescriptions_as_people_write_them(written, herbs):
    prescription = parse_prescription(written)
    assert (listed(prescription), prescription.unread) == (herbs, [])


@pytest.mark.parametrize(
    ("written", "herbs", "unread"),
    [
        ("黄连1,5g 甘草6g", "黄连 甘草6g", "1,5g"),
        ("细辛.5g 甘草6g", "细辛 甘草6g", ".5g"),
        ("干姜25V 甘草6g", "干姜 甘草6g", "25V"),
        ("葛根1 5克 甘草6g", "葛根 甘草6g", "1 5克"),
        ("半夏0克 甘草6g", "半夏 甘草6g", "0克"),
        ("焦三仙30g", "山楂 神曲 麦芽", "焦三仙30g"),
        ("吴茱萸炒黄连一钱 甘草五分", "黄连1钱 甘草5分", "吴茱萸"),
    ],
)
def test_what_cannot_be_read_is_not_guessed(written, herbs, unread):
    prescription = parse_prescription(written)
    assert listed(prescription) == herbs
    assert [written[start:end] for start, end in prescription.unread] == [unread]


def test_what_was_written_and_how_it_is_prepared_are_kept():
    licorice, magnolia = parse_prescription("炙草6g，辛夷花（包煎）6-9g").herbs
    assert licorice.qualifiers() == {"amount": "6", "unit": "g", "preparation": "炙", "written": "炙草"}
    assert magnolia.qualifiers() == {"amount": "6~9", "unit": "g", "preparation": "包煎", "written": "辛夷花"}


@pytest.mark.parametrize(
    ("change", "herbs", "doubts"),
    [
        ("上方去防风，加蝉衣、地龙各6g", "黄芪30g 白术10g 蝉蜕6g 地龙6g", 0),
        ("原方黄芪加至60g", "黄芪60g 白术10g 防风6g", 0),
        ("守方，苍术易白术", "黄芪30g 苍术 防风6g", 0),
        ("效不更方", "黄芪30g 白术10g 防风6g", 0),
        ("上方去细辛", "黄芪30g 白术10g 防风6g", 1),
        ("上方加黄芪10g", "黄芪 白术10g 防风6g", 1),
    ],
)
def test_changes_to_the_prescription_before(change, herbs, doubts):
    changed = apply_changes(parse_prescription("黄芪30g 白术10g 防风6g"), parse_prescription(change))
    assert (listed(changed), len(changed.unread)) == (herbs, doubts)


NAMES = sorted(
    entry.zh
    for entry in default_lexicon().entries
    if entry.type == "Herb" and resolve(entry.zh).herbs == ((entry.zh, ()),)
)
NUMERALS = dict(enumerate(["一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "十一", "十二"], 1))
doses = st.one_of(
    st.tuples(st.integers(1, 600).map(lambda tenths: tenths / 10), st.sampled_from(["g", "克", " g", "G"])).map(
        lambda dose: (f"{dose[0]:g}{dose[1]}", dose[0], "g")
    ),
    st.tuples(st.integers(1, 12), st.sampled_from(["钱", "两", "枚"])).map(lambda d: (NUMERALS[d[0]] + d[1], *d)),
)


@given(
    st.lists(
        st.tuples(st.sampled_from(NAMES), doses, st.sampled_from(["", "（先煎）", "(包)"])), min_size=1, max_size=15
    ),
    st.sampled_from(["，", "、", " ", "\n", "；", ", "]),
    st.sampled_from(["", "。7剂，水煎服", " 日1剂"]),
)
def test_any_list_is_read_back(herbs, separator, directions):
    prescription = parse_prescription(separator.join(n + dose[0] + note for n, dose, note in herbs) + directions)
    assert [(h.name, h.amount, h.unit) for h in prescription.herbs] == [(name, *dose[1:]) for name, dose, _ in herbs]
    assert not prescription.unread


@given(st.lists(st.tuples(st.sampled_from(NAMES), st.integers(1, 60)), min_size=1, max_size=15))
def test_a_list_in_grams_needs_no_separators(herbs):
    assert listed(parse_prescription("".join(f"{n}{a}g" for n, a in herbs))) == " ".join(f"{n}{a}g" for n, a in herbs)


PIECES = [
    *("黄芪", "甘草", "赤白芍", "10", "上方", "改为", "先煎", "7剂"),
    *"各g克三钱半两（），、。去加易汤炒.-/0lO²½𧏾 \n",
]


@given(st.one_of(st.text(max_size=40), st.lists(st.sampled_from(PIECES), max_size=25).map("".join)), st.integers(0, 9))
def test_any_text_gives_spans_inside_it(text, offset):
    prescription = parse_prescription(text, offset)
    spans = [*prescription.unread, *((herb.start, herb.end) for herb in prescription.herbs)]
    assert all(offset <= start < end <= offset + len(text) for start, end in spans)
    for herb in prescription.herbs:
        name = text[herb.name_span[0] - offset : herb.name_span[1] - offset]
        assert "".join(name.split()) == "".join(herb.written.split())
        assert herb.amount is None or herb.amount > 0


def test_the_wording_names_known_herbs():
    words = wording()
    named = [*shorthand(), *words.stems.values(), *(name for name, _ in words.processed_names.values())]
    named += (member for members in words.compounds.values() for member in members)
    assert [name for name in named if not resolve(name)] == []


@pytest.mark.parametrize("path", sorted(LABELLED.glob("*.jsonl")), ids=lambda path: path.stem)
def test_the_labelled_sets(path):
    assert score_prescriptions(path).to_json()["f1"] >= 0.95


def test_the_shared_prescriptions(shared):
    assert score_prescriptions(shared / "cases" / "prescriptions.jsonl").misses == []
