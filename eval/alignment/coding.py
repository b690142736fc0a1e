"""Top-1 accuracy of coding names to a terminology, beside similarity alone."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer

from builder.align.embedding import embed
from builder.align.matcher.associations import Example
from builder.align.terms.coding import Coder
from builder.align.terms.terminology import Terminology
from kgqa.console import Progress
from kgqa.errors import InputError


def scored_examples(examples: Sequence[Example], terminology: Terminology) -> list[Example]:
    """Those with one term, which the terminology has."""
    known = {term.name for term in terminology.terms}
    if not (scored := [example for example in examples if len(example.terms) == 1 and example.terms[0] in known]):
        raise InputError("no name is coded to exactly one term of the terminology")
    return scored


def score_matcher(examples: Sequence[Example], terminology: Terminology, matcher: Path | None) -> dict[str, Any]:
    started = time.process_time()
    codings = list(Coder(terminology, matcher).code([example.name for example in examples]))
    ranked = [[term.name for term, _ in coding.candidates] for coding in codings]
    right = np.array([names[:1] == [*example.terms] for names, example in zip(ranked, examples, strict=True)])
    accepted = np.array([coding.accepted for coding in codings])
    return {
        "top1": _share(right),
        "top5": _share([example.terms[0] in names for names, example in zip(ranked, examples, strict=True)]),
        "accepted": _share(accepted),
        "accepted_precision": _share(right[accepted]),
        "cpu_seconds": round(time.process_time() - started, 1),
    }


def score_jaccard(examples: Sequence[Example], terminology: Terminology) -> dict[str, Any]:
    started, labels = time.process_time(), [term.name for term in terminology.terms]
    counter = CountVectorizer(analyzer="char", binary=True, dtype=np.float32)
    theirs = counter.fit_transform(labels).T.tocsr()
    sizes, best = np.asarray(theirs.sum(0))[0], []
    for example in examples:
        shared = (counter.transform([example.name]) @ theirs).toarray()[0]
        best.append(labels[np.argmax(shared / (sizes + len(set(example.name.lower())) - shared))])
    return {"top1": _top1(best, examples), "cpu_seconds": round(time.process_time() - started, 1)}


def score_sbert(
    examples: Sequence[Example], terminology: Terminology, cache: Path, progress: Progress
) -> dict[str, Any]:
    labels = sorted({term.name for term in terminology.terms})
    theirs, ours = embed(labels, cache, progress), embed([example.name for example in examples], cache, progress)
    return {"top1": _top1([labels[np.argmax(theirs @ vector)] for vector in ours], examples)}


def _top1(best: Sequence[str], examples: Sequence[Example]) -> float | None:
    return _share([name == example.terms[0] for name, example in zip(best, examples, strict=True)])


def _share(outcomes: Any) -> float | None:
    return round(float(np.mean(outcomes)), 3) if len(outcomes) else None
