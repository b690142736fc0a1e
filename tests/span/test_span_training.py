import json
import random
import re
from itertools import product
from pathlib import Path

import pytest
import torch

import app
from builder.extract.choose import load_extractor
from builder.extract.extractor import Mention
from builder.extract.span.card import SHIPPED, WEIGHTS_FILE, Card, Encoding, read_cards
from builder.extract.span.proposals import Proposal, Proposals, decide
from builder.extract.span.weights import (
    load_tokenizer,
    lora_network,
    read_weights,
    trainable_network,
    trained_parameters,
)
from builder.train import loop, training
from builder.train.calibration import fit
from builder.train.curriculum import Step, apart_from
from builder.train.examples import LabelledText, hold_out, read_labelled
from builder.train.judging import answer_keys
from builder.train.lessons import lessons, translate
from builder.train.loss import pair_loss
from builder.train.recipe import Corpus, Stage, shipped_recipe
from builder.train.swapping import Swapper
from builder.train.training import train
from builder.train.transfer import inherit
from builder.train.written import Writer
from kgqa.console import no_progress
from kgqa.errors import InputError, UsageError
from kgqa.schema import Schema, default_schema

FARM = Schema(types={"Pest": {}, "Crop": {}}, relations={"EATS": {"head": ["Pest"], "tail": ["Crop"]}})


def labelled(text, *triples, **fields):
    keys = "head", "relation", "tail", "head_type", "tail_type"
    return LabelledText(text=text, triples=[dict(zip(keys, triple, strict=False)) for triple in triples], **fields)


def test_learns_a_users_own_schema_and_resumes_after_an_interruption(tiny_bert, tmp_path, monkeypatch):
    examples = [
        labelled(f"{pest} eat {crop}.", (pest, "EATS", crop))
        for pest, crop in product(["ants", "mice", "slugs"], ["corn", "rice", "kale"])
    ]
    options, steps = {"dev": [], "epochs": 30, "base_model": tiny_bert, "learning_rate": 0.002}, []

    def interrupt(label, done, total):
        if done == 3:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(loop, "CHECKPOINT_SECONDS", -1)
        train(examples, tmp_path, FARM, **options, progress=interrupt)
    train(examples, tmp_path, FARM, **options, progress=lambda label, done, total: steps.append(done))

    assert steps[0] == 3
    assert not list(tmp_path.rglob("checkpoint*"))
    [triple] = load_extractor(str(tmp_path), FARM).extract(["mice eat kale."])[0].triples
    assert (triple.head.name, triple.head.type, triple.relation, triple.tail.name) == ("mice", "Pest", "EATS", "kale")
    with pytest.raises(UsageError, match="already holds"):
        train(examples, tmp_path, FARM, **options)


def test_new_types_and_relations_leave_the_old_scores_as_they_were(tiny_bert):
    old = Card(base_model=tiny_bert, rank=2, types=("A", "B"), relations=("R",))
    new = Card(base_model=tiny_bert, rank=2, types=("A", "B", "C"), relations=("R", "S"))
    before, after = lora_network(old), lora_network(new)
    inherit(after, new, trained_parameters(before), old)
    states, spans = torch.randn(4, 256), torch.tensor([[0, 0], [2, 3]])
    was, now = (network.heads.detector(states)[0, :, :3].diff() for network in (before, after))
    assert torch.allclose(was, now, atol=1e-4)
    was, now = (network.heads.classifier(states, spans)[..., 0] for network in (before, after))
    assert torch.allclose(was, now, atol=1e-4)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"text": "ants', "Invalid JSON"),
        ({"text": "ants eat corn"}, "triples"),
        (labelled("ants eat corn", ("ants", "LIKES", "corn")).model_dump(), "'LIKES' is not in the schema"),
        (labelled("ants eat corn", ("ants", "EATS", "rice")).model_dump(), "'rice' is not in the text"),
        (labelled("ants eat corn", ("ants", "EATS", "corn", "Bug")).model_dump(), "'Bug' is not in the schema"),
        (labelled("ants eat corn", ("corn", "EATS", "ants", "Crop", "Pest")).model_dump(), "does not allow"),
    ],
)
def test_a_malformed_line_is_named_by_number(write_lines, line, cause):
    with pytest.raises(InputError, match=f"line 3: .*{cause}"):
        read_labelled(write_lines([{"text": "fine", "triples": []}, "", line]), FARM)


