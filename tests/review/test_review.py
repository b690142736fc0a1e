import csv
import json

import numpy
import pytest

from builder.pipeline import build, remove
from builder.review.deciding import Reviewer
from builder.review.export import training_examples
from builder.review.quality import quality_of
from builder.review.queue import review_queue
from builder.review.rating import icc_3k, score_sheets, write_sheet
from kgqa import KgqaError, KnowledgeBase
from kgqa.claims import Claim
from kgqa.documents import Document

TEXT = "Gout\nIt responds to colchicine.\nAvoid aspirin in gout.\nFever is rare.\nRest helps a flare."
SOURCE = "/notes/gout.txt"


def doubtful(head, head_type, relation, tail, tail_type, quote, text, confidence=0.4):
    start = text.index(quote)
    return Claim(
        *(head, head_type, relation, tail, tail_type, start, start + len(quote), "model", confidence),
        status="review",
        reason="low confidence",
    )


def store_note(kb, text=TEXT):
    claims = [
        doubtful("Gout", "Disease", "HAS_SYMPTOM", "Fever", "Symptom", "Fever is rare.", text, 0.6),
        doubtful("colchicine", "Drug", "TREATS", "Gout", "Disease", "It responds to colchicine.", text),
        doubtful("aspirin", "Drug", "CONTRAINDICATED_IN", "gout", "Disease", "Avoid aspirin in gout.", text),
    ]
    kb.ledger.store(Document(SOURCE, text), claims, text)


@pytest.fixture
def kb(make_kb):
    made = make_kb(
        [("allopurinol", "Drug", "TREATS", "gout", "Disease"), ("drug Q", "Drug", "TREATS", "gout", "Disease")]
    )
    store_note(made)
    return made


def queued(kb):
    return {entry.facts[0].relation: entry.facts[0].id for entry in review_queue(kb, "claim")}


def treatments(kb):
    return sorted(item.name for item in kb.ask("What treats gout?").items)


def test_decisions_reach_the_chat_outlive_an_edited_source_and_can_be_undone(kb):
    reviewer = Reviewer(kb, "reviewer 1")
    assert list(queued(kb)) == ["CONTRAINDICATED_IN", "TREATS", "HAS_SYMPTOM"]
    rejection = reviewer.reject([fact.id for fact in kb.facts() if fact.head.name == "drug Q"])
    assert treatments(kb) == ["allopurinol"], "a rejection holds before the next publication"
    reviewer.accept([queued(kb)["TREATS"]])
    store_note(kb, f"A new first line.\n{TEXT}")
    reviewer.publish()
    assert treatments(kb) == ["allopurinol", "colchicine"]
    assert [fact.reason for fact in kb.facts("rejected")] == ["rejected by reviewer 1"]

    reviewer.undo(rejection)
    reviewer.publish()
    assert treatments(kb) == ["allopurinol", "colchicine", "drug Q"]
    assert [(d.action, d.who) for d in kb.ledger.history()] == [(a, "reviewer 1") for a in ("reject", "accept", "undo")]
    with pytest.raises(KgqaError, match="no decision in force"):
        reviewer.undo(rejection)


def test_edits_and_additions_are_checked_published_and_exported(kb):
    reviewer, claims = Reviewer(kb, "reviewer 1"), queued(kb)
    with pytest.raises(KgqaError, match="runs from"):
        reviewer.edit(claims["TREATS"], {"relation": "HAS_SYMPTOM"})
    rest = {"head": "Rest", "head_type": "Procedure", "relation": "TREATS", "tail": "flare", "tail_type": "Symptom"}
    with pytest.raises(KgqaError, match="does not hold that passage"):
        reviewer.add("gout.txt", "Rest cures it.", rest)
    reviewer.add("gout.txt", "Rest helps a flare.", rest)
    reviewer.edit(claims["TREATS"], {"qualifiers": {"condition": "in a flare"}})
    reviewer.reject([claims["HAS_SYMPTOM"]])
    reviewer.publish()

    facts = {fact.head.name: fact for fact in kb.facts()}
    assert facts["colchicine"].qualifiers == {"condition": "in a flare"}
    assert (facts["Rest"].evidence[0].line, facts["Rest"].evidence[0].quote) == (5, "Rest helps a flare.")
    assert {example["text"]: len(example["triples"]) for example in training_examples(kb.folder)} == {
        "Gout@It responds to colchicine.": 1,
        "Gout@Fever is rare.": 0,
        "Rest helps a flare.": 1,
    }
    remove(["gout.txt"], kb.folder)
    assert {fact.head.name for fact in kb.facts()} == {"allopurinol", "drug Q"}


