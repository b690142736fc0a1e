import shutil
import subprocess
import sys
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from builder.backup import back_up
from builder.pipeline import build, remove
from kgqa import KgqaError, KnowledgeBase
from kgqa.ledger.ledger import Ledger

SHARED = ("colchicine", "Drug", "TREATS", "gout", "Disease")
ONLY_A = ("gout", "Disease", "HAS_SYMPTOM", "joint pain", "Symptom")
ROWS = [
    SHARED,
    ONLY_A,
    ("秋水仙碱", "Drug", "TREATS", "痛风", "Disease", {"grade": "A"}),
    ("Colchicine", "Drug", "TREATS", "Gout", "Disease", {"negated": "true"}),
    ("clarithromycin", "Drug", "INTERACTS_WITH", "colchicine", "Drug"),
    ("colchicine", "Drug", "INTERACTS_WITH", "clarithromycin", "Drug"),
    ("PD", "Disease", "SAME_AS", "Parkinson disease", "Disease"),
    ("levodopa", "Drug", "TREATS", "PD", "Disease"),
]


def graph_of(db):
    return [fact.to_json() for fact in KnowledgeBase(db).facts()]


def test_removing_a_source_leaves_only_what_the_others_say(tmp_path, write_triples):
    db = tmp_path / "db"
    build([write_triples(tmp_path / "a.csv", [SHARED, ONLY_A]), write_triples(tmp_path / "b.csv", [SHARED])], db)
    kb = KnowledgeBase(db)
    assert [len(fact.evidence) for fact in kb.facts()] == [2, 1]
    with pytest.raises(KgqaError, match=r"c\.csv is not a source"):
        remove(["a.csv", "c.csv"], db)
    remove(["a.csv"], db)
    assert [(fact.relation, [place.source for place in fact.evidence]) for fact in kb.facts()] == [
        ("TREATS", ["b.csv"])
    ]
    assert kb.ask("What are the symptoms of gout?").status == "not_found"
    remove(["b.csv"], db)
    assert not list(kb.facts())


def test_an_open_knowledge_base_answers_from_a_later_build(tmp_path, write_triples):
    build([write_triples(tmp_path / "a.csv", [ONLY_A])], tmp_path / "db")
    kb = KnowledgeBase(tmp_path / "db")
    assert kb.ask("What treats gout?").status == "not_found"
    build([write_triples(tmp_path / "b.csv", [SHARED])], tmp_path / "db")
    assert [item.name for item in kb.ask("What treats gout?").items] == ["colchicine"]


def test_a_second_build_does_nothing_and_a_deleted_graph_comes_back(tmp_path, write_triples):
    table, db = write_triples(tmp_path / "a.csv", ROWS), tmp_path / "db"
    build([tmp_path], db)
    snapshot, graph = KnowledgeBase(db).snapshot().name, graph_of(db)
    again = build([tmp_path], db)
    assert (again.built, again.unchanged, again.failures) == ([], [str(table)], [])
    assert KnowledgeBase(db).snapshot().name == snapshot
    shutil.rmtree(db / "snapshots")
    build([table], db)
    assert graph_of(db) == graph


@settings(max_examples=4)
@given(st.lists(st.tuples(st.sampled_from("abc"), st.sets(st.sampled_from(range(len(ROWS))))), min_size=3, max_size=4))
def test_any_history_gives_the_graph_of_a_clean_build(tmp_path_factory, write_triples, steps):
    folder = tmp_path_factory.mktemp("history")
    build([write_triples(folder / "first.csv", [SHARED])], folder / "db")
    for name, chosen in steps:
        path = folder / f"{name}.csv"
        if len(chosen) < 2 and path.exists():
            remove([path], folder / "db")
            path.unlink()
        else:
            build([write_triples(path, [ROWS[row] for row in sorted(chosen)] or [SHARED])], folder / "db")
    build(sorted(folder.glob("*.csv"), reverse=True), folder / "clean")
    assert graph_of(folder / "db") == graph_of(folder / "clean")


def many_tables(folder, write_triples, count):
    def rows(table):
        return [(f"drug {table}-{row}", "Drug", "TREATS", f"disease {row}", "Disease") for row in range(600)]

    return [write_triples(folder / "tables" / f"{table:02}.csv", rows(table)) for table in range(count)]


