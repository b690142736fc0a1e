import json
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from builder.extract.choose import load_extractor
from builder.extract.generative.examples import shipped_examples, varied
from builder.extract.generative.extractor import GenerativeExtractor
from builder.extract.generative.listing import FIELDS, ListingPrompt, chains
from builder.extract.generative.pieces import LONGEST_PIECE, Piece
from builder.extract.generative.settings import PARTS, Settings, Vocabulary
from builder.pipeline import build
from kgqa import KnowledgeBase
from kgqa.errors import InputError, KgqaError, UsageError
from kgqa.schema import default_schema

GOUT = ("colchicine", "Drug", "TREATS", "gout", "Disease")


def listing(*triples):
    return json.dumps({"triples": [dict(zip(FIELDS, triple, strict=True)) for triple in triples]}, ensure_ascii=False)


def extractor(**settings):
    return GenerativeExtractor(Settings(**{"choice": "random", "self_check": False} | settings), default_schema())


def triples_of(extraction):
    return [(triple.head.name, triple.relation, triple.tail.name) for triple in extraction.triples]


def passage(request):
    return request["messages"][-1]["content"]


def test_a_triple_whose_names_are_not_in_the_passage_is_counted_and_dropped(server):
    copied = ("Permethrin", "Drug", "TREATS", "scabies", "Disease")
    within_words = [("colchicine", "Drug", "TREATS", "out", "Disease"), (*GOUT[:2], "HAS_DOSE", "5 mg", "Dose")]
    server.says(f"<think>{listing(copied)}</think>```json\n{listing(GOUT, copied, *within_words)[:-1]},}}\n```")
    (found,) = extractor().extract(["Colchicine 0.5 mg relieves gout."])
    assert (triples_of(found), found.ungrounded) == ([("Colchicine", "TREATS", "gout")], 3)
    assert (found.triples[0].tail.start, found.triples[0].published) == (27, True)


def test_a_triple_that_the_schema_forbids_is_dropped(server):
    server.says(listing(("gout", "Disease", "TREATS", "colchicine", "Drug"), (*GOUT[:2], "CURES", *GOUT[3:])))
    assert extractor().extract(["Colchicine relieves gout."])[0].triples == []


@pytest.mark.parametrize(
    ("verdict", "published"),
    [("No.", False), ('{"answer": "no"}', False), ("It depends", False), ("**Yes**", True), ('{"answer":"yes"}', True)],
)
def test_a_triple_that_the_model_does_not_confirm_goes_to_review(server, verdict, published):
    server.says(listing(GOUT), verdict)
    assert extractor(self_check=True).extract(["Colchicine, gout, X-ray."])[0].triples[0].published == published


def test_cut_off_output_is_retried_in_pieces(server):
    first, second = (
        "Colchicine relieves gout within a day or two.",
        "In angina, nitroglycerin is taken under the tongue.",
    )
    angina = ("nitroglycerin", "Drug", "TREATS", "angina", "Disease")
    replies = {
        f"{first} {second}": (listing(GOUT, angina)[:-40], "length"),
        first: listing(GOUT),
        second: listing(angina),
    }
    server.says(lambda request: replies[passage(request).strip()])
    (found,) = extractor().extract([f"{first} {second}"])
    assert triples_of(found) == [("Colchicine", "TREATS", "gout"), ("nitroglycerin", "TREATS", "angina")]


def test_output_that_stays_cut_off_is_not_done_unless_it_only_repeats_itself(server):
    server.says((listing(GOUT)[:-9], "length"))
    with pytest.raises(KgqaError, match="incomplete"):
        extractor().extract(["Colchicine relieves gout."])
    server.says((listing(GOUT, GOUT, GOUT)[:-9], "length"))
    assert len(extractor().extract(["Colchicine relieves gout."])[0].triples) == 1


def test_a_fact_at_the_end_of_a_long_text_is_found_once_with_true_offsets(server):
    text = "痛风@" + "𧏾䗪病程较长，" * 430 + "可用秋水仙碱"
    server.says(
        lambda request: listing(*[("秋水仙碱", "Drug", "TREATS", "痛风", "Disease")] * ("碱" in passage(request)))
    )
    (triple,) = extractor().extract([text])[0].triples
    assert (triple.head.start, triple.head.end, triple.tail.start) == (len(text) - 4, len(text), 0)


