import json

import pytest

from app import main
from eval.llm.ablations import VARIANTS


def rows_of(capsys, *arguments):
    with pytest.raises(SystemExit, match="0"):
        main(["eval", *map(str, arguments)])
    return {row["system"]: row for row in map(json.loads, capsys.readouterr().out.splitlines())}


def test_every_system_scores_with_a_model_that_writes_the_right_query(asthma_kb, server, tmp_path, capsys):
    file = tmp_path / "questions.jsonl"
    file.write_text(json.dumps({"question": "What are the symptoms of asthma?", "answers": [["cough", "wheeze"]]}))
    server.says('```cypher\nMATCH (d:Disease {name: "asthma"})-[:HAS_SYMPTOM]->(s) RETURN d.name, s\n```')
    rows = rows_of(capsys, "cypher", file, "--db", asthma_kb.folder)
    assert {name: (row["right"], row["a_question"]["llm_calls"]) for name, row in rows.items()} == {
        "templates": (1, 0),
        "templates+llm": (1, 0),
        "llm": (1, 1),
        "langchain": (1, 2),
        "llamaindex": (1, 1),
    }
    server.says("MATCH (n) DETACH DELETE n")
    rows = rows_of(capsys, "cypher", file, "--db", asthma_kb.folder, "--only", "langchain", "--only", "llamaindex")
    assert [(row["failed"], row["missed"]) for row in rows.values()] == [(1, 1)] * 2


def test_each_ablation_asks_differently_and_is_scored(server, tmp_path, capsys, monkeypatch):
    triple = {
        "head": "Quinine",
        "relation": "HAS_ADVERSE_EFFECT",
        "tail": "rash",
        "head_type": "Drug",
        "tail_type": "Symptom",
    }
    file, settings = tmp_path / "labelled.jsonl", tmp_path / "llm.yaml"
    file.write_text(json.dumps({"text": "Quinine caused a rash.", "triples": [triple]}))
    settings.write_text("{shots: 0}")
    monkeypatch.setenv("KGQA_LLM_CACHE", "off")
    server.says(lambda request: "no" if request["max_tokens"] < 20 else json.dumps({"triples": [triple]}))
    rows = rows_of(capsys, "prompts", file, "--extractor", settings, "--out", tmp_path)
    assert list(rows) == ["extractor", *VARIANTS]
    assert (rows["full"]["triples"]["f1"], rows["full"]["published"]["f1"]) == (1, 0)
    assert rows["no-self-check"]["published"]["f1"] == 1
    assert len({json.dumps(request) for request in server.requests}) >= len(VARIANTS)
    assert "no-reasoning" in (tmp_path / "extraction.html").read_text(encoding="utf-8")
