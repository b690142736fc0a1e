"""Running the network over texts of any length."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

import torch
from tokenizers import Tokenizer
from torch import Tensor

from builder.extract.span.card import Card
from builder.extract.span.dictionary import Dictionary
from builder.extract.span.network import Network, likely_spans, name_odds
from builder.extract.span.proposals import Proposal, Proposals, label_key
from builder.extract.span.units import Span
from builder.extract.span.windows import WINDOW_UNITS, Window, windows
from kgqa.names import language_of
from kgqa.schema import SYNONYM, Schema

BATCH_TOKENS = 768  # what a processor's cache holds; a GPU takes more
GPU_BATCH_TOKENS = 16384
TEXTS_AT_ONCE = 1024
CANDIDATE_FLOOR = 0.05
MAX_CANDIDATES = 64
MENTION_FLOOR = 0.4
PAIR_FLOOR = -3.5
DICTIONARY_CONFIDENCE = 0.45
Part = tuple[Window, Proposals]  # a window, and where its findings go


class Reader:
    def __init__(self, network: Network, tokenizer: Tokenizer, card: Card, schema: Schema, known: Dictionary) -> None:
        self.network, self.tokenizer, self.card, self.dictionary = network, tokenizer, card, known
        self.device = network.device

        def mask(allowed: dict[str, tuple[str, ...]]) -> Tensor:
            rows = [[name in allowed.get(relation, ()) for name in card.types] for relation in card.relations]
            return torch.tensor(rows, dtype=torch.float)

        # A type or relation that the schema lacks is never reported.
        self.known_types = torch.tensor([name in schema.types for name in card.types])
        self.head_types, self.tail_types = mask(schema.head_types), mask(schema.tail_types)

    @torch.inference_mode()
    def propose(self, texts: Sequence[str], advance: Callable[[int], None] | None = None) -> Iterator[Proposals]:
        for offset in range(0, len(texts), TEXTS_AT_ONCE):
            group = texts[offset : offset + TEXTS_AT_ONCE]
            found = [Proposals() for _ in group]
            parts = [
                (window, proposals)
                for text, proposals in zip(group, found, strict=True)
                for window in windows(text, self.tokenizer, WINDOW_UNITS[language_of(text)])
            ]
            read = reported = 0
            for batch in self.batches(parts):
                encoded = self.network([window.passage for window, _ in batch])
                for (window, proposals), states in zip(batch, encoded, strict=True):
                    self._read(window, states, proposals)
                read += len(batch)
                done = len(group) * read // len(parts)
                if advance and done > reported:
                    advance(done - reported)
                reported = done
            if advance and reported < len(group):
                advance(len(group) - reported)
            yield from found

    def batches(self, parts: list[Part]) -> Iterator[list[Part]]:
        """Windows of about one length go together, so that little is padding."""
        budget = BATCH_TOKENS if self.device.type == "cpu" else GPU_BATCH_TOKENS
        parts = sorted(parts, key=lambda part: -len(part[0].passage.token_ids))
        bounds = [0]
        while bounds[-1] < len(parts):
            bounds.append(bounds[-1] + budget // len(parts[bounds[-1]][0].passage.token_ids))
        return (parts[start:stop] for start, stop in pairwise(bounds))

    def _read(self, window: Window, states: Tensor, found: Proposals) -> None:
        spans, types = self._candidates(window, states)
        for span, named, best in zip(spans, types.sum(-1).tolist(), types.argmax(-1).tolist(), strict=True):
            if named >= MENTION_FLOOR:
                found.mentions.append(window.mention(span, self.card.types[best], named))
        if len(spans) > 1:
            logits = self.network.heads.classifier(states, torch.tensor(spans, device=self.device)).cpu()
            found.pairs += self._pairs(window, spans, types, logits)

    def _candidates(self, window: Window, states: Tensor) -> tuple[list[Span], Tensor]:
        """The spans that may be names, and for each the probability of each type."""
        passage = window.passage
        log_probabilities = self.network.heads.detector(states).cpu()
        listed = self.dictionary.find(passage)
        spans = [
            span
            for span in sorted({*likely_spans(log_probabilities, CANDIDATE_FLOOR, MAX_CANDIDATES), *listed})
            if not passage.characters(*span)[0] < window.topic_length <= passage.characters(*span)[1]
        ]
        firsts, extras = [first for first, _ in spans], [last - first for first, last in spans]
        types = log_probabilities[firsts, extras, 1:].exp() * self.known_types
        found = [span for span, named in zip(spans, types.sum(-1).tolist(), strict=True) if named >= MENTION_FLOOR]
        for row, span in zip(types, spans, strict=True):
            # Where the network sees a name, its own bounds are better than a dictionary's.
            if span in listed and not any(first <= span[1] and span[0] <= last for first, last in found):
                # A term of no stated type takes the network's word for it.
                fitting = torch.tensor([name in listed[span] for name in self.card.types]) if listed[span] else row
                shares = fitting * self.known_types
                row += (DICTIONARY_CONFIDENCE - row.sum()).clamp(min=0) * shares / shares.sum().clamp(min=1e-30)
        return spans, types

    def _pairs(self, window: Window, spans: list[Span], types: Tensor, logits: Tensor) -> Iterator[Proposal]:
        """For each pair of names and each relation, the pair of mentions that states it best."""
        keys = [label_key(window.passage.name(*span)) for span in spans]
        index, odds = name_odds(logits, keys)
        members: list[list[int]] = [[] for _ in index]
        for number, key in enumerate(keys):
            members[index[key]].append(number)
        # A name's occurrences vote on its type; the surest says how likely it is a name at all.
        named = types.sum(-1).tolist()
        votes = torch.stack([types[rows].sum(0) for rows in members])
        surest = torch.tensor([max(named[row] for row in rows) for rows in members])
        votes *= (surest / votes.sum(-1).clamp(min=1e-9))[:, None]
        head_fit, head_type = (votes @ self.head_types.T).log(), (votes[:, None] * self.head_types).argmax(-1).tolist()
        tail_fit, tail_type = (votes @ self.tail_types.T).log(), (votes[:, None] * self.tail_types).argmax(-1).tolist()
        pair_logits, fits = odds.log(), head_fit[:, None] + tail_fit
        likely = pair_logits + fits / 2 > PAIR_FLOOR
        scores = logits.numpy()
        for (head, tail, number), pair_logit, fit in zip(
            likely.nonzero().tolist(), pair_logits[likely].tolist(), fits[likely].tolist(), strict=True
        ):
            if head == tail:
                continue
            relation = self.card.relations[number]
            _, one, other = max((scores[a, b, number], a, b) for a in members[head] for b in members[tail])
            types_of = head_type[head][number], tail_type[head if relation == SYNONYM else tail][number]
            yield Proposal(
                window.mention(spans[one], self.card.types[types_of[0]], named[one]),
                relation,
                window.mention(spans[other], self.card.types[types_of[1]], named[other]),
                pair_logit,
                fit,
            )
