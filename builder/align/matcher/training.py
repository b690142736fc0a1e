"""Trains the matcher on names that were coded to a terminology."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch

from builder.align.matcher.associations import Counted, Example, associate
from builder.align.matcher.features import Describer
from builder.align.matcher.labels import Labels
from builder.align.matcher.ranker import Ranker, Weights, standardised
from kgqa.console import Progress, no_progress
from kgqa.errors import InputError
from kgqa.ledger.terms import Term

FOLDS = 8
FEWEST_EXAMPLES = 50
MEMBERS = 5
EPOCHS = 16
BATCH = 64
RATE = 5e-3
DROPOUT = 0.2
WEIGHT_OF_SEVERAL = 0.6  # of a name that was coded to several terms


class Lessons(NamedTuple):
    measures: np.ndarray  # names × shortlist × measures
    right: np.ndarray  # names × shortlist
    counts: np.ndarray  # of each name's terms


def train_matcher(
    examples: Sequence[Example], terms: Sequence[Term], thesauri: Sequence[Term] = (), progress: Progress = no_progress
) -> Weights:
    labels = Labels(terms)
    known = {term.name for term in terms}
    examples = [example for example in examples if known.intersection(example.terms)]
    if len(examples) < FEWEST_EXAMPLES:
        raise InputError(f"{len(examples)} names are coded to a term of the table; at least {FEWEST_EXAMPLES} must be")
    synonyms = [
        Example(alias, (term.name,))
        for term in thesauri
        if term.name in known
        for alias in term.synonyms
        if alias not in known
    ]
    counted = Counted.of(examples, synonyms, labels)
    return Weights(associate(counted), fit_ranker(lessons_of(examples, counted, labels, progress), progress))


def lessons_of(examples: Sequence[Example], counted: Counted, labels: Labels, progress: Progress) -> Lessons:
    """Each name is described with what the other names taught, as an unseen one will be."""
    folds, parts = np.arange(len(counted.labelled)) % FOLDS, []
    for fold in range(FOLDS):
        progress("Describing names", fold, FOLDS)
        held = examples[fold::FOLDS]
        describer = Describer(labels, associate(counted.only((folds != fold) | ~counted.labelled)))
        shortlists = describer.shortlists([example.name for example in held])
        right = [
            [labels.senses[sense].name in example.terms for sense in senses]
            for example, senses in zip(held, labels.sense[shortlists.labels], strict=True)
        ]
        parts.append((shortlists.measures, np.array(right), np.array([len(example.terms) for example in held])))
    progress("Describing names", FOLDS, FOLDS)
    return Lessons(*map(np.concatenate, zip(*parts, strict=True)))


def fit_ranker(lessons: Lessons, progress: Progress = no_progress) -> Ranker:
    mean, spread = lessons.measures.mean((0, 1)), lessons.measures.std((0, 1)) + 1e-3
    inputs = torch.tensor(standardised(lessons.measures, mean, spread))
    right = torch.tensor(np.column_stack([lessons.right, ~lessons.right.any(1)]))
    members = []
    for seed in range(MEMBERS):
        progress("Training the ranker", seed, MEMBERS)
        members.append(_fit_member(inputs, right, torch.tensor(lessons.counts, dtype=torch.float32), seed))
    progress("Training the ranker", MEMBERS, MEMBERS)
    return Ranker(mean, spread, *map(np.stack, zip(*members, strict=True)))


def _fit_member(inputs: torch.Tensor, right: torch.Tensor, counts: torch.Tensor, seed: int) -> list[np.ndarray]:
    torch.manual_seed(seed)
    first, second, last = torch.nn.Linear(inputs.shape[2], 64), torch.nn.Linear(64, 32), torch.nn.Linear(32, 1)
    # A name with several terms may be coded to a small part of itself. Being told so keeps that habit out of the rest.
    several = torch.nn.Linear(2, 64, bias=False)
    plurality = 2 * torch.stack([(counts > 1).float(), counts.log()], 1)
    importance = torch.where(counts > 1, WEIGHT_OF_SEVERAL, 1)
    optimizer = torch.optim.AdamW(torch.nn.ModuleList([first, second, last, several]).parameters(), weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, RATE, total_steps=EPOCHS * (len(inputs) // BATCH + 1))
    for _ in range(EPOCHS):
        for batch in torch.randperm(len(inputs)).split(BATCH):
            kept = (torch.rand(len(batch), 1, inputs.shape[2]) > DROPOUT) / (1 - DROPOUT)
            hidden = first(inputs[batch] * kept) + several(plurality[batch])[:, None]
            scores = torch.nn.functional.pad(last(second(hidden.relu()).relu())[..., 0], (0, 1))
            # Each right label must beat all the wrong ones.
            wrong = scores.masked_fill(right[batch], -1e4).logsumexp(1, keepdim=True)
            losses = (torch.nn.functional.softplus(wrong - scores) * right[batch]).sum(1) / right[batch].sum(1).sqrt()
            optimizer.zero_grad()
            (losses * importance[batch]).mean().backward()
            optimizer.step()
            schedule.step()
    parts = first.weight.T, first.bias, second.weight.T, second.bias, last.weight[0], last.bias
    return [part.detach().numpy() for part in parts]
