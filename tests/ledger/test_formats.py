"""Each file in formats/ was stored by the release that introduced its format, and is never rewritten."""

import json
import shutil
from pathlib import Path

import pytest

from builder.pipeline import republish
from kgqa import KnowledgeBase
from kgqa.ledger.ledger import FILE_NAME
from kgqa.ledger.migrations import FORMAT


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_ledger_of_every_format_opens_whole(version, tmp_path, kgqa_command):
    shutil.copyfile(Path(__file__).parent / "formats" / f"{version}.sqlite", tmp_path / FILE_NAME)
    republish(tmp_path)
    kb = KnowledgeBase(tmp_path)

    treating = {fact.evidence[0].quote: fact for fact in kb.facts() if fact.relation == "TREATS"}
    assert set(treating) == {"秋水仙碱**可治疗**痛风。", "Naproxen helps too."}
    graded = treating["秋水仙碱**可治疗**痛风。"]
    assert (graded.qualifiers, graded.evidence[0].page, graded.evidence[0].year) == ({"grade": "Ⅱb"}, 2, 2024)
    assert any(fact.relation == "CONTRAINDICATED_IN" for fact in kb.facts())
    assert [decision.action for decision in kb.ledger.history()] == ["accept", "accept", "undo", "reject", "add"]
    assert kb.ledger.document(kb.ledger.source("gout.pdf")).passage(3, 17).text == "秋水仙碱可治疗痛风。"
    assert kb.ledger.terms()["/clinic/codes.csv"][0].synonyms == ("podagra",)
    assert kb.ledger.search([["naproxen"]])
    (visit,) = json.loads(kgqa_command("cases", "--db", tmp_path).stdout)["visits"]
    assert [(herb["name"], herb["amount"]) for herb in visit["herbs"]] == [("黄芪", 15), ("白术", 10)]
