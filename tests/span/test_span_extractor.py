import json
import subprocess
import sys

import pytest
import torch

import app
from builder.extract.choose import load_extractor
from builder.extract.extracting import extract
from builder.extract.extractor import Mention
from builder.extract.span.card import Calibration
from builder.extract.span.dictionary import Dictionary
from builder.extract.span.extractor import SpanExtractor
from builder.extract.span.int8 import FrozenInt8Linear, int8_available, use_int8
from builder.extract.span.proposals import Proposal, Proposals, decide
from builder.extract.span.reading import Reader
from kgqa.errors import InputError
from kgqa.ledger.terms import Term
from kgqa.schema import Schema, default_schema


def names(extraction):
    return [(triple.head.name, triple.relation, triple.tail.name) for triple in extraction.triples]


def variant(shipped, language, schema, terms=()):
    """The shipped extractor under another schema or with terms, without loading its model again."""
    extractor, reader = SpanExtractor(shipped.folder, schema, terms), shipped.reader(language)
    extractor.readers[language] = Reader(reader.network, reader.tokenizer, reader.card, schema, Dictionary(terms))
    return extractor


@pytest.mark.parametrize(
    ("text", "triple"),
    [
        ("痛风@急性发作时可口服秋水仙碱。", ("秋水仙碱", "TREATS", "痛风")),
        ("麻疹的典型表现为发热和皮疹。", ("麻疹", "HAS_SYMPTOM", "皮疹")),
        ("脑卒中可由高血压引起。", ("高血压", "CAUSES", "脑卒中")),
        ("消化性溃疡患者禁用阿司匹林。", ("阿司匹林", "CONTRAINDICATED_IN", "消化性溃疡")),
        ("We describe pancreatitis induced by azathioprine.", ("azathioprine", "HAS_ADVERSE_EFFECT", "pancreatitis")),
        ("Adults with gout can be treated with allopurinol.", ("allopurinol", "TREATS", "gout")),
        ("measles@Typical symptoms are fever and rash.", ("measles", "HAS_SYMPTOM", "fever")),
    ],
)
def test_finds_a_plain_statement(shipped, text, triple):
    assert triple in names(extract([text], shipped)[0])


def test_a_mere_list_or_a_denial_publishes_nothing(shipped):
    texts = [
        "The leaflet mentions aspirin, asthma and spirometry.",
        "本书收录了阿司匹林、哮喘、心电图等词条。",
        "Amoxicillin is not recommended for influenza.",
    ]
    for extraction in shipped.extract(texts):
        assert extraction.mentions
        assert not [triple for triple in extraction.triples if triple.published]


def test_a_fact_at_the_end_of_a_long_text_is_found_once_with_true_offsets(shipped):
    text = "本段并无要点，䗪𧏾二字少见，" * 220 + "麻疹的典型表现为皮疹"
    [extraction] = shipped.extract([text])
    assert names(extraction).count(("麻疹", "HAS_SYMPTOM", "皮疹")) == 1
    ends = [end for triple in extraction.triples for end in (triple.head, triple.tail)]
    assert all(text[end.start : end.end] == end.name for end in [*ends, *extraction.mentions])


def test_blank_texts_keep_their_place_and_progress_adds_up(shipped):
    texts, steps = ["", "哮喘可用沙丁胺醇治疗。", " \n", "@", "\u200b"], []
    extractions = shipped.extract(texts, steps.append)
    assert [bool(extraction.triples) for extraction in extractions] == [False, True, False, False, False]
    assert sum(steps) == len(texts)
    assert shipped.extract(texts) == extractions


def test_reports_only_what_the_schema_has(shipped):
    schema = Schema(types={"Disease": {}, "Drug": {}}, relations={"TREATS": {"head": ["Drug"], "tail": ["Disease"]}})
    [extraction] = variant(shipped, "zh", schema).extract(["哮喘表现为喘息，可用沙丁胺醇治疗。"])
    assert names(extraction) == [("沙丁胺醇", "TREATS", "哮喘")]
    assert {mention.type for mention in extraction.mentions} == {"Disease", "Drug"}


@pytest.mark.parametrize("node_type", ["Formula", ""])
def test_a_users_term_is_a_name_though_the_network_overlooks_it(shipped, node_type):
    text, term = "会上有人提到了再说吧，大家都没有意见。", Term("", "甲方", node_type, synonyms=("再说吧",))
    helped = variant(shipped, "zh", default_schema(), [term])
    assert not shipped.extract([text])[0].mentions
    [mention] = helped.extract([text])[0].mentions
    assert mention.name == "再说吧"
    assert mention.type == node_type or not node_type
    assert helped.version != shipped.version


def test_a_text_loads_only_its_own_languages_model(shipped):
    extractor = variant(shipped, "zh", default_schema())
    assert extractor.extract(["哮喘可用沙丁胺醇治疗。"])[0].triples
    assert list(extractor.readers) == ["zh"]


def test_of_two_readings_of_one_statement_the_likelier_stays():
    head, short, long = (
        Mention("麻疹", "Disease", 0, 2),
        Mention("皮疹", "Symptom", 5, 7),
        Mention("红色皮疹", "Symptom", 3, 7),
    )
    pairs = [Proposal(head, "HAS_SYMPTOM", short, 0.5, 0), Proposal(head, "HAS_SYMPTOM", long, 3, 0)]
    [triple] = decide(Proposals(pairs=pairs), Calibration()).triples
    assert (triple.tail, triple.published) == (long, True)


@pytest.mark.skipif(not int8_available(), reason="needs an x86 processor with AVX2")
def test_int8_layers_agree_with_floats_both_ways_whatever_the_other_rows():
    torch.manual_seed(0)
    model = torch.nn.Sequential(torch.nn.Linear(64, 48)).requires_grad_(False)
    values = (torch.randn(5, 64) * torch.tensor([[1], [1], [1], [1], [1000]])).requires_grad_()
    exact = model(values)
    [exact_gradient] = torch.autograd.grad(exact.sum(), values)
    use_int8(model, FrozenInt8Linear)
    rounded = model(values)
    assert torch.allclose(rounded[:4], exact[:4], atol=0.05)
    assert torch.allclose(torch.autograd.grad(rounded.sum(), values)[0], exact_gradient, atol=0.05)


def test_the_version_needs_no_torch():
    code = (
        "import sys; from builder.extract.choose import load_extractor; from kgqa.schema import default_schema;"
        "assert load_extractor(None, default_schema()).version; assert 'torch' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_folder_that_is_no_adapter_is_named(tmp_path):
    with pytest.raises(InputError, match=tmp_path.name):
        load_extractor(str(tmp_path), default_schema())


def test_the_command_names_a_bad_line_and_keeps_the_others(shipped, write_lines, capsys, monkeypatch):
    monkeypatch.setattr("builder.extract.choose.load_extractor", lambda *_: shipped)  # loaded once for all tests
    lines = [{"id": "a", "text": "哮喘可用沙丁胺醇治疗。"}, "{broken", "", {"id": 7, "text": ""}]
    with pytest.raises(SystemExit) as stop:
        app.main(["extract", str(write_lines(lines, encoding="utf-8-sig"))])
    out, err = capsys.readouterr()
    first, second = map(json.loads, out.splitlines())
    assert stop.value.code == 1
    assert "line 2" in err
    assert first["triples"][0].items() >= {"head": "沙丁胺醇", "relation": "TREATS", "tail": "哮喘"}.items()
    assert (second["id"], second["triples"]) == (7, [])