def start_build(paths, db):
    return subprocess.Popen([sys.executable, "-m", "app", "build", *paths, "--db", db], stderr=subprocess.DEVNULL)


@pytest.mark.parametrize("moment", ["storing", "publishing"])
def test_a_killed_build_resumes_while_the_old_graph_keeps_answering(tmp_path, write_triples, moment):
    tables, db = many_tables(tmp_path, write_triples, 12), tmp_path / "db"
    first = write_triples(tmp_path / "first.csv", [SHARED])
    build([first], db)
    kb = KnowledgeBase(db)
    reached = {
        "storing": lambda: len(kb.ledger.sources()) > 2,
        "publishing": lambda: len(list(db.glob("snapshots/*/catalog.sqlite"))) > 1,
    }[moment]
    with start_build(tables, db) as process:
        while process.poll() is None and not reached():
            time.sleep(0.002)
        process.kill()
    assert kb.ask("What treats gout?").status == "answered"
    finished = set(kb.ledger.sources()) - {str(first)}
    assert finished
    assert set(build(tables, db).unchanged) == finished
    build([first, *tables], tmp_path / "clean")
    assert graph_of(db) == graph_of(tmp_path / "clean")


def test_two_builders_at_once_lose_nothing(tmp_path, write_triples):
    tables = many_tables(tmp_path, write_triples, 6)
    builders = [start_build(half, tmp_path / "db") for half in (tables[:3], tables[3:])]
    assert [builder.wait() for builder in builders] == [0, 0]
    assert len(graph_of(tmp_path / "db")) == 6 * 600


def test_a_backup_opens_without_the_original(tmp_path, write_triples):
    build([write_triples(tmp_path / "a.csv", ROWS)], tmp_path / "db")
    Ledger(tmp_path / "db").decide("reviewer 1", [("flag", "0", {"note": "check"})])
    graph = graph_of(tmp_path / "db")
    back_up(tmp_path / "db", tmp_path / "copy")
    with pytest.raises(KgqaError, match="exists"):
        back_up(tmp_path / "db", tmp_path / "copy")
    shutil.rmtree(tmp_path / "db")
    assert graph_of(tmp_path / "copy") == graph
    assert [decision.who for decision in Ledger(tmp_path / "copy").history()] == ["reviewer 1"]


def test_a_schema_of_another_field_needs_no_code(tmp_path, write_triples):
    schema = tmp_path / "schema.yaml"
    schema.write_text("types: {Part: {}, Machine: {}}\nrelations: {FITS: {head: [Part], tail: [Machine], en: fits}}")
    build(
        [write_triples(tmp_path / "a.csv", [("V-belt", "Part", "FITS", "lathe", "Machine")])],
        tmp_path / "db",
        schema=schema,
    )
    assert [item.name for item in KnowledgeBase(tmp_path / "db").ask("What fits the lathe?").items] == ["V-belt"]
    schema.write_text("types: {Part: {}}\nrelations: {FITS: {head: [Part], tail: [Part]}}")
    with pytest.raises(KgqaError, match="lacks Machine"):
        build([], tmp_path / "db", schema=schema)


def test_a_removed_source_leaves_no_word_on_disk(tmp_path, write_triples):
    kept = write_triples(tmp_path / "kept.csv", [("colchicine", "Drug", "TREATS", "gout", "Disease")])
    private = tmp_path / "letter.txt"
    private.write_text("In the patient zqxwvname, colchicine caused diarrhea.\n")
    build([kept, private], tmp_path / "db")
    reader = KnowledgeBase(tmp_path / "db")
    assert reader.ledger.search([["zqxwvname"]])
    remove([private], tmp_path / "db")
    assert [path for path in (tmp_path / "db").rglob("*.*") if b"zqxwv" in path.read_bytes()] == []


def test_a_file_that_left_its_folder_is_named_and_kept(tmp_path, write_triples):
    tables = [write_triples(tmp_path / "in" / f"{n}.csv", [(n, "Drug", "TREATS", "gout", "Disease")]) for n in "ab"]
    build([tmp_path / "in"], tmp_path / "db")
    tables[0].unlink()
    report = build([tmp_path / "in"], tmp_path / "db")
    assert [source for source, _ in report.notes] == [str(tables[0])]
    assert report.facts == 2
