import csv
import json

import networkx
import pytest
import rdflib

from builder.pipeline import build
from kgqa import KnowledgeBase
from kgqa.export.commands import export
from kgqa.export.rdf import VOCABULARY

AWKWARD = '5\'-核苷酸酶 \\ ` "<&>"'
ROWS = [
    ("infliximab", "Drug", "TREATS", "Crohn's disease", "Disease"),
    ("infliximab", "Drug", "TREATS", "Crohn's disease", "Disease", {"condition": "with fistulas", "grade": "Ⅱb"}),
    ("aspirin", "Drug", "TREATS", "Crohn's disease", "Disease", {"negated": "true"}),
    ("Crohn's disease", "Disease", "DIAGNOSED_BY", AWKWARD, "Examination"),
    ("Crohn's disease", "Disease", "HAS_SYMPTOM", "=1+1", "Symptom", {"condition": "late"}),
]


@pytest.fixture(scope="module")
def kb(make_kb):
    return make_kb(ROWS)


@pytest.fixture
def exported(kb, tmp_path):
    def write(name):
        export(tmp_path / name, kb.folder)
        return tmp_path / name

    return write


def statements(kb):
    return {(f.head.name, f.relation, f.tail.name, f.negated, json.dumps(f.qualifiers)) for f in kb.facts()}


def test_json_lines_are_the_facts(kb, exported):
    assert list(map(json.loads, exported("a.jsonl").read_bytes().splitlines())) == [
        fact.to_json() for fact in kb.facts()
    ]


def test_csv_opens_in_excel_and_builds_again(kb, exported, tmp_path):
    path = exported("a.csv")
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    with path.open(encoding="utf-8-sig", newline="") as file:
        assert {AWKWARD, "'=1+1"} <= {row["tail"] for row in csv.DictReader(file)}
    build([path], tmp_path / "again")
    assert {fact[2] for fact in statements(kb) ^ statements(KnowledgeBase(tmp_path / "again"))} <= {"=1+1", "'=1+1"}


def test_graphml_keeps_parallel_edges_names_and_negation(exported):
    graph = networkx.read_graphml(exported("a.graphml"))
    assert AWKWARD in dict(graph.nodes(data="name")).values()
    assert sorted(negated for *_, negated in graph.edges(data="negated")) == [False] * 4 + [True]


def test_rdf_asserts_no_denied_or_conditional_fact(exported):
    graph = rdflib.Graph().parse(exported("a.nt"))
    assert [str(graph.value(drug, rdflib.RDFS.label)) for drug in graph.subjects(VOCABULARY.TREATS)] == ["infliximab"]
    assert not list(graph.subjects(VOCABULARY.HAS_SYMPTOM))
    assert len(list(graph.subjects(rdflib.RDF.type, rdflib.RDF.Statement))) == len(ROWS)
    assert (None, rdflib.RDFS.label, rdflib.Literal(AWKWARD)) in graph


def test_ngql_escapes_names_and_ranks_parallel_edges(exported):
    script = exported("a.ngql").read_text(encoding="utf-8")
    assert json.dumps(AWKWARD, ensure_ascii=False) in script
    assert (script.count('"@0:('), script.count('"@1:(')) == (4, 1)
