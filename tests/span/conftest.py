import json
import string

import pytest

from builder.extract.choose import load_extractor
from kgqa.schema import default_schema


@pytest.fixture(scope="session")
def shipped():
    return load_extractor(None, default_schema())


@pytest.fixture(scope="session")
def tiny_bert(tmp_path_factory):
    """A real but minute encoder with random weights, which spells every word out."""
    import torch
    from transformers import BertConfig, BertModel, BertTokenizer

    folder = tmp_path_factory.mktemp("bert")
    letters = string.ascii_lowercase
    tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", ".", *letters, *(f"##{letter}" for letter in letters)]
    BertTokenizer(vocab={token: number for number, token in enumerate(tokens)}).save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 32}
    BertModel(BertConfig(vocab_size=len(tokens), **sizes)).save_pretrained(folder)
    return str(folder)


@pytest.fixture
def write_lines(tmp_path):
    def write(lines, name="texts.jsonl", encoding="utf-8"):
        rows = (line if isinstance(line, str) else json.dumps(line, ensure_ascii=False) for line in lines)
        (tmp_path / name).write_text("\n".join(rows), encoding=encoding)
        return tmp_path / name

    return write
