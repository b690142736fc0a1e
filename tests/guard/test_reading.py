import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kgqa.guard.guarded import run_translated
from kgqa.guard.translation import translate
from kgqa.guard.values import as_text
from kgqa.guard.workers import Limits

TREATING = "MATCH (d:Drug)-[r:TREATS]->(:Disease {name: 'asthma'})"


@pytest.mark.parametrize(
    ("query", "rows"),
    [
        (f"{TREATING} RETURN d.name ORDER BY d.name", [["budesonide"], ["salbutamol"]]),
        (f"{TREATING} WHERE r.negated RETURN d.name", [["codeine"]]),
        (
            f"{TREATING} WHERE r.grade IS NOT NULL RETURN d.Name, type(r), labels(d)[0];",
            [["salbutamol", "TREATS", "Drug"]],
        ),
        (f"{TREATING} WHERE NOT (d)-[:CONTRAINDICATED_IN]->(:Population) RETURN d.name", [["budesonide"]]),
        (f"{TREATING} WHERE exists((d)-[:CONTRAINDICATED_IN]->()) RETURN d.name", [["salbutamol"]]),
        (
            f"{TREATING} WHERE EXISTS {{ (d)-->(x:Disease) WHERE x.name CONTAINS 'Crohn' }} RETURN d.name",
            [["budesonide"]],
        ),
        (f"{TREATING} RETURN d.name, size((d)--()) AS desc ORDER BY desc DESC LIMIT 1", [["salbutamol", 3]]),
        (f"{TREATING} WITH d ORDER BY d.name DESC RETURN collect(d.name)[..1]", [[["salbutamol"]]]),
        (f"{TREATING} RETURN count(*), sum(r.support), round(avg(r.confidence))", [[2, 2, 1.0]]),
        ("match (d:disease {NAME: 'LUNG CANCER'}) // any case\nreturn d.name", [["Lung Cancer"]]),
        ("MATCH (d:Disease) WHERE d.name IN ['lung cancer', 'other'] RETURN d.name", [["Lung Cancer"]]),
        ("MATCH (d)-->(:Symptom {name: 'drop attack'}) RETURN d.name", [["narcolepsy"]]),
        ('MATCH (d)-->(:Examination {name: "5\'-核苷酸酶"}) RETURN d.name AS 疾病', [["胆汁淤积"]]),
        ("MATCH (d)-->({name: 'Crohn\\'s disease'}) RETURN d.name", [["budesonide"]]),
        ("MATCH (n) WHERE n:Population RETURN n.name", [["pregnancy"]]),
        ("MATCH (n:Population|Examination) RETURN count(DISTINCT n)", [[2]]),
        ("MATCH ({name: 'salbutamol'})-[:INTERACTS_WITH]->(d) RETURN d.name", [["propranolol"]]),
        ("MATCH ({name: 'propranolol'})-[:INTERACTS_WITH]->(d) RETURN d.name", [["salbutamol"]]),
        ("MATCH ({name: 'asthma'})-[:HAS_SYMPTOM]->()<-[:HAS_SYMPTOM]-(d:Disease) RETURN d.name", [["Lung Cancer"]]),
        (
            "MATCH p = shortestPath((:Drug {name: 'salbutamol'})-[*..4]-(:Symptom {name: 'wheeze'})) "
            "RETURN [n IN nodes(p) | n.name], all(r IN relationships(p) WHERE r.support > 0)",
            [[["salbutamol", "asthma", "wheeze"], True]],
        ),
        ("MATCH (d:Drug {name: 'codeine'}) OPTIONAL MATCH p = (d)-[:TREATS]->() RETURN p", [[None]]),
        ("RETURN 1 AS n UNION ALL RETURN 2 AS n", [[1], [2]]),
        ("UNWIND [1, 2] AS n RETURN CASE WHEN n != 1 THEN 'b' ELSE 'a' END", [["a"], ["b"]]),
        ("RETURN substring('帕金森病', 1), toString(1 + 2 * (3 - 1)), [1, 2, 3][1..-1]", [["金森病", "5", [2]]]),
        ("RETURN [1, 2][..0], [x IN range(1, 4) WHERE x % 2 = 0 | -x], {a: 1.5}", [[[], [-2, -4], {"a": 1.5}]]),
        ("MATCH ({name: 'wheeze'})--(d)-[*1..2]-(s {name: 'wheeze'}) RETURN d.name", []),
        ("MATCH (:Gene)-[r]-() RETURN sum(r.support)", [[0]]),
        ("RETURN " + "abs(" * 50 + "1" + ")" * 50, [[1]]),
        ("RETURN 1.0 / 0.0", [[None]]),
    ],
)
def test_a_query_means_what_it_means_in_cypher(run, query, rows):
    assert run(query).rows == rows


