import json
from itertools import product

from builder.extract.extractor import Extraction, Mention, Triple
from builder.train.examples import LabelledText
from builder.train.judging import answer_keys
from builder.train.recipe import Corpus, shipped_recipe
from eval.extraction.baselines import pipelines
from eval.extraction.benchmark import LabelledSet, benchmark
from eval.extraction.report import write_report
from eval.extraction.scoring import score
from kgqa.schema import default_schema


def found(head, relation, tail, confidence=0.9):
    return Triple(
        Mention(head, "Disease", 0, 0), relation, Mention(tail, "Disease", 0, 0), confidence, confidence > 0.8
    )


def test_scores_as_the_benchmark_defines():
    labels = [("甲", "药物治疗", "乙"), ("甲", "同义词", "A"), ("甲", "临床表现", "丙"), ("甲", "相关（导致）", "丁")]
    triples = [dict(zip(("head", "relation", "tail"), label, strict=True)) for label in labels]
    keys = answer_keys([LabelledText(text="", triples=triples)], shipped_recipe().corpora["cmeie"], default_schema())
    extraction = Extraction(
        triples=[
            found("乙", "TREATS", "甲"),  # the label is reversed
            found("a", "SAME_AS", "甲", 0.5),  # symmetric, in any case
            found("丁", "CAUSES", "甲"),  # a pair with only an unscored label counts neither way
            found("乙", "HAS_DOSE", "丙"),  # nor does an unscored relation
            found("丙", "HAS_SYMPTOM", "甲", 0.4),
            found("甲", "HAS_SYMPTOM", "丙丙", 0.4),
        ]
    )
    scores = score(keys, [extraction])
    assert (scores.triples.precision, scores.triples.recall, scores.triples.f1) == (0.5, 0.667, 0.571)
    assert (scores.published.precision, scores.published.recall) == (1, 0.333)
    assert scores.relations["TREATS"].f1 == 1
    assert scores.errors == {"wrong: direction": 1, "wrong: a name's bounds": 1, "missed: both names found": 1}
    assert scores.curve == [(0.9, 1, 0.333), (0.5, 1, 0.667), (0.4, 0.5, 0.667)]


def test_the_report_sets_the_extractor_beside_baselines_that_learn(shipped, tiny_bert, tmp_path, monkeypatch):
    monkeypatch.setattr(pipelines, "BASE_MODEL", tiny_bert)
    types = {"head_type": "Drug", "tail_type": "Disease"}
    examples = [
        LabelledText(
            text=f"{head} treats {tail}.", triples=[{"head": head, "relation": "TREATS", "tail": tail, **types}]
        )
        for head, tail in product(["Aspirin", "Naproxen"], ["gout", "migraine"])
    ]
    labelled = LabelledSet("<own>", Corpus(), examples, examples)
    result = benchmark(labelled, shipped, default_schema(), rivals={"again": shipped}, baseline_epochs=20)
    page = write_report(tmp_path, [result]).read_text(encoding="utf-8")

    systems = json.loads((tmp_path / "extraction.json").read_text(encoding="utf-8"))[0]["systems"]
    assert len(systems) == 8
    assert all(system["triples"]["f1"] > 0.6 for system in systems.values())
    assert "&lt;own&gt;" in page
    assert "Errors by kind" in page