def test_a_merge_and_its_split(kb):
    reviewer = Reviewer(kb, "reviewer 1")
    reviewer.merge("drug Q", "allopurinol")
    reviewer.publish()
    assert [len(fact.evidence) for fact in kb.facts()] == [2]
    reviewer.split("drug Q", "allopurinol")
    reviewer.publish()
    assert treatments(kb) == ["allopurinol", "drug Q"]


def test_a_flag_leads_the_queue_until_it_is_decided(kb, kgqa_command):
    claim = next(kb.facts()).evidence[0].claim
    kb.ledger.decide("visitor", [("flag", claim, {"note": "outdated"})])
    first = json.loads(kgqa_command("review", "list", "--json", "--db", kb.folder).stdout.splitlines()[0])
    assert (first["kind"], first["reason"]) == ("flag", "flagged by visitor: outdated")
    assert "Decision 2: accept" in kgqa_command("review", "accept", claim, "--who", "r", "--db", kb.folder).stderr
    assert not review_queue(kb, "flag")


def test_contradictions_and_broken_chains_are_listed(tmp_path, write_triples):
    def edition(name, dose, negated):
        rows = [
            ("drug Q", "Drug", "HAS_DOSE", dose, "Dose", {"role": "maximum"}),
            ("drug Q", "Drug", "HAS_DOSE", "1 g", "Dose", {"role": "maximum", "population": "children"}),
            ("drug R", "Drug", "TREATS", "gout", "Disease", {"negated": negated}),
            ("gout", "Disease", "HAS_COMPLICATION", "kidney stones", "Disease"),
        ]
        return write_triples(tmp_path / name, rows)

    build([edition("2020.csv", "2 g", ""), edition("2024.csv", "3 g", "true")], tmp_path / "db")
    kb = KnowledgeBase(tmp_path / "db")
    entries = [entry for entry in review_queue(kb) if entry.kind != "merge"]
    assert [(entry.kind, sorted(fact.tail.name for fact in entry.facts)) for entry in entries] == [
        ("conflict", ["gout", "gout"]),
        ("conflict", ["2 g", "3 g"]),
        ("chain", ["kidney stones"]),
    ]
    Reviewer(kb, "reviewer 1").accept([fact.id for fact in entries[1].facts])
    assert len(review_queue(kb, "conflict")) == 1
    assert quality_of(kb)["totals"]["components"] == 2
    assert quality_of(kb)["facts by source"] == {"2020.csv": 4, "2024.csv": 4}


def test_icc_agrees_with_the_two_way_analysis_of_variance():
    ratings = numpy.random.default_rng(0).integers(1, 6, (12, 3)) + numpy.arange(12)[:, None] / 3
    items = 3 * ratings.mean(axis=1).var(ddof=1)
    residuals = ratings - ratings.mean(axis=1, keepdims=True) - ratings.mean(axis=0) + ratings.mean()
    assert icc_3k(ratings) == pytest.approx(1 - (residuals**2).sum() / (11 * 2) / items, abs=1e-3)


def test_a_rating_sheet_hides_the_graphs_and_its_scores_come_back_by_graph(kb, tmp_path):
    write_sheet({"first graph": kb, "second graph": kb}, tmp_path)
    assert "first graph" not in (tmp_path / "sheet.csv").read_text(encoding="utf-8")

    def rows(name):
        return list(csv.reader((tmp_path / name).read_text(encoding="utf-8-sig").splitlines(keepends=True)))

    def fill(name, score):
        header, *items = rows("sheet.csv")
        with (tmp_path / name).open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([header, *(item[:3] + [score(item[0])] * 3 for item in reversed(items))])
        return tmp_path / name

    owner = dict(rows("key.csv"))
    sheets = [fill(f"{n}.csv", lambda item, n=n: n + 5 * (owner[item] == "first graph")) for n in (2, 3)]
    means = {(row["graph"], row["mean"]) for row in score_sheets(tmp_path / "key.csv", sheets)}
    assert means == {("first graph", 7.5), ("second graph", 2.5)}
    with pytest.raises(KgqaError, match="row 2: accuracy is “11”"):
        score_sheets(tmp_path / "key.csv", [fill("bad.csv", lambda item: 11)])
