"""A small BERT, a CNN, a BiLSTM-CRF tagger and a pair classifier."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel

from builder.extract.span.network import padded
from builder.extract.span.units import Passage, Span
from builder.extract.span.weights import pretrained

BERT_LAYERS = 3
HIDDEN = 128
MAX_DISTANCE = 40


class Encoder(nn.Module):
    """A state for each unit: from the base model's first layers, or by convolution over its word vectors."""

    def __init__(self, base_model: str, convolutional: bool) -> None:
        super().__init__()
        self.convolutional = convolutional
        self.bert = pretrained(AutoModel, base_model)
        self.bert.encoder.layer = self.bert.encoder.layer[: 0 if convolutional else BERT_LAYERS]
        self.words = self.bert.get_input_embeddings().requires_grad_(False)
        self.width = width = self.bert.config.hidden_size
        self.norm = nn.LayerNorm(width)
        self.convolve = nn.Sequential(
            nn.Conv1d(width, HIDDEN, 5, padding="same"), nn.ReLU(), nn.Conv1d(HIDDEN, width, 5, padding="same")
        )

    def forward(self, passages: Sequence[Passage]) -> Tensor:
        device = self.words.weight.device
        words = self.norm(self.words(padded([passage.unit_ids for passage in passages], device)))
        if self.convolutional:
            return words + self.convolve(words.transpose(1, 2)).transpose(1, 2)
        mask = padded([[1] * len(passage.token_ids) for passage in passages], device)
        tokens = self.bert(padded([passage.token_ids for passage in passages], device), mask).last_hidden_state
        firsts = padded([passage.unit_tokens for passage in passages], device)[..., :1]
        return words + tokens.gather(1, firsts.expand_as(words))


class Tagger(nn.Module):
    """Tag 0 is outside any name, 2t + 1 begins a name of type t, and 2t + 2 continues it."""

    def __init__(self, encoder: Encoder, types: int) -> None:
        super().__init__()
        self.encoder = encoder
        self.lstm = nn.LSTM(encoder.width, HIDDEN, batch_first=True, bidirectional=True)
        self.emit = nn.Linear(2 * HIDDEN, 2 * types + 1)
        self.transitions = nn.Parameter(torch.zeros(2 * types + 1, 2 * types + 1))
        tags = torch.arange(2 * types + 1)
        self.transitions.data[(tags > 0) & (tags % 2 == 0) & ((tags[:, None] + 1) // 2 != tags // 2)] = -10

    def forward(self, passages: Sequence[Passage]) -> Tensor:
        return self.emit(self.lstm(self.encoder(passages))[0])

    def loss(self, passages: Sequence[Passage], tags: Sequence[list[int]]) -> Tensor:
        emissions = self(passages)
        truth = padded(tags, emissions.device)
        present = padded([[True] * len(row) for row in tags], emissions.device)
        path = (emissions.gather(2, truth[..., None])[..., 0] * present).sum()
        path = path + (self.transitions[truth[:, :-1], truth[:, 1:]] * present[:, 1:]).sum()
        paths, *later = emissions.unbind(1)
        for step, emission in enumerate(later, 1):
            extended = (paths[..., None] + self.transitions).logsumexp(1) + emission
            paths = torch.where(present[:, step, None], extended, paths)
        return paths.logsumexp(1).sum() - path

    def best_tags(self, passage: Passage) -> list[int]:
        best, *later = self([passage])[0]
        origins = []
        for emission in later:
            best, origin = (best[:, None] + self.transitions).max(0)
            best = best + emission
            origins.append(origin.tolist())
        tags = [int(best.argmax())]
        for row in reversed(origins):
            tags.append(row[tags[-1]])
        return tags[::-1]


class PairModel(nn.Module):
    """Classifies each pair of given names. The sentence is max-pooled, or attended to from the pair."""

    def __init__(self, encoder: Encoder, relations: int, attention: bool) -> None:
        super().__init__()
        self.encoder, self.attention = encoder, attention
        self.project = nn.Linear(encoder.width, 4 * HIDDEN)
        self.distance = nn.Embedding(2 * MAX_DISTANCE + 1, HIDDEN)
        self.classify = nn.Sequential(nn.Linear(3 * HIDDEN, 2 * HIDDEN), nn.ReLU(), nn.Linear(2 * HIDDEN, relations))
        nn.init.normal_(self.distance.weight, std=0.1)

    def forward(self, passages: Sequence[Passage], names: Sequence[Sequence[Span]]) -> list[Tensor]:
        logits = []
        for row, passage, spans in zip(self.project(self.encoder(passages)), passages, names, strict=True):
            heads, tails, keys, values = row[: len(passage.units)].chunk(4, -1)
            head, tail = (torch.stack([part[a : b + 1].mean(0) for a, b in spans]) for part in (heads, tails))
            firsts = torch.tensor([first for first, _ in spans])
            gaps = (firsts - firsts[:, None]).clamp(-MAX_DISTANCE, MAX_DISTANCE) + MAX_DISTANCE
            pairs = head[:, None] + tail + self.distance(gaps)
            if self.attention:
                context = functional.softmax(pairs @ keys.T / HIDDEN**0.5, -1) @ values
            else:
                context = values.amax(0).expand_as(pairs)
            logits.append(self.classify(torch.cat([pairs, head[:, None] * tail, context], -1)) - 3)
        return logits
