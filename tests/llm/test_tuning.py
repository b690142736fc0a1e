"""The whole path of `kgqa train --generative`, on a model of two small layers."""

import csv
import json

import pytest

from app import main
from builder.extract.choose import load_extractor
from builder.train.examples import LabelledText
from builder.train.generative.plan import Plan, split
from builder.train.generative.training import train_generative
from kgqa.errors import InputError, UsageError
from kgqa.schema import default_schema

TRIPLE = {
    "head": "Quinine",
    "head_type": "Drug",
    "relation": "HAS_ADVERSE_EFFECT",
    "tail": "rash",
    "tail_type": "Symptom",
}
LINES = [{"text": f"Quinine caused a rash on day {day}.", "triples": [TRIPLE], "doc_id": day // 2} for day in range(20)]
EXAMPLES = [LabelledText.model_validate(line) for line in LINES]


@pytest.fixture(scope="module")
def tiny_model(tmp_path_factory, small_model):
    from transformers import AutoTokenizer, LlamaConfig, LlamaForCausalLM, set_seed

    set_seed(0)
    folder = tmp_path_factory.mktemp("model")
    tokenizer = AutoTokenizer.from_pretrained(small_model).train_new_from_iterator([json.dumps(LINES)], 400)
    sizes = {"hidden_size": 64, "intermediate_size": 128, "num_hidden_layers": 2, "num_attention_heads": 2}
    config = LlamaConfig(vocab_size=len(tokenizer), eos_token_id=tokenizer.eos_token_id, initializer_range=0.1, **sizes)
    LlamaForCausalLM(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return str(folder)


@pytest.fixture(autouse=True)
def no_cache(monkeypatch):
    monkeypatch.setenv("KGQA_LLM_CACHE", "off")


def test_the_split_is_by_document_in_any_order():
    parts = split(EXAMPLES)
    assert [len(part) for part in parts] == [16, 2, 2]
    assert sum(len({example.doc_id for example in part}) for part in parts) == 10
    assert {example.text for example in split(EXAMPLES[::-1]).test} == {example.text for example in parts.test}
    with pytest.raises(InputError, match="at least 3 documents"):
        split(EXAMPLES[:4])


def test_the_command_teaches_a_model_that_can_then_extract(tiny_model, tmp_path, capsys):
    file, out = tmp_path / "labelled.jsonl", tmp_path / "tuned"
    file.write_text("".join(json.dumps(line) + "\n" for line in LINES))
    options = f"--generative --base-model {tiny_model} --epochs 10 --batch 4 --learning-rate 1e-2 --out {out}"
    with pytest.raises(SystemExit, match="0"):
        main(["train", str(file), *options.split()])
    report = json.loads(capsys.readouterr().out)
    assert (report["plan"]["bits"], report["before"]["f1"], report["after"]["f1"]) == (4, 0, 1)
    with (out / "loss.csv").open(encoding="utf-8-sig") as curve:
        losses = [float(row["loss"]) for row in csv.DictReader(curve) if row["part"] == "validation"]
    assert losses[-1] < losses[0] / 4
    (found,) = load_extractor(str(out), default_schema()).extract([LINES[0]["text"]])
    assert [(triple.tail.name, triple.published) for triple in found.triples] == [("rash", False)]
    with pytest.raises(UsageError, match="already holds an extractor"):
        train_generative(EXAMPLES, out, default_schema(), Plan(tiny_model))


@pytest.mark.parametrize("bits", [8, 16])
def test_an_interrupted_run_goes_on_from_its_checkpoint(tiny_model, tmp_path, bits):
    plan, steps = Plan(tiny_model, bits=bits, epochs=1, batch=4), []

    def interrupt(label, done, total):
        steps.append(done)
        if len(steps) in (3, 5):
            raise KeyboardInterrupt

    for _ in range(2):
        with pytest.raises(KeyboardInterrupt):
            train_generative(EXAMPLES, tmp_path, default_schema(), plan, interrupt)
    assert steps == [1, 2, 3, 3, 4]


def test_training_stops_early_when_validation_does_not_improve(tiny_model, tmp_path):
    from builder.train.generative.tuning import tune

    pairs = [("Quinine", "rash " * 9)] * 4, [("Quinine", "day " * 9)]
    plan = Plan(tiny_model, bits=16, epochs=50, batch=4, learning_rate=1e-2, patience=2)
    _, log = tune(plan, "", pairs, tmp_path, tmp_path / "checkpoints", lambda *_: None)
    assert log[-1]["step"] < 20
