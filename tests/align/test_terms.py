import json
import re
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from builder.align.terms.coding import Coder
from builder.align.terms.desk import TermDesk
from builder.align.terms.display import passages_html, row_html
from builder.align.terms.reading import load_terminology, read_terms
from builder.pipeline import remove, republish
from builder.read.sources import RawSource
from builder.review.deciding import Reviewer
from kgqa import KgqaError
from kgqa.ledger.terms import Term
from kgqa.ui.access import Access

OBO = """format-version: 1.4

[Term]
id: X:1
name: mountain sickness of Qinglan
def: "A <b>disease</b> of \\"high\\" places." [X:curator]
synonym: "Qinglan malady" EXACT []
synonym: "hill trouble" BROAD []

[Term]
id: X:2
name: red pine fever ! a comment
is_a: X:1 ! mountain sickness of Qinglan

[Term]
id: X:3
name: white stone fever
is_a: X:2

[Term]
id: X:4
name: withdrawn fever
is_obsolete: true

[Typedef]
id: part_of
name: part of
"""
CODES = """code,name
Q10,青岚山病
Q10.1,急性青岚山病
Q10.2,慢性青岚山病
Q20,肺恶性肿瘤
Q30,肋骨骨折
Q31,胫骨骨折
Q40,2型糖尿病
"""
DESCRIPTIONS = "id effectiveTime active moduleId conceptId languageCode typeId term caseSignificanceId"
RELATIONSHIPS = "id effectiveTime active moduleId sourceId destinationId relationshipGroup typeId characteristicTypeId"
FULL, SYNONYM = "900000000000003001", "900000000000013009"


def rf2(header, *rows):
    return "".join("\t".join(row) + "\r\n" for row in (header.split(), *rows))


RELEASE = {
    "sct2_Description_Full.txt": rf2(
        DESCRIPTIONS,
        ("1", "20200101", "1", "9", "101", "en", FULL, "Red pine fever (disorder)", "0"),
        ("2", "20200101", "1", "9", "101", "en", SYNONYM, 'Forester "pine" ague', "0"),
        ("3", "20200101", "1", "9", "101", "en", SYNONYM, "Old ague", "0"),
        ("3", "20210101", "0", "9", "101", "en", SYNONYM, "Old ague", "0"),
        ("4", "20200101", "1", "9", "102", "en", FULL, "Woodland sickness (disorder)", "0"),
        ("5", "20200101", "1", "9", "103", "en", FULL, "Old ague (event)", "0"),
    ),
    "sct2_Relationship_Full.txt": rf2(RELATIONSHIPS, ("7", "20200101", "1", "9", "101", "102", "0", "116680003", "0")),
}


def terms_in(name, data):
    return read_terms(RawSource(name, name, data))[1]


def codes(kb):
    return {fact.head.name: fact.head.codes for fact in kb.facts() if fact.relation == "HAS_SYMPTOM"}


def hierarchy(kb):
    return sorted((fact.head.name, fact.tail.name) for fact in kb.facts() if fact.relation == "IS_A")


def test_obo():
    first, second, _ = terms_in("x.obo", OBO.replace("\n", "\r\n").encode())
    assert (first.definition, first.synonyms) == ('A <b>disease</b> of "high" places.', ("Qinglan malady",))
    assert second == Term("X:2", "red pine fever", parents=("X:1",))


@pytest.mark.parametrize(
    "saved",
    [
        CODES.encode("gb18030"),
        CODES.replace(",", "\t").encode("utf-16"),
        f"疾病分类表\n\n{CODES.replace('code,name', '疾病编码;疾病名称').replace(',', ';')}\n;\n".encode("utf-8-sig"),
        CODES.partition("\n")[2].encode(),
    ],
)
def test_a_table_as_users_save_it(saved):
    assert terms_in("codes.csv", saved) == terms_in("codes.csv", CODES.encode())


def test_a_workbook_and_the_hierarchy_in_its_codes(tmp_path):
    workbook = Workbook()
    for line in CODES.splitlines():
        workbook.active.append(line.split(","))
    workbook.save(tmp_path / "codes.xlsx")
    assert load_terminology([tmp_path / "codes.xlsx"]).terms[1] == Term("Q10.1", "急性青岚山病", parents=("Q10",))


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.pdf", "x", "is an OBO file"),
        ("a.obo", "format-version: 1.4", "no terms"),
        ("a.csv", "colour,size\nred,big", "needs a header"),
        ("a.csv", "code,synonyms\nQ10,a|b\nQ11,c", "needs a header"),
        ("a.txt", rf2(DESCRIPTIONS, ("1", "2")), "line 2 has 2 columns"),
    ],
)
def test_bad_files_name_their_fault(name, text, cause):
    with pytest.raises(KgqaError, match=cause):
        terms_in(name, text.encode())


