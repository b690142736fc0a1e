"""Each baseline finds names, then links them."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import permutations

import torch
from ahocorasick_rs import AhoCorasick, MatchKind
from torch import Tensor, nn

from builder.extract.extractor import Extraction, Mention, Triple
from builder.extract.span.proposals import label_key
from builder.extract.span.units import Passage, Span
from builder.extract.span.weights import load_tokenizer
from builder.extract.span.windows import windows
from builder.train.curriculum import Batch, batches
from builder.train.examples import LabelledText
from builder.train.lessons import Lesson, lessons
from builder.train.loss import pair_loss
from builder.train.recipe import Corpus
from eval.extraction.baselines.models import Encoder, PairModel, Tagger
from eval.extraction.scoring import UNTYPED
from kgqa.console import Progress
from kgqa.schema import Schema

Names = dict[Span, str]  # with their types
Links = list[tuple[Span, str, Span, float]]
BASE_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
BATCH_TOKENS = 480
KEEP, PUBLISH = 0.3, 0.8


def run_baselines(
    train: Sequence[LabelledText], corpus: Corpus, schema: Schema, texts: Sequence[str], epochs: int, progress: Progress
) -> Iterator[tuple[str, list[Extraction]]]:
    torch.manual_seed(0)
    tokenizer = load_tokenizer(BASE_MODEL)
    taught = [lesson for example in train for lesson in lessons(example, corpus, tokenizer, schema) if lesson.names]
    plan = [batch for epoch in range(epochs) for batch in batches(taught, BATCH_TOKENS, random.Random(epoch))]
    parts = [
        (number, window) for number, text in enumerate(texts) for window in windows(text, tokenizer, corpus.window)
    ]

    def extractions(names: list[Names], link: Callable[[Passage, Names], Links]) -> list[Extraction]:
        found = [Extraction() for _ in texts]
        for (number, window), typed in zip(parts, names, strict=True):
            mentions: dict[Span, Mention] = {span: window.mention(span, typed[span], 1) for span in typed}
            found[number].mentions += mentions.values()
            found[number].triples += [
                Triple(mentions[head], relation, mentions[tail], chance, chance >= PUBLISH)
                for head, relation, tail, chance in link(window.passage, typed)
                if chance >= KEEP and label_key(mentions[head].name) != label_key(mentions[tail].name)
            ]
        return found

    by_types = _co_occurrence(taught)
    listed = _dictionary(taught)
    yield "dictionary + co-occurrence", extractions([listed(window.passage) for _, window in parts], by_types)

    types = sorted({node_type for lesson in taught for node_type in _names(lesson).values()})
    tagger = Tagger(Encoder(BASE_MODEL, convolutional=False), len(types))
    _fit("BERT-BiLSTM-CRF", tagger, partial(_tagger_loss, tagger, types), plan, progress)
    tagged = [_spans(tagger.best_tags(window.passage), types) for _, window in parts]
    yield "BERT-BiLSTM-CRF + co-occurrence", extractions(tagged, by_types)

    relations = tuple(sorted({relation for lesson in taught for _, relation, _ in lesson.labels.triples}))
    for convolutional in (True, False):
        for attention in (False, True):
            name = f"{'CNN' if convolutional else 'BERT'} pairs{' with attention' * attention}"
            model = PairModel(Encoder(BASE_MODEL, convolutional), len(relations), attention)
            _fit(name, model, partial(_pairs_loss, model, relations), plan, progress)
            yield f"BERT-BiLSTM-CRF + {name}", extractions(tagged, partial(_classified, model, relations))


def _names(lesson: Lesson) -> Names:
    types = lesson.labels.types
    return {span: (types.get(label_key(lesson.passage.name(*span))) or (UNTYPED,))[0] for span in lesson.names}


def _dictionary(taught: Sequence[Lesson]) -> Callable[[Passage], Names]:
    """The training names, each with its commonest type."""
    seen = Counter((lesson.passage.name(*span), kind) for lesson in taught for span, kind in _names(lesson).items())
    types = {name: node_type for (name, node_type), _ in reversed(seen.most_common()) if len(name) > 1}
    automaton = AhoCorasick(list(types), matchkind=MatchKind.LeftmostLongest)

    def find(passage: Passage) -> Names:
        spans = (passage.span(start, end) for _, start, end in automaton.find_matches_as_indexes(passage.text))
        return {span: types[passage.name(*span)] for span in spans if span}

    return find


def _co_occurrence(taught: Sequence[Lesson]) -> Callable[[Passage, Names], Links]:
    """Links two names by the relation that their types most often have, with its share as the chance."""
    together, related = Counter[tuple[str, str]](), Counter[tuple[str, str, str]]()
    for lesson in taught:
        types = {label_key(lesson.passage.name(*span)): node_type for span, node_type in _names(lesson).items()}
        together.update(permutations(types.values(), 2))
        present = (triple for triple in lesson.labels.triples if triple[0] in types and triple[2] in types)
        related.update((types[head], relation, types[tail]) for head, relation, tail in present if head != tail)
    usual = {
        (head, tail): (relation, count / together[head, tail])
        for (head, relation, tail), count in reversed(related.most_common())
    }

    def link(passage: Passage, names: Names) -> Links:
        pairs = ((head, tail, usual.get((names[head], names[tail]))) for head, tail in permutations(names, 2))
        return [(head, known[0], tail, known[1]) for head, tail, known in pairs if known]

    return link


def _fit(
    name: str, model: Tagger | PairModel, loss: Callable[[Batch], Tensor], plan: list[Batch], progress: Progress
) -> None:
    bert = set(model.encoder.bert.parameters())
    new = [parameter for parameter in model.parameters() if parameter not in bert]
    groups = [{"params": list(model.encoder.bert.parameters()), "lr": 2e-4}, {"params": new, "lr": 2e-3}]
    optimizer = torch.optim.AdamW(groups, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1.0, 0.05, len(plan))
    for done, batch in enumerate(plan, 1):
        loss(batch).backward()
        nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        progress(f"Training {name}", done, len(plan))
    model.requires_grad_(False)


def _tagger_loss(tagger: Tagger, types: list[str], batch: Batch) -> Tensor:
    rows = []
    for lesson in batch:
        tags = [0] * len(lesson.passage.units)
        for (first, last), node_type in _names(lesson).items():
            if not any(tags[first : last + 1]):
                begin = 2 * types.index(node_type) + 1
                tags[first : last + 1] = [begin] + [begin + 1] * (last - first)
        rows.append(tags)
    return tagger.loss([lesson.passage for lesson in batch], rows)


def _spans(tags: list[int], types: list[str]) -> Names:
    names = {}
    for first, tag in enumerate(tags):
        if tag % 2:
            last = first
            while tags[last + 1 : last + 2] == [tag + 1]:
                last += 1
            names[first, last] = types[tag // 2]
    return names


def _pairs_loss(model: PairModel, relations: tuple[str, ...], batch: Batch) -> Tensor:
    logits = model([lesson.passage for lesson in batch], [lesson.names for lesson in batch])
    losses = [pair_loss(each, lesson.names, lesson, relations) for each, lesson in zip(logits, batch, strict=True)]
    return torch.stack(losses).sum()


def _classified(model: PairModel, relations: tuple[str, ...], passage: Passage, names: Names) -> Links:
    if not (spans := list(names)):
        return []
    chances = model([passage], [spans])[0].sigmoid()
    return [
        (spans[head], relations[relation], spans[tail], float(chances[head, tail, relation]))
        for head, tail, relation in (chances >= KEEP).nonzero().tolist()
    ]