def test_columns_are_named_as_written(run):
    assert run("MATCH (d:Drug)-->(x) RETURN *, d.name, count( x ) AS n, count(*)").columns == [
        *("d", "x", "d.name", "n", "count(*)")
    ]


def test_a_path_can_be_drawn(run, guard_kb):
    result = run('MATCH k=(s:Disease{name:"Lung Cancer"})-[p]->(o) RETURN k')
    assert sorted(as_text(path) for (path,) in result.rows) == [
        "(Lung Cancer)-[HAS_SYMPTOM]->(cough)",
        "(Lung Cancer)-[HAS_SYMPTOM]->(haemoptysis)",
    ]
    assert len(result.elements("node")) == 3
    assert len(guard_kb.snapshot().facts(edge["id"] for edge in result.elements("edge"))) == 2


def test_a_denial_never_passes_for_its_opposite(run):
    assert "negated TREATS facts are left out" in run(f"{TREATING} RETURN d").notes[0]
    assert as_text(run("MATCH ({name: 'codeine'})-[r]-() RETURN r").rows) == "(codeine)-[NOT TREATS]->(asthma)"


@pytest.mark.parametrize(
    ("query", "rows"),
    [
        (f"{TREATING} RETURN d.name ORDER BY d.name", [["budesonide", 1], ["salbutamol", 1]]),
        (f"{TREATING} RETURN count(DISTINCT d)", [[2, 2]]),
        ("MATCH (d:Drug)-[:TREATS]->() RETURN DISTINCT d.name ORDER BY d.name", [["budesonide", 2], ["salbutamol", 1]]),
        ("MATCH (d:Drug)-[:TREATS]->(x) WITH d, count(x) AS n WHERE n > 1 RETURN d.name", [["budesonide", 2]]),
        ("MATCH ({name: 'salbutamol'})-[*2]->(s {name: 'wheeze'}) RETURN s.name", [["wheeze", 2]]),
        ("MATCH (d {name: 'codeine'}) OPTIONAL MATCH (d)-[:TREATS]->() RETURN d.name", [["codeine", 0]]),
    ],
)
def test_tracing_keeps_the_rows_and_adds_their_facts(guard_kb, query, rows):
    snapshot = guard_kb.snapshot()
    traced = run_translated(
        snapshot, translate(snapshot, query, most_rows=9, traced=True), records=True, limits=Limits()
    )
    assert [[value, len(snapshot.facts(ids.split()))] for value, ids in traced.rows] == rows


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0") | st.sampled_from("'\"\\`;/*-\n{}"), max_size=20))
def test_any_text_stays_text(run, text):
    written = text.replace("\\", "\\\\").replace("'", "\\'")
    assert run(f"RETURN '{written}'").rows == [[text]]


def test_the_command(guard_kb, kgqa_command):
    done = kgqa_command("cypher", "--db", guard_kb.folder, "--json", "--rows", 1, "MATCH (p:Drug) RETURN labels(p)")
    assert json.loads(done.stdout) == {"columns": ["labels(p)"], "rows": [[["Drug"]]], "truncated": True, "notes": []}
    refused = kgqa_command("cypher", "--db", guard_kb.folder, "MATCH (n) DETACH DELETE n")
    assert (refused.returncode, refused.stdout) == (1, "")
    assert "refused: unexpected “DETACH”" in refused.stderr


def test_a_script_needs_no_main_guard(guard_kb, tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import sys\nfrom kgqa import KnowledgeBase\nfrom kgqa.guard.guarded import run_guarded\n"
        "print(run_guarded(KnowledgeBase(sys.argv[1]).snapshot(), 'RETURN 7', records=False).rows)\n"
    )
    done = subprocess.run([sys.executable, script, guard_kb.folder], capture_output=True, text=True, check=True)
    assert (done.stdout, done.stderr) == ("[[7]]\n", "")
