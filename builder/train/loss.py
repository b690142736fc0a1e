"""The loss of one lesson. What a set does not label is not taught as absent."""

import math
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from builder.extract.span.card import Card
from builder.extract.span.network import IMPOSSIBLE, Heads, likely_spans, name_odds
from builder.extract.span.proposals import label_key
from builder.extract.span.units import Span
from builder.train.lessons import Lesson

# Most pairs have no relation, so a set that does not label one is still weak evidence against it.
UNLABELLED_WEIGHT = 0.02
SECOND_CHOICE = math.log(0.6)
UNLABELLED_NAME = SECOND_CHOICE / 8
RIVAL_FLOOR = 0.05
MAX_RIVALS = 24


class Guess(NamedTuple):
    """What a network makes of a lesson."""

    names: Tensor  # the detector's log probabilities
    spans: list[Span]
    pairs: Tensor | None  # the classifier's logits for those spans


def guess(heads: Heads, states: Tensor, lesson: Lesson, spans: list[Span] | None = None) -> Guess:
    names = heads.detector(states)
    if lesson.corpus.complete_relations == () and not lesson.labels.triples:
        return Guess(names, [], None)
    if spans is None:
        # The detector's own guesses stand beside the labelled names, as they will when no labels are there.
        spans = sorted({*lesson.names, *likely_spans(names, RIVAL_FLOOR, MAX_RIVALS)})
    pairs = heads.classifier(states, torch.tensor(spans, device=states.device)) if len(spans) > 1 else None
    return Guess(names, spans, pairs)


def lesson_loss(guessed: Guess, lesson: Lesson, card: Card) -> Tensor:
    loss = -(guessed.names + _allowed_classes(lesson, card, guessed.names)).logsumexp(-1).sum()
    return loss if guessed.pairs is None else loss + pair_loss(guessed.pairs, guessed.spans, lesson, card.relations)


def disagreement(student: Guess, teacher: Guess) -> Tensor:
    loss = -(teacher.names.exp() * student.names).sum()
    if student.pairs is None or teacher.pairs is None:
        return loss
    return loss + functional.binary_cross_entropy_with_logits(student.pairs, teacher.pairs.sigmoid(), reduction="sum")


def _log_missed(labelled_share: float) -> float:
    return math.log1p(-labelled_share) if labelled_share < 1 else IMPOSSIBLE


def _allowed_classes(lesson: Lesson, card: Card, like: Tensor) -> Tensor:
    """For each span, the log weight of each class that its label leaves possible."""
    complete = lesson.corpus.complete_types
    missed = _log_missed(math.sqrt(lesson.corpus.labelled_share))  # a name has several triples to be labelled by
    open_types = [missed if complete is None or name in complete else UNLABELLED_NAME for name in card.types]
    allowed = torch.tensor([0.0, *open_types]).repeat(*like.shape[:2], 1)
    firsts = torch.arange(like.shape[0])[:, None]
    lasts = firsts + torch.arange(like.shape[1])
    for first, last in lesson.names:
        allowed[(firsts <= last) & (lasts >= first), 1:] = IMPOSSIBLE
    for first, last in lesson.names:
        types = lesson.labels.types.get(label_key(lesson.passage.name(first, last))) or ()
        weights = [
            SECOND_CHOICE * (name not in types[:1]) if name in types or not types else IMPOSSIBLE for name in card.types
        ]
        allowed[first, last - first] = torch.tensor([IMPOSSIBLE, *weights])
    return allowed.to(like.device)


def pair_loss(logits: Tensor, spans: list[Span], lesson: Lesson, relations: tuple[str, ...]) -> Tensor:
    """A labelled pair of names needs only one pair of its mentions to state the relation."""
    index, odds = name_odds(logits, [label_key(lesson.passage.name(*span)) for span in spans])
    complete = lesson.corpus.complete_relations
    weights = torch.tensor([1.0 if complete is None or name in complete else UNLABELLED_WEIGHT for name in relations])
    weights = weights.repeat(len(index), len(index), 1)
    targets = torch.zeros_like(weights)
    for head, relation, tail in lesson.labels.triples:
        if head in index and tail in index:
            targets[index[head], index[tail], relations.index(relation)] = 1
            weights[index[head], index[tail]] = weights[index[tail], index[head]] = 1
    for head, relation, tail in lesson.labels.undecided - lesson.labels.triples:
        if head in index and tail in index and relation in relations:
            weights[index[head], index[tail], relations.index(relation)] = 0
    # An unlabelled pair is either false, or true and missed by the set.
    logits = odds.log()
    unlabelled = functional.softplus(logits + _log_missed(lesson.corpus.labelled_share))
    likelihoods = torch.where(targets.to(odds) > 0, logits, unlabelled) - functional.softplus(logits)
    return -(weights.to(odds) * likelihoods).sum()
