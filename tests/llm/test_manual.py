"""Runs the commands of docs/llm.md that need only a model's replies. The others have their own tests."""

import json
import re
import shlex
from pathlib import Path

import pytest

from app import main

PAGE = (Path(__file__).parents[2] / "docs" / "llm.md").read_text(encoding="utf-8")
TEXT = "Colchicine is used to treat gout."
TRIPLE = {"head": "Colchicine", "head_type": "Drug", "relation": "TREATS", "tail": "gout", "tail_type": "Disease"}


def reply(request):
    system = request["messages"][0]["content"]
    if "Cypher" in system:
        return "MATCH (d:Disease)-[:HAS_SYMPTOM]->(s) WITH d, count(s) AS n WHERE n >= 2 RETURN d.name"
    if "【】" in system:
        return "【Colchicine】" if "type: drug /" in system else "【gout】" if "type: disease /" in system else TEXT
    return "yes" if "yes or no" in system else json.dumps({"triples": [TRIPLE]})


@pytest.mark.parametrize("line", re.findall(r"^kgqa ((?:ask|cypher|build|extract) .*)", PAGE, re.MULTILINE))
def test_the_command_works_as_shown(line, server, asthma_kb, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("guidelines").mkdir()
    Path("guidelines/gout.txt").write_text(TEXT)
    Path("texts.jsonl").write_text(json.dumps({"text": TEXT}))
    Path("settings.yaml").write_text(re.search(r"```yaml\n(.*?)```", PAGE, re.DOTALL)[1])
    asks = line.startswith(("ask", "cypher"))
    monkeypatch.setenv("KGQA_DB", str(asthma_kb.folder if asks else tmp_path / "db"))
    server.says(reply)
    for words in [shlex.split(line), *[["facts"]] * line.startswith("build")]:
        with pytest.raises(SystemExit, match="0"):
            main(words)
    assert ("asthma" if asks else "gout") in capsys.readouterr().out
    assert server.requests or line.startswith("cypher")
