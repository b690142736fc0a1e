import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kgqa.guard.guarded import run_guarded
from kgqa.guard.syntax import QueryError, RefusedError
from kgqa.guard.values import as_text, dictionaries
from kgqa.guard.workers import WORKERS, Limits

RUNAWAY = (
    "MATCH (a), (b), (c), (d), (e), (f), (g), (h) WHERE a.name + h.name = d.name + e.name + b.id + c.id + f.id + g.id"
)


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("MATCH (n) DETACH DELETE n", "DETACH"),
        ("MATCH (n) SET n.name = 'x' RETURN n", "SET"),
        ("CREATE (:Drug {id: 'x'})", "CREATE"),
        ("DROP TABLE Drug", "DROP"),
        ("LOAD FROM 'FILE' RETURN *", "LOAD"),
        ("MATCH (n) WITH n /* */ LOAD FROM 'FILE' RETURN *", "LOAD"),
        ("COPY (MATCH (n) RETURN n.name) TO 'FILE'", "COPY"),
        ("RETURN 1; COPY (RETURN 1) TO 'FILE'", "COPY"),
        ("EXPORT DATABASE 'FILE'", "EXPORT"),
        ("CALL read_csv_serial('FILE') RETURN *", "CALL"),
        ("CALL timeout=0", "CALL"),
        ("CHECKPOINT", "CHECKPOINT"),
        ("RETURN properties(NULL)", "no allowed function properties"),
        ("MATCH (a)-[*]-(b) RETURN b", "upper bound"),
        ("MATCH (a)-[*1..30]-(b) RETURN b", "upper bound"),
        ("MATCH (d:Disease)-[:TREATS]->(x:Drug) RETURN x", "wrong way"),
        ("MATCH (d:Disease) WITH d AS e MATCH (e)-[:TREATS]->(x) RETURN x", "wrong way"),
        ("MATCH (d:Gene)-[:TREATS]-(x:Food) RETURN x", "does not join"),
        ("MATCH (d:Medicine) RETURN d", "no label Medicine"),
        ("MATCH (d)-[:TREAT]->() RETURN d", "no relation TREAT; choose from TREATS"),
        ("MATCH (d) RETURN d.title", "no node property title"),
        ("MATCH (d {name: $name}) RETURN d", "in place of parameters"),
        ("MATCH (d)-->(D) RETURN d", "letter case"),
        ("MATCH (d) RETURN e", "not defined"),
        ("RETURN {_SRC: 1, _LABEL: 'TREATS', id: 'x'}", "underscore"),
        ("RETURN '\\u0000'", "null character"),
        ("MATCH (a)-[r]->(b) OPTIONAL MATCH (b)-->(c) WHERE r.grade IS NULL RETURN c", "test r outside"),
        ("MATCH (a)-[r]->(b) WHERE NOT EXISTS { (b)-->(c) WHERE r.grade = 'A' OR c = a } RETURN b", "test r outside"),
        ("", "unfinished"),
        ("RETURN " + "[" * 2000 + "]" * 2000, "nested too deeply"),
        ("MATCH ()" + "--()" * 1000 + " RETURN 1", "30 edges"),
        ("RETURN 1" + " + 1" * 2000, "limit is 5,000"),
    ],
    ids=lambda value: value[:40],
)
def test_refused(run, tmp_path, query, reason):
    file = tmp_path / "notes.csv"
    file.write_text("kept")
    with pytest.raises(RefusedError, match=reason):
        run(query.replace("FILE", file.as_posix()))
    assert file.read_text() == "kept"


@pytest.mark.parametrize(
    ("query", "limits", "reason"),
    [
        (f"{RUNAWAY} RETURN count(*)", Limits(seconds=0.2, megabytes=4000), "more than 0.2 seconds"),
        ("UNWIND range(1, 10000000000) AS n RETURN count(n)", Limits(seconds=60, megabytes=200), "200 MB"),
        ("RETURN range(1, 200000)", Limits(result_megabytes=1), "too large"),
        ("RETURN 1 / 0", Limits(), "zero"),
    ],
)
def test_stopped_and_the_next_query_works(run, query, limits, reason):
    with pytest.raises(QueryError, match=reason):
        run(query, limits=limits)
    assert run("RETURN 1").rows == [[1]]