@given(st.sampled_from([("a.obo", OBO), ("a.csv", CODES), *RELEASE.items()]), st.data())
def test_a_damaged_file_is_read_or_refused(file, data):
    name, text = file
    start = data.draw(st.integers(0, len(text)))
    damaged = (
        text[:start] + data.draw(st.text('\n\t,"[]:\\', max_size=3)) + text[start + data.draw(st.integers(0, 40)) :]
    )
    try:
        document, terms = read_terms(RawSource(name, name, damaged.encode()))
    except KgqaError:
        return
    assert len(terms) == len(document.blocks)
    assert all(document.text[block.start : block.end].strip() for block in document.blocks)


def test_an_ontology_gives_codes_synonyms_and_hierarchy_until_it_is_removed(kb_of, described):
    names = "Qinglan malady", "mountain sickness of Qinglan", "white stone fever", "hill trouble", "withdrawn fever"
    kb = kb_of({"a.csv": described(*names)}, {"x.obo": OBO})
    assert codes(kb) == {names[1]: ("X:1",), names[2]: ("X:3",), names[3]: (), names[4]: ()}
    (fact,) = (fact for fact in kb.facts() if fact.relation == "IS_A")
    assert (fact.head.name, fact.tail.name) == (names[2], names[1])
    place = fact.evidence[0]
    assert (
        kb.text("x.obo")[place.start : place.end]
        == place.quote
        == "[Term]\nid: X:3\nname: white stone fever\nis_a: X:2"
    )
    remove(["x.obo"], kb.folder)
    assert (codes(kb), hierarchy(kb)) == (dict.fromkeys(names, ()), [])


def test_an_rf2_release(kb_of, described):
    kb = kb_of({"a.csv": described("forester pine ague", "red pine fever", "woodland sickness", "old ague")}, RELEASE)
    assert codes(kb) == {"red pine fever": ("101",), "woodland sickness": ("102",), "old ague": ()}
    assert hierarchy(kb) == [("red pine fever", "woodland sickness")]


def test_a_thesaurus_merges_but_not_look_alikes_or_shared_aliases(kb_of, described, grouping):
    thesaurus = "name,alias\n赤松热,松林瘴\n赤松热,山瘴\n黑水疮,山瘴\n赤松热,重度赤松热\n赤松热,樵夫病\n哮喘,慢阻肺\n"
    names = "赤松热", "松林瘴", "山瘴", "黑水疮", "重度赤松热", "哮喘", "慢阻肺"
    kb = kb_of({"a.csv": described(*names)}, {"names.csv": thesaurus})
    assert [group for group in grouping(kb) if len(group) > 1] == [["松林瘴", "赤松热"]]
    assert len(kb.ask("樵夫病有什么症状？").items) == 2
    assert {row.concept.name for row in TermDesk(kb).rows("conflicting")} == {"山瘴", "重度赤松热", "慢阻肺"}


def test_a_shared_code_merges_only_where_the_tables_share_their_codes(kb_of, described, grouping):
    tables = {"a.csv": described("青岚山病", "Qinglan ague", "lost fever")}
    english = "code,name\nQ10,Qinglan ague\nQ40,type 2 diabetes\n"
    local = "code,name\nQ10,lost fever\nQ40,gout\n"
    kb = kb_of(tables, {"codes.csv": CODES, "english.csv": english, "local.csv": local})
    assert grouping(kb) == [["Qinglan ague", "青岚山病"], ["lost fever"]]


def test_linking_stops_in_a_branch_where_over_15_percent_conflict(kb_of, described):
    def branch(letter, size):
        children = [f"{letter}10.{n},{letter} ague {n}," for n in range(2, size + 1)]
        return [f"{letter}10,{letter} agues,", f"{letter}10.1,{letter} pox,severe {letter} pox", *children]

    names = [f"{letter} ague {n}" for letter, size in (("P", 6), ("Q", 8)) for n in range(2, size + 1)]
    table = "\n".join(["code,name,synonyms", *branch("P", 6), *branch("Q", 8)])
    kb = kb_of({"a.csv": described("severe P pox", "severe Q pox", *names)}, {"codes.csv": table})
    assert {name for name, own in codes(kb).items() if own} == {name for name in names if name[0] == "Q"}
    desk = TermDesk(kb)
    assert "1 of 6 under P10 P agues conflict" in desk.rows("exact")[0].link.reason
    desk.map("reviewer 1", "severe P pox", "P10.1", linked=False)
    republish(kb.folder)
    assert {name for name, own in codes(kb).items() if own} == set(names)


