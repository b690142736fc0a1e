import csv
import gzip
import json
import re
from io import BytesIO, StringIO
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kgqa.errors import InputError

HEADER = ["head", "head_type", "relation", "tail", "tail_type"]
ROWS = [
    ["秋水仙碱", "Drug", "TREATS", "痛风", "Disease"],
    ["Crohn's disease", "Disease", "HAS_SYMPTOM", "pain, cramping", "Symptom"],
]
TRIPLES = [(head, relation, tail) for head, _, relation, tail, _ in ROWS]


def separated(rows, separator=","):
    csv.writer(text := StringIO(), delimiter=separator).writerows(rows)
    return text.getvalue()


def workbook(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(data := BytesIO())
    return data.getvalue()


RECORDS = [dict(zip(HEADER, row, strict=True)) for row in ROWS]
FILES = {
    "plain.csv": separated([HEADER, *ROWS]),
    "semicolons.csv": separated([HEADER, *ROWS], ";"),
    "windows.csv": separated([HEADER, *ROWS]).encode("gb18030"),
    "titled.csv": separated(
        [["Triples"], [], ["Head", "Head Type", "RELATION", "Tail", "tailType"], ROWS[0], [""] * 5, ROWS[1]]
    ),
    "chinese.csv": separated(
        [
            ["头实体", "头实体类型", "关系", "尾实体", "尾实体类型"],
            ["秋水仙碱", "药物", "治疗", "痛风", "疾病"],
            ROWS[1],
        ]
    ),
    "typed.csv": separated([HEADER, ["秋水仙碱", "Ｄｒｕｇ", "treats.", "痛风", " disease "], ROWS[1]]),
    "packed.tsv.gz": gzip.compress(separated([HEADER, *ROWS], "\t").encode()),
    "book.xlsx": workbook([["Triples"], HEADER, *ROWS]),
    "list.json": json.dumps({"triples": RECORDS}, ensure_ascii=False, indent=1),
    "lines.jsonl": "\n".join(json.dumps(record, ensure_ascii=False) for record in RECORDS),
}


@pytest.mark.parametrize("name", FILES)
def test_every_format_gives_the_same_facts_each_citing_its_row(reading, name):
    read = reading(name, FILES[name])
    assert (read.triples, read.notes) == (TRIPLES, [])
    quotes = [read.document.text[claim.start : claim.end] for claim in read.claims]
    assert [[head in quote for head, _, _ in TRIPLES] for quote in quotes] == [[True, False], [False, True]]


def test_n_triples_take_names_from_labels(reading):
    text = """<urn:x/1> <http://www.w3.org/2000/01/rdf-schema#label> "\\u79cb水仙碱"@zh .
<urn:x/1> <http://www.w3.org/1999/02/22-rdf-syntax-ns#type> <urn:x/Drug> .
<urn:x/1> <urn:x/treats> <urn:x/%E7%97%9B%E9%A3%8E> .
"""
    read = reading("a.nt", text)
    assert read.triples == TRIPLES[:1]
    assert read.document.position(read.claims[0].start) == (None, 3)


def test_what_is_left_out_is_counted_and_named(reading):
    rows = [[*HEADER, "negated", "reviewer"], [*ROWS[0], "yes", "A"], [*ROWS[0], "maybe"], [*ROWS[0], "", "", "extra"]]
    rows += [["a", "Drug", "LIKES", "b", "Drug"]] * 2 + [["a", "Potion", "TREATS", "b", "Disease"], ["", *ROWS[0][1:]]]
    read = reading("a.csv", separated(rows))
    assert [claim.negated for claim in read.claims] == [True]
    assert sorted(read.notes) == [
        "1 row left out because `negated` is neither true nor false: maybe (1); see row 3",
        "1 row left out for an unknown type: Potion (1); see row 7",
        "1 row left out for having more cells than the header; see row 4",
        "1 row left out for want of a head or a tail; see row 8",
        "2 rows left out for an unknown relation: LIKES (2); see row 5, 6",
        "unknown columns were not read: reviewer (1 filled)",
    ]


def test_types_that_a_table_omits_come_from_the_lexicon_and_are_never_guessed(reading):
    read = reading("a.csv", "subject,predicate,object\naspirin,treats,fever\nzorblax,treats,fever\n")
    assert [(claim.head_type, claim.tail_type) for claim in read.claims] == [("Drug", "Symptom")]
    assert "zorblax" in read.notes[0]


def test_the_mapping_in_the_docs(reading, tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "sources.md").read_text(encoding="utf-8")
    table, mapping = (re.search(rf"```{kind}\n(.*?)```", page, re.DOTALL)[1] for kind in ("csv", "yaml"))
    (tmp_path / "drugs.csv.mapping.yaml").write_text(mapping, encoding="utf-8")
    read = reading(str(tmp_path / "drugs.csv"), table)
    assert read.triples == [
        ("colchicine", "TREATS", "gout"),
        ("colchicine", "HAS_ADVERSE_EFFECT", "nausea"),
        ("colchicine", "HAS_ADVERSE_EFFECT", "diarrhoea"),
        ("colchicine", "HAS_DOSE", "0.5 mg"),
    ]
    assert (read.claims[0].qualifiers, read.notes) == ({"population": "adults"}, [])


def test_a_dose_row_joins_its_herb_and_versions_of_a_formula_stay_apart(reading):
    rows = [("处方\t甲汤_1", "composition", "中药名\t黄芪"), ("中药名\t黄芪", "dose", "剂量\t30克")]
    rows += [("处方\t甲汤_2", "composition", "中药名\t黄芪"), ("方剂\t方剂", "include", "方名\t甲汤")]
    read = reading(
        "a.json", json.dumps([dict(zip(("node_1", "relation", "node_2"), row, strict=True)) for row in rows])
    )
    assert read.triples == [("甲汤", "CONTAINS", "黄芪")] * 2
    assert [claim.qualifiers for claim in read.claims] == [
        {"version": "甲汤_1", "amount": "30", "unit": "g"},
        {"version": "甲汤_2"},
    ]
    assert "include (1)" in read.notes[1]


def test_prevention_and_diagnosis_are_not_treatment(reading):
    rows = [["DRUG_ID", "DRUG_NAME", "INDICATION_FDB", "UMLS_CUI", "SNOMEDCT_CUI", "DOID"]]
    rows += [["1", "a", use] for use in ("Gout", "Prevention of Gout", "Gout Prevention", "Diagnostic Test for Gout")]
    assert [triple[1:] for triple in reading("a.tsv", separated(rows, "\t")).triples] == [
        ("PREVENTS", "Gout"),
        ("PREVENTS", "Gout"),
        ("HAS_ATTRIBUTE", "Diagnostic Test for Gout"),
        ("TREATS", "Gout"),
    ]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.csv", "drug,disease\na,b\n", "no column head, relation, tail .its columns: drug, disease"),
        ("a.csv", "head,relation,tail\n", "no rows"),
        ("a.csv", 'head,relation,tail\n"a,TREATS,b\nc,TREATS,d\n', "line 2 .* never closed"),
        ("a.csv", "head,relation,tail,tail\na,TREATS,b,c\n", "names the column tail twice"),
        ("a.json", '[{"head": ', "not valid JSON"),
        ("a.json", "[ " * 5000, "nested too deeply"),
        ("a.jsonl", '{"head": "a"}\n]\n{"head": "b"}', "not valid JSON.*line 2"),
        ("a.nt", "<a> <b> .", "line 1 is not an N-Triples"),
    ],
    ids=lambda value: value[:20],
)
def test_a_table_that_cannot_be_read_names_its_cause(reading, name, text, cause):
    with pytest.raises(InputError, match=cause):
        reading(name, text)


def test_a_stray_cell_in_the_far_corner_of_a_sheet_is_named(reading):
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD90000"] = "x"
    book.save(data := BytesIO())
    with pytest.raises(InputError, match="column XFD and row 90,000"):
        reading("a.xlsx", data.getvalue())


NAMES = st.text("ab痛𧏾 ,;|\"'\\`\t\n", max_size=8).map(lambda text: f"drug{text}x")


@given(st.lists(st.tuples(NAMES, NAMES), min_size=1, max_size=5), st.sampled_from(",;\t"))
def test_any_names_survive_any_separator(reading, pairs, separator):
    rows = [[head, "Drug", "INTERACTS_WITH", tail, "Drug"] for head, tail in pairs]
    assert [
        (claim.head, claim.tail) for claim in reading("a.csv", separated([HEADER, *rows], separator)).claims
    ] == pairs


def test_every_public_graph_loads(reading, shared):
    for path in sorted((shared / "data" / "graphs").iterdir()):
        read = reading(path.name, path.read_bytes())
        assert len(read.claims) > 9000, path.name
        assert not any("unknown" in note.split(":")[0] for note in read.notes), path.name