def test_a_crash_of_the_database_ends_only_its_worker(run, guard_kb):
    with pytest.raises(QueryError, match="crashed"):
        WORKERS.run(guard_kb.snapshot().graph_path, "RETURN properties(NULL)", Limits())
    assert run("RETURN 1").rows == [[1]]


@pytest.mark.parametrize(("last", "truncated"), [(3, False), (4, True)])
def test_cut_rows_are_said_to_be_cut(run, last, truncated):
    result = run(f"UNWIND range(1, {last}) AS n RETURN n", limits=Limits(rows=3))
    assert (result.rows, result.truncated) == ([[1], [2], [3]], truncated)


def test_each_thread_gets_its_own_rows(run):
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(lambda n: run(f"RETURN {n}").rows[0][0], range(20))) == list(range(20))


@pytest.mark.parametrize(
    "query",
    ["MATCH (n) RETURN n", "MATCH (n:Visit) RETURN n.name", "MATCH p = ({name: 'asthma'})-[*1..4]-() RETURN p"],
)
def test_case_records_are_out_of_reach_on_request(run, query):
    assert "case 7" in str(run(query).rows)
    public = str(run(query, records=False).rows)
    assert "case 7" not in public
    assert "private" not in public


def test_case_records_are_not_even_counted(run):
    counting = "MATCH ({name: 'cough'})<-[r]-() RETURN count(r)"
    assert (run(counting).rows, run(counting, records=False).rows) == ([[3]], [[2]])


def test_a_rejection_holds_before_the_next_publication(make_kb, guard_rows):
    kb = make_kb(guard_rows[:2])
    (wrong,) = [fact for fact in kb.facts() if fact.tail.name == "cough"]
    kb.ledger.decide("a reviewer", [("reject", wrong.evidence[0].claim, {})])
    assert as_text(run_guarded(kb.snapshot(), "MATCH ()-->(s) RETURN s.name").rows) == "haemoptysis"


VALUES = st.recursive(
    st.sampled_from(["n", "r", "p", "n.name", "r.support", "1", "-2", "0.5", "'a'", "null", "true", "[]", "count(*)"]),
    lambda inner: st.builds(
        str.format,
        st.sampled_from(
            [
                *(f"({{}} {operator} {{}})" for operator in ("+", "/", "=", "<", "IN", "AND", "CONTAINS")),
                *(f"{function}({{}})" for function in ("size", "nodes", "labels", "head", "keys", "toString", "id")),
                *("[{}, {}]", "{{k: {}}}", "({})[0]", "({}).name", "[x IN {} | {}]", "collect({})", "startNode({})"),
            ]
        ),
        inner,
        inner,
    ),
    max_leaves=4,
)
WORDS = [
    "MATCH",
    "RETURN",
    "WITH",
    "DELETE",
    "SET",
    "CALL",
    "UNION",
    "n",
    "*",
    "1",
    *"()[]{}:,.;'\"`\\-<>|$=",
    "//",
    "/*",
]


@settings(max_examples=int(os.environ.get("KGQA_FUZZ", 150)))
@given(
    VALUES.map("MATCH p = (n:Drug)-[r:TREATS]->() RETURN {}".format)
    | st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join)
    | st.text(max_size=20)
)
def test_any_query_gives_plain_rows_or_a_message_and_changes_nothing(run, guard_kb, query):
    graph = guard_kb.snapshot().graph_path
    before = graph.stat().st_mtime_ns, sorted(graph.parent.iterdir())
    try:
        result = run(query)
    except QueryError as error:
        assert str(error).startswith("the query ")
    else:
        assert all(len(row) == len(result.columns) for row in result.rows)
        assert not any("_LABEL" in part for part in dictionaries(result.rows))
    assert before == (graph.stat().st_mtime_ns, sorted(graph.parent.iterdir()))
