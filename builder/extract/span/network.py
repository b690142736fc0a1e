"""The layers above the encoder: unit states, a typed span detector and a classifier of pairs of spans."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from builder.extract.span.units import SHAPES, Passage

MAX_NAME_UNITS = 32
STATE = 256
PAIR = 128
DROPOUT = 0.15
TYPED_BLOCKS = 3  # a span's type is scored at its first unit, at its last and over all of them
IMPOSSIBLE = -1e4
DISTANCE_BUCKETS = (0, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96)


def _running_sums(values: Tensor) -> Tensor:
    """Row j minus row i is the sum of values[i:j]."""
    return functional.pad(values.cumsum(0), (0, 0, 1, 0))


class UnitReader(nn.Module):
    """Turns token states into unit states that know their neighbours."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.context = nn.Linear(2 * width, STATE)
        self.spelling = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, STATE))
        self.shape = nn.Embedding(SHAPES, STATE)
        self.norm = nn.LayerNorm(STATE)
        # Two one-way layers, because a two-way layer would read the padding first.
        self.onward = nn.LSTM(STATE, STATE // 2, batch_first=True)
        self.backward = nn.LSTM(STATE, STATE // 2, batch_first=True)
        self.dropout = nn.Dropout(DROPOUT)
        nn.init.normal_(self.shape.weight, std=0.1)

    def forward(self, tokens: Tensor, spellings: Tensor, passages: Sequence[Passage]) -> list[Tensor]:
        device = tokens.device
        bounds = padded([passage.unit_tokens for passage in passages], device)
        positions = torch.arange(tokens.shape[1], device=device)
        covers = ((positions >= bounds[..., :1]) & (positions < bounds[..., 1:])).float()
        states = covers / covers.sum(-1, keepdim=True).clamp(min=1) @ self.context(tokens)
        shapes = self.shape(padded([passage.shapes for passage in passages], device))
        states = self.dropout(self.norm(states + 0.5 * self.spelling(spellings) + shapes))
        lengths = [len(passage.units) for passage in passages]
        mirror = padded([range(length - 1, -1, -1) for length in lengths], device)[..., None]
        backward = self.backward(states.gather(1, mirror.expand_as(states)))[0]
        both = torch.cat([self.onward(states)[0], backward.gather(1, mirror.expand_as(backward))], -1)
        states = self.dropout(0.5 * states + 2 * both)
        return [row[:length] for row, length in zip(states.unbind(), lengths, strict=True)]


class SpanDetector(nn.Module):
    """Log probabilities [first unit, length - 1, class] where class 0 is "no name" and the others are types."""

    def __init__(self, types: int) -> None:
        super().__init__()
        self.sizes = [*[types] * TYPED_BLOCKS, 48, 48, 1]
        self.project = nn.Linear(STATE, sum(self.sizes))
        self.length = nn.Parameter(torch.zeros(MAX_NAME_UNITS))

    def forward(self, states: Tensor) -> Tensor:
        count = len(states)
        opens, closes, inside, query, key, belongs = self.project(states).split(self.sizes, -1)
        lengths = torch.arange(1, min(count, MAX_NAME_UNITS) + 1, device=states.device)
        stops = torch.arange(count, device=states.device)[:, None] + lengths
        overruns = stops > count
        last = stops.clamp(max=count) - 1

        def at_last(values: Tensor) -> Tensor:
            return functional.embedding(last, values)

        # One unit that belongs to no name, such as a comma, rules out every span over it.
        sums = _running_sums(torch.cat([functional.logsigmoid(belongs + 1), inside], -1))
        within = at_last(sums[1:]) - sums[:-1, None]
        fits = (query @ key.T).gather(1, last) / 7 + within[..., 0] + self.length[: len(lengths)] - 6
        typed = opens[:, None] + at_last(closes) + within[..., 1:] / lengths[:, None]
        return functional.pad(typed + fits.masked_fill(overruns, IMPOSSIBLE)[..., None], (1, 0)).log_softmax(-1)


class PairClassifier(nn.Module):
    """Logits [head, tail, relation] for spans given as rows of (first unit, last unit)."""

    def __init__(self, relations: int) -> None:
        super().__init__()
        self.span = nn.Sequential(nn.Linear(3 * STATE, STATE), nn.GELU())
        self.roles = nn.Linear(STATE, 6 * PAIR)
        self.between = nn.Linear(STATE, 2 * PAIR)
        self.distance = nn.Embedding(2 * (len(DISTANCE_BUCKETS) + 1), PAIR)
        self.mix = nn.Linear(3 * PAIR, PAIR)
        self.rival_heads = nn.Linear(PAIR, PAIR, bias=False)
        self.rival_tails = nn.Linear(PAIR, PAIR, bias=False)
        self.classify = nn.Linear(2 * PAIR, relations)
        nn.init.normal_(self.distance.weight, std=0.1)
        nn.init.constant_(self.classify.bias, -5.0)

    def forward(self, states: Tensor, spans: Tensor) -> Tensor:
        first, last = spans.unbind(-1)
        sums = _running_sums(states)
        mean = (sums[last + 1] - sums[first]) / (last + 1 - first)[:, None]
        roles = self.roles(self.span(torch.cat([states[first], states[last], mean], -1)))
        head, tail, earlier, later, query, key = roles.chunk(6, -1)

        head_first = first[:, None] <= first
        gap_start = torch.minimum(last[:, None], last) + 1
        gap_stop = torch.maximum(first[:, None], first)
        buckets = torch.bucketize(gap_stop - gap_start + 1, first.new_tensor(DISTANCE_BUCKETS))
        ordered = earlier[:, None] + later
        ordered = torch.where(head_first[..., None], ordered, ordered.transpose(0, 1))
        ends = functional.gelu(head[:, None] + tail + ordered + self.distance(2 * buckets + head_first))

        # The words between the two, each channel gated so that one cue can outweigh a long gap.
        values, gates = self.between(states).chunk(2, -1)
        gates = (gates - 1).sigmoid()
        sums = _running_sums(torch.cat([values * gates, gates], -1))
        gap = functional.embedding(gap_stop.maximum(gap_start), sums) - functional.embedding(gap_start, sums)
        cue = gap[..., :PAIR] / (gap[..., PAIR:] + 0.5)

        pairs = self.mix(torch.cat([ends, cue, query[:, None] * key], -1))
        # A pair is judged beside its rivals: most wrong triples give a true tail the wrong subject.
        rivals = self.rival_heads(pairs.amax(0)) + self.rival_tails(pairs.amax(1))[:, None]
        return self.classify(torch.cat([functional.gelu(pairs + rivals), ends], -1))


class Heads(nn.Module):
    def __init__(self, width: int, types: int, relations: int) -> None:
        super().__init__()
        self.reader = UnitReader(width)
        self.detector = SpanDetector(types)
        self.classifier = PairClassifier(relations)


class Network(nn.Module):
    def __init__(self, encoder: nn.Module, heads: Heads) -> None:
        super().__init__()
        self.encoder = encoder
        self.heads = heads

    @property
    def device(self) -> torch.device:
        return self.heads.detector.length.device

    def forward(self, passages: Sequence[Passage]) -> list[Tensor]:
        """The unit states of each passage."""
        device = self.device
        token_ids = padded([passage.token_ids for passage in passages], device)
        mask = padded([[1] * len(passage.token_ids) for passage in passages], device)
        layers = self.encoder(input_ids=token_ids, attention_mask=mask, output_hidden_states=True).hidden_states
        # The middle layer still knows the word; the last knows the sentence.
        tokens = torch.cat([layers[len(layers) // 2], layers[-1]], -1).float()
        embeddings = self.encoder.get_input_embeddings()
        spellings = embeddings(padded([passage.unit_ids for passage in passages], device)).float()
        return self.heads.reader(tokens, spellings, passages)


def padded(rows: Sequence[Sequence[object]], device: torch.device) -> Tensor:
    return pad_sequence([torch.tensor(row) for row in rows], batch_first=True).to(device)


def likely_spans(log_probabilities: Tensor, floor: float, limit: int) -> list[tuple[int, int]]:
    """The spans most likely to be names, as (first unit, last unit)."""
    named = -log_probabilities[..., 0].detach().expm1()
    best = named.flatten().topk(min(limit, named.numel()))
    places = (divmod(index, named.shape[1]) for index in best.indices[best.values >= floor].tolist())
    return [(first, first + extra) for first, extra in places]


def name_odds(logits: Tensor, keys: Sequence[str]) -> tuple[dict[str, int], Tensor]:
    """Each name's row, and the odds [head name, tail name, relation], summed over the pairs of their mentions."""
    index = {key: number for number, key in enumerate(dict.fromkeys(keys))}
    membership = functional.one_hot(torch.tensor([index[key] for key in keys])).to(logits)
    return index, torch.einsum("htr,ha,tb->abr", logits.clamp(-30, 30).exp(), membership, membership)
