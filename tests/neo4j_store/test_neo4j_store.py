import os
import socket
import subprocess
import threading

import neo4j
import pytest

from builder.pipeline import build, remove
from kgqa import KgqaError, KnowledgeBase
from kgqa.graph.neo4j_graph import Server
from kgqa.graph.store import SnapshotReplacedError

GOUT = [("colchicine", "Drug", "TREATS", "gout", "Disease")]
MORE = [(f"drug {number}", "Drug", "TREATS", "gout", "Disease") for number in range(300)]


@pytest.fixture
def session(neo4j_settings, monkeypatch):
    for name, value in neo4j_settings.items():
        monkeypatch.setenv(name, value)
    with Server.from_settings().connect(neo4j.WRITE_ACCESS) as opened:
        yield opened


def count_treatments(snapshot):
    return snapshot.graph.run(f"MATCH ()-[r:TREATS]->(:{snapshot.graph.label('Disease')}) RETURN count(r)", {})[0][0]


def test_a_reader_sees_each_snapshot_whole_or_is_told_that_it_is_gone(session, tmp_path, write_triples):
    build([write_triples(tmp_path / "a.csv", GOUT)], tmp_path / "db")
    kb, seen, finished = KnowledgeBase(tmp_path / "db"), set(), threading.Event()
    first = kb.snapshot()
    assert count_treatments(first) == 1

    def read():
        while not finished.wait(0.005):
            try:
                seen.add(count_treatments(kb.snapshot()))
            except SnapshotReplacedError:
                seen.add("replaced")

    reader = threading.Thread(target=read)
    reader.start()
    try:
        build([write_triples(tmp_path / "b.csv", MORE)], tmp_path / "db")
        assert count_treatments(kb.snapshot()) == 301
        remove(["a.csv"], tmp_path / "db")
    finally:
        finished.set()
        reader.join()
    assert count_treatments(kb.snapshot()) == 300
    assert {1} <= seen <= {1, 301, 300, "replaced"}
    with pytest.raises(SnapshotReplacedError):
        count_treatments(first)


def test_other_data_in_the_database_is_neither_read_nor_touched(session, tmp_path, write_triples):
    session.run("CREATE (:Drug {name: 'theirs'})-[:TREATS]->(:Disease {name: 'own disease'})").consume()
    rows = [("own drug", "Drug", "TREATS", "own disease", "Disease")]
    build([write_triples(tmp_path / "a.csv", rows)], tmp_path / "db")
    session.run("MATCH (n:KgqaConcept {name: 'own drug'}) CREATE (:Note {text: 'kept'})-[:ABOUT]->(n)").consume()
    build([write_triples(tmp_path / "b.csv", GOUT)], tmp_path / "db")
    build([write_triples(tmp_path / "c.csv", MORE[:1])], tmp_path / "db")

    assert count_treatments(KnowledgeBase(tmp_path / "db").snapshot()) == 3
    assert session.run("MATCH (:Note {text: 'kept'})-[:ABOUT]->(n) RETURN n.name").value() == ["own drug"]
    drugs = session.run("MATCH (d:Drug)-[:TREATS]->(:Disease {name: 'own disease'}) RETURN d.name ORDER BY d.name")
    assert drugs.value() == ["own drug", "theirs"]
    assert session.run("MATCH (d:Drug {name: 'own drug'}) RETURN count(d)").value() == [1]


def test_queries_cannot_write(session, tmp_path, write_triples):
    build([write_triples(tmp_path / "a.csv", GOUT)], tmp_path / "db")
    with pytest.raises(KgqaError, match="read access"):
        KnowledgeBase(tmp_path / "db").snapshot().graph.run("CREATE (:Stray)", {})


def test_a_refused_password_is_named_and_the_sources_are_kept(session, tmp_path, write_triples, monkeypatch):
    with monkeypatch.context() as changed:
        changed.setenv("NEO4J_PASSWORD", "not the password")
        with pytest.raises(KgqaError, match="refused the user neo4j"):
            build([write_triples(tmp_path / "a.csv", GOUT)], tmp_path / "db")
    assert build([tmp_path / "a.csv"], tmp_path / "db").unchanged
    assert count_treatments(KnowledgeBase(tmp_path / "db").snapshot()) == 1


def test_a_server_that_is_down_is_named(tmp_path, write_triples, monkeypatch):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        monkeypatch.setenv("NEO4J_URI", f"bolt://127.0.0.1:{unused.getsockname()[1]}")
        with pytest.raises(KgqaError, match="does not answer"):
            build([write_triples(tmp_path / "a.csv", GOUT)], tmp_path / "db")


def test_neo4j_admin_imports_the_export(neo4j_settings, make_kb, kgqa_command, tmp_path):
    kb = make_kb([*GOUT, ('a "quoted", 名\\', "Drug", "TREATS", "gout", "Disease", {"negated": "true"})])
    assert kgqa_command("export", tmp_path / "out", "--format", "neo4j", "--db", kb.folder).returncode == 0
    (tmp_path / "conf").mkdir()
    admin = ["java", "-cp", os.environ["KGQA_TEST_NEO4J_CLASSPATH"], "org.neo4j.cli.AdminTool"]
    files = ["--nodes=out/nodes.csv", "--relationships=out/relationships.csv", "--multiline-fields=true"]
    homes = {"NEO4J_HOME": str(tmp_path), "NEO4J_CONF": str(tmp_path / "conf")}
    done = subprocess.run(
        [*admin, "database", "import", "full", *files],
        cwd=tmp_path,
        env=os.environ | homes,
        capture_output=True,
        text=True,
    )
    assert "3 nodes" in done.stdout and "2 relationships" in done.stdout, done.stdout + done.stderr