@given(st.lists(st.sampled_from(["a" * 70, "病" * 300, ". ", "。", "，", " ", "@"]), max_size=25).map("".join))
def test_pieces_cover_the_text(text):
    whole = Piece.of(text)
    pieces = sorted(whole.fitting(), key=lambda piece: piece.start)
    assert (pieces[0].start, max(piece.end for piece in pieces)) == (whole.topic, len(text))
    assert all(earlier.end >= later.start for earlier, later in pairwise(pieces))
    assert all(piece.end - piece.start <= LONGEST_PIECE for piece in pieces)


def test_the_few_shot_method_marks_checks_and_asks(server):
    def reply(request):
        system, asked = request["messages"][0]["content"], passage(request)
        if "Reply yes or no" in system:
            return "no" if '"用法"' in asked or '"感冒"' in asked.split("state that")[-1].split("type")[0] else "是。"
        marks = {"drug /": "【用法】【秋水仙碱】【吡喹酮】", "disease /": "【痛风】【感冒】"}
        return next((marked for kind, marked in marks.items() if f"type: {kind}" in system), asked)

    server.says(reply)
    (found,) = extractor(method="marks", relations=("TREATS",), self_check=True).extract(
        ["【用法】痛风用秋水仙碱，感冒除外"]
    )
    assert (triples_of(found), found.ungrounded) == ([("秋水仙碱", "TREATS", "痛风")], 1)
    assert passage(server.requests[0]).startswith("[用法]")


def test_each_part_of_the_prompt_can_be_switched_off():
    def system(parts):
        return ListingPrompt(Settings(parts=parts), Vocabulary(default_schema(), Settings())).system

    signs = dict(zip(PARTS, ("informatician", "HAS_DOSE", '"head_type"', "step by step"), strict=True))
    for part in PARTS:
        prompt = system(tuple(other for other in PARTS if other != part))
        assert [name for name, sign in signs.items() if sign not in prompt] == [part]


def test_the_shipped_examples_are_true_to_their_texts_and_varied():
    examples = shipped_examples()
    assert [example.problem(default_schema()) for example in examples] == [None] * len(examples)
    assert sorted(min(len(one.triples), 2) for one in varied(examples, 3, lambda one: len(one.triples))) == [0, 1, 2]
    assert "hookworm infection → albendazole → 400 mg" in "".join(map(chains, examples))


def test_the_nearest_example_stands_next_to_the_passage(server):
    server.says(listing())
    extractor(choice="nearest").extract(["孕妇不得使用伯氨喹。"])
    assert server.requests[0]["messages"][-3]["content"] == "Primaquine must not be given to pregnant women."


def test_what_the_option_names(server, tmp_path, monkeypatch):
    schema, file = default_schema(), tmp_path / "mine.yaml"
    file.write_text("shots: 5")
    assert (
        len({load_extractor(spec, schema).version for spec in ("llm", "few-shot", "llm:other/model", str(file))}) == 4
    )
    assert not server.requests
    file.write_text("shot: 5")
    with pytest.raises(InputError, match="shot"):
        load_extractor(str(file), schema)
    monkeypatch.delenv("KGQA_LLM")
    with pytest.raises(UsageError, match="KGQA_LLM"):
        load_extractor("llm", schema)


def test_a_build_that_meets_only_429_names_its_file_and_resumes(server, tmp_path):
    (tmp_path / "gout.txt").write_text("Colchicine is used to treat gout.")
    (tmp_path / "llm.yaml").write_text("{choice: random, self_check: false}")

    def run():
        return build([tmp_path / "gout.txt"], tmp_path / "db", extractor=str(tmp_path / "llm.yaml"))

    server.says(429)
    (failure,) = run().failures
    assert failure.source.endswith("gout.txt")
    assert "429" in failure.cause
    server.says(429, 429, listing(GOUT))
    assert not run().failures
    assert [fact.relation for fact in KnowledgeBase(tmp_path / "db").facts()] == ["TREATS"]


def test_a_model_that_only_makes_names_up_is_given_no_more_room(server):
    server.says((listing(*[(f"drug {number}", *GOUT[1:]) for number in range(5)])[:-9], "length"))
    with pytest.raises(KgqaError, match="incomplete"):
        extractor().extract(["Colchicine relieves gout."])
    assert len(server.requests) == 1
