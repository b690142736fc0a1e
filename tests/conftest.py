import csv
import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, settings

ROOT = Path(__file__).parent.parent

settings.register_profile(
    "quick",
    derandomize=True,
    deadline=None,
    max_examples=60,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile("fuzz", settings.get_profile("quick"), derandomize=False, max_examples=1500)
settings.load_profile("quick")

# A developer's own settings must not send the tests to their server, LLM or knowledge base.
for setting in ("NEO4J_URI", "KGQA_LLM", "KGQA_DB"):
    os.environ.pop(setting, None)


@pytest.fixture(scope="session")
def shared():
    """The folder of public data and cases, which is not part of the project."""
    folder = Path(os.environ.get("KGQA_DATA", ROOT.parent / "shared"))
    if not (folder / "data").is_dir():
        pytest.skip("the public data is absent; set KGQA_DATA to its folder")
    return folder


@pytest.fixture(scope="session")
def write_triples():
    """Writes rows of (head, head_type, relation, tail, tail_type[, {column: value}]) as a table of triples."""

    def write(path, rows):
        columns = ["head", "head_type", "relation", "tail", "tail_type"]
        records = [dict(zip(columns, row, strict=False)) | (row[5] if len(row) > 5 else {}) for row in rows]
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list(dict.fromkeys(columns + [key for record in records for key in record])))
            writer.writeheader()
            writer.writerows(records)
        return path

    return write


@pytest.fixture(scope="session")
def neo4j_settings():
    """The settings that choose the test server. tests/neo4j_server/run starts one."""
    if "KGQA_TEST_NEO4J_URI" not in os.environ:
        pytest.skip("no Neo4j server; run the tests through tests/neo4j_server/run")
    return {"NEO4J_URI": os.environ["KGQA_TEST_NEO4J_URI"], "NEO4J_PASSWORD": os.environ["KGQA_TEST_NEO4J_PASSWORD"]}


@pytest.fixture(scope="session")
def store(request):
    """The settings of the graph store under test."""
    return request.getfixturevalue("neo4j_settings") if getattr(request, "param", None) == "neo4j" else {}


def pytest_generate_tests(metafunc):
    """Every template must give the same answer on both stores."""
    if "store" in metafunc.fixturenames and metafunc.definition.path.parent.name == "answer":
        metafunc.parametrize("store", ["ladybug", "neo4j"], indirect=True, scope="session")


@pytest.fixture(scope="session")
def make_kb(tmp_path_factory, write_triples, store):
    """Builds a KnowledgeBase from such rows through the real pipeline."""
    from builder.pipeline import build
    from kgqa import KnowledgeBase

    def make(rows):
        folder = tmp_path_factory.mktemp("kb")
        with patch.dict(os.environ, store):
            report = build([write_triples(folder / "triples.csv", rows)], folder / "db")
            assert not report.failures
            kb = KnowledgeBase(folder / "db")
            if store:
                assert kb.snapshot().graph, "opened now, it stays on the server once the settings are gone"
        return kb

    return make


@pytest.fixture(scope="session")
def kgqa_command():
    """Runs `kgqa ARGUMENTS` in a process of its own."""

    def run(*arguments, **options):
        command = [sys.executable, str(ROOT / "app.py"), *map(str, arguments)]
        return subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)

    return run
