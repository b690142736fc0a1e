"""The guard with Neo4j as the store, and Neo4j as the judge of what a query means.

KGQA_FUZZ sets how many generated queries are compared.
"""

import json
import os
import random
import re
from contextlib import suppress
from pathlib import Path
from unittest.mock import patch

import pytest
import yaml

from builder.pipeline import build
from kgqa import KnowledgeBase
from kgqa.guard.guarded import run_guarded
from kgqa.guard.syntax import QueryError, RefusedError

# No denials and no symmetric relations: there the guard departs from Cypher on purpose.
ROWS = [
    ("asthma", "Disease", "HAS_SYMPTOM", "cough", "Symptom"),
    ("asthma", "Disease", "HAS_SYMPTOM", "wheeze", "Symptom"),
    ("pneumonia", "Disease", "HAS_SYMPTOM", "cough", "Symptom"),
    ("asthma", "Disease", "HAS_COMPLICATION", "pneumonia", "Disease"),
    ("pneumonia", "Disease", "HAS_COMPLICATION", "sepsis", "Disease"),
    ("sepsis", "Disease", "HAS_COMPLICATION", "pneumonia", "Disease"),
    ("salbutamol", "Drug", "TREATS", "asthma", "Disease", {"grade": "A"}),
    ("budesonide", "Drug", "TREATS", "asthma", "Disease", {"grade": "B"}),
    ("amoxicillin", "Drug", "TREATS", "pneumonia", "Disease"),
    ("salbutamol", "Drug", "TREATS", "wheeze", "Symptom"),
]


GRAMMAR = yaml.safe_load(Path(__file__).with_name("queries.yaml").read_text(encoding="utf-8"))


def generated(choose, part="query", depth=0):
    """Deep down, only forms without a part of their own kind are drawn, so that it ends."""
    forms = [form for form in GRAMMAR[part] if depth < 3 or f"<{part}>" not in form]
    return re.sub(r"<([a-z]+)>", lambda slot: generated(choose, slot[1], depth + 1), choose(forms))


@pytest.fixture(scope="module")
def snapshot(neo4j_settings, write_triples, tmp_path_factory):
    folder = tmp_path_factory.mktemp("neo4j")
    with patch.dict(os.environ, neo4j_settings):
        assert not build([write_triples(folder / "triples.csv", ROWS)], folder / "db").failures
        yield KnowledgeBase(folder / "db").snapshot()


def on_server(snapshot, query):
    graph = snapshot.graph
    return graph.run(re.sub(r":(Disease|Drug|Symptom)\b", lambda label: f":{graph.label(label[1])}", query), {})


def comparable(rows):
    return sorted(json.dumps(json.loads(json.dumps(row), parse_int=float)).replace("-0.0", "0.0") for row in rows)


def test_no_untrusted_query_reaches_the_server(snapshot):
    counting = "MATCH (n:Drug) RETURN count(n)"
    with patch.object(type(snapshot.graph), "run", side_effect=AssertionError):
        assert run_guarded(snapshot, counting).rows == [[3]]
        for query in ("MATCH (n:Drug) DETACH DELETE n", "CALL db.labels()", "MATCH (n:KgqaSlot) RETURN n"):
            with pytest.raises(RefusedError):
                run_guarded(snapshot, query)
    assert on_server(snapshot, counting) == [[3]]


def test_a_query_gives_neo4js_rows_or_a_message(snapshot):
    choose, wanted, compared = random.Random(0).choice, int(os.environ.get("KGQA_FUZZ", 60)), 0
    for query in (generated(choose) for _ in range(wanted)):
        with suppress(QueryError):
            assert comparable(run_guarded(snapshot, query).rows) == comparable(on_server(snapshot, query)), query
            compared += 1
    assert compared > 0.8 * wanted
