"""The sample corpus through the real pipeline, with the shipped extractor."""

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from app import cli
from builder.sample.sample import FOLDER
from kgqa import KnowledgeBase

CASES = Path(__file__).parents[2] / "eval" / "documents" / "sample.jsonl"


@pytest.fixture(scope="module")
def evaluated(tmp_path_factory):
    """The documented command's lines, and the knowledge base that it built."""
    kept = tmp_path_factory.mktemp("sample")
    result = CliRunner().invoke(cli, ["eval", "documents", str(CASES), "--root", str(FOLDER), "--keep", str(kept)])
    return [json.loads(line) for line in result.stdout.splitlines()], KnowledgeBase(next(kept.iterdir()))


def test_it_gives_several_hundred_facts_whose_quotes_are_exact(evaluated):
    sample = evaluated[1]
    facts = list(sample.facts())
    assert len(facts) > 450
    texts = {path.name: sample.text(path) for path in (FOLDER / "guidelines").iterdir()}
    for evidence in (evidence for fact in facts for evidence in fact.evidence):
        assert texts[evidence.source][evidence.start : evidence.end] == evidence.quote


def test_the_documented_cases_are_met(evaluated):
    *unmet, totals = evaluated[0]
    assert unmet == []
    assert totals["met"] == totals["cases"] > 0


def test_an_unmet_case_is_printed_with_its_faults(tmp_path):
    (tmp_path / "gout.md").write_text("Colchicine is used to treat gout.", encoding="utf-8")
    case = {"sources": ["gout.md"], "ask": ["What treats gout?"], "expect": ["allopurinol"], "never": ["colchicine"]}
    (tmp_path / "cases.jsonl").write_text(json.dumps(case | {"page": 2}), encoding="utf-8")
    result = CliRunner().invoke(cli, ["eval", "documents", str(tmp_path / "cases.jsonl"), "--root", str(tmp_path)])
    unmet, totals = map(json.loads, result.stdout.splitlines())
    assert unmet["faults"] == ["never: colchicine", "expect: allopurinol", "page: 2"]
    assert totals == {"cases": 1, "met": 0, "share": 0, "with_never_item": 1}