def test_a_hierarchy_that_a_source_turns_round_conflicts(kb_of, described):
    rows = [*described("red pine fever"), ("red pine fever", "Disease", "IS_A", "white stone fever", "Disease")]
    desk = TermDesk(kb_of({"a.csv": rows}, {"x.obo": OBO}))
    assert [row.concept.name for row in desk.rows("conflicting")] == ["red pine fever"]


def test_a_match_is_shown_with_both_definitions_and_a_passage(kb_of, described):
    defined = ("Qinglan malady", "Disease", "HAS_ATTRIBUTE", "A cough of climbers.", "Attribute")
    desk = TermDesk(kb_of({"a.csv": [(*defined, {"attribute": "definition"})]}, {"x.obo": OBO}))
    html = "".join(part(desk.rows("exact")[0], desk, Access()) for part in (row_html, passages_html))
    assert all(part in html for part in ("A cough of climbers.", "A &lt;b&gt;disease", "a.csv", "X:1"))


def test_a_reviewer_maps_and_reparents_by_command(kb_of, described, kgqa_command):
    avoided = ("drug Q", "Drug", "CONTRAINDICATED_IN", "青岚山病", "Disease")
    kb = kb_of({"a.csv": [*described("左侧胫骨骨折", "赤松热"), avoided]}, {"codes.csv": CODES})

    def terms(*arguments):
        done = kgqa_command("terms", *arguments, "--db", kb.folder)
        assert done.returncode == 0, done.stderr
        return done.stdout

    listed = map(json.loads, terms("list", "--match", "partial", "--json").splitlines())
    (partial,) = (row for row in listed if row["type"] == "Disease")
    assert (partial["name"], partial["code"], partial["linked"]) == ("左侧胫骨骨折", "Q31", False)
    terms("map", "左侧胫骨骨折", "Q31", "--who", "reviewer 1")
    assert codes(kb)["左侧胫骨骨折"] == ("Q31",)
    terms("reparent", "赤松热", "Q10", "--inherit", "--who", "reviewer 1")
    assert [item.name for item in kb.ask("赤松热不能吃什么药？").items] == ["drug Q"]

    desk = TermDesk(kb)
    with pytest.raises(KgqaError, match="cannot be its parent"):
        desk.reparent("reviewer 1", "青岚山病", "赤松热", inherit=False)
    decisions = desk.reparent("reviewer 1", "赤松热", "青岚山病", inherit=False)
    republish(kb.folder)
    assert (hierarchy(kb), kb.ask("赤松热不能吃什么药？").items) == ([("赤松热", "青岚山病")], [])
    desk.reparent("reviewer 1", "左侧胫骨骨折", "Q30", inherit=False)
    Reviewer(kb, "reviewer 1").undo(decisions)
    republish(kb.folder)
    assert hierarchy(kb) == [("左侧胫骨骨折", "肋骨骨折"), ("赤松热", "青岚山病")]


def test_link_prints_a_line_for_each_name_and_names_the_bad_ones(tmp_path, kgqa_command):
    (tmp_path / "codes.csv").write_text(CODES, encoding="utf-8")
    names = ["肺癌", "左侧肋骨骨折", "1型糖尿病", "慢性青嵐山病", "zzz", ""]
    (tmp_path / "names.jsonl").write_text("\n".join([*(json.dumps({"name": name}) for name in names), "{}"]))
    done = kgqa_command("link", tmp_path / "names.jsonl", "--terms", tmp_path / "codes.csv")
    lines = list(map(json.loads, done.stdout.splitlines()))
    assert [line["name"] for line in lines] == names
    assert [line["candidates"][0]["id"] for line in lines[:4]] == ["Q20", "Q30", "Q40", "Q10.2"]
    assert [line["accepted"] for line in lines] == [True, True, False, True, False, False]
    assert done.returncode == 1
    assert "line 7" in done.stderr