@pytest.mark.parametrize("arguments", [[], ["a.jsonl", "--bits", "4"], ["a.jsonl", "--reproduce", "data"]])
def test_options_that_cannot_work_together_are_wrong_usage(arguments):
    with pytest.raises(SystemExit) as stop:
        app.main(["train", *arguments])
    assert stop.value.code == 2


def test_no_document_or_sentence_is_on_both_sides():
    taught, held = hold_out([labelled(f"text {number}", doc_id=number // 3) for number in range(300)])
    assert 10 < len(held) < 60
    assert not {example.doc_id for example in taught} & {example.doc_id for example in held}
    sentence = "A sentence that is long enough to be told from others"
    examples = [labelled(f"Before. {sentence}."), labelled("Another.")]
    assert apart_from(examples, [labelled(f"topic@{sentence.upper()}")]) == examples[1:]


def test_a_sets_labels_are_turned_round_or_left_undecided():
    example = labelled(
        "", ("痛风", "药物治疗", "别嘌醇", "疾病", "药物"), ("痛风", "相关（导致）", "肾病", "疾病", "疾病")
    )
    labels = translate(example, shipped_recipe().corpora["cmeie"], default_schema())
    assert labels.triples == {("别嘌醇", "TREATS", "痛风")}
    assert {("肾病", "CAUSES", "痛风"), ("痛风", "CAUSES", "肾病")} <= labels.undecided


@pytest.mark.parametrize("language", ["en", "zh"])
def test_written_sentences_fit_the_schema_and_keep_their_held_out_frames_apart(language):
    writers = [Writer(language, random.Random(0), held_out) for held_out in (False, True)]
    assert not set(writers[0].frames) & set(writers[1].frames)
    for example in writers[0].variations() + writers[1].variations():
        assert example.problem(default_schema()) is None
        assert "[" not in example.text


def test_the_shipped_adapter_is_the_recipes_and_is_calibrated():
    cards, recipe = read_cards(SHIPPED), shipped_recipe()
    assert cards.keys() == recipe.courses.keys() == {"en", "zh"}
    for language, card in cards.items():
        encoding = set(Encoding.model_fields)
        assert card.model_dump(include=encoding) == recipe.courses[language].model_dump(include=encoding)
        assert (card.types, card.relations) == (recipe.types, recipe.relations)
        assert card.calibration.relation_biases
        assert (SHIPPED / language / WEIGHTS_FILE).stat().st_size < 10_000_000


def test_the_manuals_commands_teach_the_shipped_adapter_and_keep_the_other_language(
    write_lines, tmp_path, capsys, monkeypatch
):
    lines = [
        labelled(f"{disease}这一病，老话讲全靠{drug}。", (drug, "TREATS", disease)).model_dump()
        for disease, drug in [("痛风", "别嘌醇"), ("哮喘", "布地奈德"), ("癫痫", "丙戊酸")]
    ]
    write_lines(lines, "labelled.jsonl")
    write_lines(lines, "held-out.jsonl")
    write_lines([{"id": 1, "text": "消化性溃疡患者禁用阿司匹林。"}])
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(training, "MOST_EPOCHS", 2)
    manual = (Path(__file__).parents[2] / "docs" / "training.md").read_text(encoding="utf-8")
    for command in re.findall(r"^kgqa (.*my-adapter)$", manual, re.MULTILINE):
        with pytest.raises(SystemExit) as stop:
            app.main(command.split())
        assert stop.value.code == 0
    out, err = capsys.readouterr()
    scores, extracted = map(json.loads, out.splitlines())
    assert "too few held-out triples in zh" in err
    assert scores["triples"]["labelled"] == 3
    assert [triple["relation"] for triple in extracted["triples"]] == ["CONTRAINDICATED_IN"]
    cards, before = read_cards(tmp_path / "my-adapter"), read_cards(SHIPPED)
    assert cards["en"] == before["en"]
    assert cards["zh"].weights_digest != before["zh"].weights_digest


@pytest.mark.parametrize(("share", "pushed_down"), [(1, 0.99), (0.3, 0.003)])
def test_a_sure_triple_that_a_partly_labelled_set_lacks_is_hardly_unlearnt(tiny_bert, share, pushed_down):
    example = labelled("ants eat corn", entities=[{"text": "ants", "type": "Pest"}, {"text": "corn", "type": "Crop"}])
    [lesson] = lessons(example, Corpus(labelled_share=share), load_tokenizer(tiny_bert), FARM)
    logits = torch.full((2, 2, 1), 5.0, requires_grad=True)
    pair_loss(logits, lesson.names, lesson, ("EATS",)).backward()
    assert logits.grad[0, 1, 0] == pytest.approx(pushed_down, rel=0.1)


def test_calibration_publishes_at_the_wanted_precision():
    generator, judged = random.Random(0), []
    ants, corn = Mention("ants", "Pest", 0, 4), Mention("corn", "Crop", 9, 13)
    for _ in range(600):
        chance = generator.random()
        example = labelled("ants eat corn", *[("ants", "EATS", "corn")] * (generator.random() < chance))
        overconfident = Proposal(ants, "EATS", corn, 20 * chance, 0)
        judged.append((answer_keys([example], Corpus(), FARM)[0], Proposals(pairs=[overconfident])))
    calibration = fit(judged, 0.9)
    triples = [(key, triple) for key, proposals in judged for triple in decide(proposals, calibration).triples]
    published = [bool(key.triples) for key, triple in triples if triple.published]
    assert 0.89 <= sum(published) / len(published) < 0.95
    assert fit(judged[:20], 0.9) is None


def test_swapping_changes_a_tail_in_the_text_and_its_labels_but_never_a_synonym():
    examples = [
        labelled(
            f"{disease} ({short}) brings {sign}, and {sign} only.",
            (disease, "HAS_SYMPTOM", sign),
            (disease, "SAME_AS", short),
        )
        for disease, short, sign in [("gout", "GT", "pain"), ("measles", "MV", "rash")]
    ]
    swapper = Swapper(examples, Corpus(), random.Random(0))
    varied = {example.text: example for example in (swapper.vary(examples[0], 1) for _ in range(20))}
    assert varied.keys() == {examples[0].text, "gout (GT) brings rash, and rash only."}
    assert all(example.problem(default_schema()) is None for example in varied.values())


def test_self_teaching_learns_and_saves_the_averaged_weights(tiny_bert, tmp_path):
    card = Card(base_model=tiny_bert, rank=2, types=("Pest", "Crop"), relations=("EATS",))
    example = labelled("ants eat corn", ("ants", "EATS", "corn", "Pest", "Crop"))
    step = Step(
        lessons(example, Corpus(), load_tokenizer(tiny_bert), FARM), 1, Stage(passes={}, rate=(1, 1), self_teaching=1)
    )
    torch.manual_seed(0)
    trainer = loop.Trainer(trainable_network(card), card, 0.002, tmp_path / "en" / "checkpoint.pt")
    (tmp_path / "en").mkdir()
    trainer.run([step] * 40, no_progress)
    name = "heads.classifier.classify.weight"
    assert not torch.equal(trainer.average[name], trainer.parameters[name])
    assert torch.allclose(read_weights(tmp_path / "en")[name], trainer.average[name], atol=1e-3)
    [triple] = load_extractor(str(tmp_path), FARM).extract([example.text])[0].triples
    assert (triple.head.name, triple.tail.name) == ("ants", "corn")


def test_a_stage_can_start_from_the_blend_of_earlier_ones(tiny_bert, tmp_path):
    card = Card(base_model=tiny_bert, rank=2, types=("Pest", "Crop"), relations=("EATS",))
    batch = lessons(labelled("ants eat corn", ("ants", "EATS", "corn")), Corpus(), load_tokenizer(tiny_bert), FARM)
    first, second = (Stage(passes={}, rate=(1, 1), blend=share) for share in (0.25, 0.75))
    steps = [Step(batch, 1, first)] * 2 + [Step(batch, 1, second)] * 2
    steps.append(Step(batch, 0, Stage(passes={}, rate=(0, 0), from_blend=True)))
    trainer = loop.Trainer(trainable_network(card), card, 0.01, tmp_path / "checkpoint.pt")
    name, averages = "heads.classifier.classify.bias", []
    trainer.run(steps, lambda *_: averages.append(trainer.average[name].clone()))
    assert not torch.allclose(averages[1], averages[3])
    assert torch.allclose(averages[4], 0.25 * averages[1] + 0.75 * averages[3])
