"""The examples and commands of docs/asking.md."""

import json
import re
import shlex
from pathlib import Path

import pytest

import app

PAGE = (Path(__file__).parents[2] / "docs" / "asking.md").read_text(encoding="utf-8")


def test_every_example_is_answered(kb):
    table = PAGE.split("## Kinds of question")[1].split("\n\n")[1]
    examples = re.findall("`(.+?)`", table)
    assert len(examples) > 10
    assert [question for question in examples if kb.ask(question).status != "answered"] == []


@pytest.fixture
def run(tmp_path, monkeypatch, capsys, build_tables):
    kb = build_tables({"a.csv": "colchicine | TREATS | gout\nsalbutamol | TREATS | asthma"})
    monkeypatch.chdir(tmp_path)

    def command(words):
        with pytest.raises(SystemExit) as stopped:
            app.main([*words, "--db", str(kb.folder)])
        return stopped.value.code, capsys.readouterr().out.splitlines()

    return command


def test_the_commands(run):
    rows = [
        {"id": "1", "question": "What treats gout?", "answers": [["colchicine"]]},
        {"id": "2", "question": "What treats asthma?", "answers": [["budesonide"]]},
    ]
    Path("questions.jsonl").write_text("".join(f"{json.dumps(row)}\n" for row in rows))
    commands = [
        shlex.split(re.sub(r"\S+\.jsonl", "questions.jsonl", line)) for line in re.findall("^kgqa (.*)", PAGE, re.M)
    ]
    results = [run([word for word in words if word not in ("--db", "diseases", "documents")]) for words in commands]
    assert not any(code for code, _ in results)
    plain, conversation, batch, scores, readings = (lines for _, lines in results)
    assert "- colchicine [1]" in plain
    assert [item["name"] for item in json.loads(conversation[-1])["items"]] == ["秋水仙碱"]
    assert [json.loads(line)["total"] for line in batch] == [1, 1]
    assert (json.loads(scores[-1])["right"], json.loads(scores[-1])["wrong"]) == (0.5, 0.5)
    assert {json.loads(line)["reading"] for line in readings} == {"Treatments for gout", "Treatments for asthma"}


def test_a_bad_batch_line_is_named_and_the_rest_answered(run):
    Path("questions.jsonl").write_text('{"query": "x"}\n{"question": "What treats gout?"}\n')
    code, lines = run(["ask", "--batch", "questions.jsonl", "--json"])
    assert code == 1 and "line 1" in json.loads(lines[0])["error"]
    assert json.loads(lines[1])["total"] == 1


def test_asking_imports_no_model(build_tables, kgqa_command, monkeypatch):
    kb = build_tables({"a.csv": "colchicine | TREATS | gout"})
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    done = kgqa_command("ask", "痛风吃什么药", "--db", kb.folder)
    assert "秋水仙碱" in done.stdout
    assert not re.search(r"\| +(torch|transformers|gradio|pandas)$", done.stderr, re.M)


@pytest.mark.parametrize("source", ["facts.csv", "wording.txt"])
def test_the_public_small_cases(shared, tmp_path, source):
    from builder.pipeline import build
    from eval.documents.cases import read_cases
    from kgqa import KnowledgeBase

    build([shared / "cases" / "small" / source], tmp_path)
    kb = KnowledgeBase(tmp_path)
    cases = [case for case in read_cases(shared / "cases" / "small.jsonl") if case.sources[0].endswith(source)]
    faults = {case.ask: list(case.faults(kb.ask(case.ask[-1], case.ask[:-1]))) for case in cases}
    assert cases and not any(faults.values()), faults