def test_link_accepts_no_look_alike_of_a_drug_or_herb(tmp_path):
    (tmp_path / "drugs.csv").write_text("id,name\nD1,vincristine\nD2,附子\nD3,阿莫西林", encoding="utf-8")
    coder = Coder(load_terminology([tmp_path / "drugs.csv"]))
    codings = coder.code(["vinblastine", "白附子", "阿莫西林舒巴坦", "长春新碱"])
    assert [coding.accepted for coding in codings] == [False, False, False, True]


def test_the_matcher_on_the_public_diagnoses(shared):
    from builder.align.matcher.examples import read_examples
    from eval.alignment.coding import score_matcher, scored_examples

    terminology = load_terminology([shared / "data/bench/icd10-zh.tsv"])
    examples = scored_examples(read_examples(shared / "data/bench/diagnoses.dev.jsonl", terminology), terminology)
    figures = score_matcher(examples, terminology, None)
    assert figures["top1"] >= 0.62
    assert figures["accepted"] >= 0.2
    assert figures["accepted_precision"] >= 0.87


def test_a_matcher_of_ones_own_learns_a_habit(tmp_path, monkeypatch):
    from builder.align.matcher import training
    from builder.align.matcher.associations import Example

    sites = [chr(0x5000 + 7 * n) + chr(0x7000 + 5 * n) for n in range(80)]
    rows = [f"A{n:02}.{kind},{site}{lesion}" for n, site in enumerate(sites) for kind, lesion in enumerate("磨锈")]
    (tmp_path / "faults.csv").write_text("\n".join(["code,name", *rows]), encoding="utf-8")
    terminology = load_terminology([tmp_path / "faults.csv"])
    examples = [Example(site + said, (site + term,)) for site in sites[:70] for said, term in ("旧磨", "红锈")]
    monkeypatch.setattr(training, "FOLDS", 2)
    training.train_matcher(examples, terminology.terms).save(tmp_path / "own.npz")
    codings = Coder(terminology, tmp_path / "own.npz").code([sites[75] + "旧", sites[76] + "红"])
    assert [coding.candidates[0].term.name for coding in codings] == [sites[75] + "磨", sites[76] + "锈"]


def test_the_tab_lists_maps_and_undoes(kb_of, described, monkeypatch):
    import gradio as gr

    from builder.align.terms import tab

    monkeypatch.setattr(tab, "run_apart", lambda work, progress: work(progress=progress))
    kb = kb_of({"a.csv": described("青岚山病")})
    with gr.Blocks():
        screen = tab.Screen(kb, Access())
    data = dict.fromkeys((screen.search, screen.chosen, screen.code)) | {screen.match: "exact", screen.made: []}
    assert "No terminology" in screen.show(data)[screen.card]
    kb_of({}, {"codes.csv": CODES})
    shown = screen.show(data)
    assert "Q10 青岚山病" in shown[screen.card]
    data |= {screen.chosen: shown[screen.chosen].value, screen.code: "Q10.1"}
    request = SimpleNamespace(request=SimpleNamespace(scope={"user": "reviewer 1"}))
    screen.handler(screen.actions[screen.link])(data, request)
    assert codes(kb) == {"青岚山病": ("Q10.1",)}
    screen.handler(screen.actions[screen.undo])(data, request)
    assert codes(kb) == {"青岚山病": ("Q10",)}


def test_the_manual_runs(kb_of, described, tmp_path, monkeypatch):
    import app

    manual = (Path(app.__file__).parent / "docs" / "alignment.md").read_text(encoding="utf-8")
    files = re.findall(r"`([\w.]+)`[^`]*:\n\n```(?:csv|json)\n(.*?)```", manual, re.DOTALL)
    monkeypatch.chdir(tmp_path)
    for name, text in files:
        Path(name).write_text(text, encoding="utf-8")
    kb = kb_of({"a.csv": described("肺癌", "肺腺癌", "左侧肋骨骨折")}, db="knowledge-base")
    commands = re.findall(
        r"^kgqa ((?:build|link|terms|embed|eval alignment --pairs).*?)(?: +#.*)?$", manual, re.MULTILINE
    )
    assert len(commands) >= 8
    for command in commands:
        with pytest.raises(SystemExit) as ending:
            app.main(command.split())
        assert ending.value.code == 0, command
    assert (codes(kb)["左侧肋骨骨折"], hierarchy(kb)) == (("S22.3",), [("肺腺癌", "肺癌")])
    assert Path("reports/alignment.png").stat().st_size > 10_000
