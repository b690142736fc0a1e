import shutil

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from builder.extract.span.units import UNIT, encode
from builder.extract.span.weights import load_tokenizer
from builder.extract.span.windows import MAX_TOKENS, cuts, windows
from kgqa.errors import InputError

texts = st.text(st.sampled_from("ab Z9.，。@\n病䗪𧏾ﷺ\u200b\u0301\ufeff\x00"), max_size=120)


@pytest.fixture(scope="module", params=["en", "zh"])
def tokenizer(shipped, request):
    return shipped.reader(request.param).tokenizer


@given(text=texts, size=st.integers(1, 30))
def test_cuts_cover_every_unit_within_the_size(text, size):
    spans = cuts(text, size)
    assert all(len(UNIT.findall(text[start:end])) <= size for start, end in spans)
    assert all(any(start <= unit.start() and unit.end() <= end for start, end in spans) for unit in UNIT.finditer(text))


def test_cuts_prefer_the_end_of_a_sentence():
    text = "一二三，四五六七。八九，十一二三四"
    assert text[slice(*cuts(text, 12)[0])] == "一二三，四五六七。"


@given(text=texts)
@example(text="\u200b")
def test_every_unit_has_a_token(tokenizer, text):
    passage = encode(text, tokenizer)
    assert all(0 < first < stop <= len(passage.token_ids) for first, stop in passage.unit_tokens)


@given(text=texts)
def test_units_keep_their_true_offsets_under_a_repeated_topic(tokenizer, text):
    text = "痛风@" + text
    for window in windows(text, tokenizer, 10):
        assert window.passage.text.startswith("痛风@")
        for unit in range(len(window.passage.units)):
            mention = window.mention((unit, unit), "Disease", 1)
            assert text[mention.start : mention.end] == mention.name


def test_words_of_many_tokens_get_smaller_windows(tokenizer):
    parts = list(windows("xqzjvkwpxqzjvkwpxqzj " * 100, tokenizer, 120))
    assert len(parts) > 1
    assert max(len(window.passage.token_ids) for window in parts) <= MAX_TOKENS


def test_a_base_model_without_its_vocabulary_is_refused(tiny_bert, tmp_path):
    shutil.copy(f"{tiny_bert}/config.json", tmp_path)
    with pytest.raises(InputError, match="vocabulary is missing"):
        load_tokenizer(str(tmp_path))
