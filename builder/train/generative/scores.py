"""How many of a generative extractor's triples are right."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from builder.extract.generative.extractor import GenerativeExtractor
from builder.train.judging import Key
from kgqa.console import Progress


@dataclass(frozen=True)
class Scores:
    counts: list[tuple[int, int, int]]  # per text: the triples that are right, found and labelled
    ungrounded: int
    incomplete: int

    @property
    def totals(self) -> list[int]:
        return [sum(column) for column in zip(*self.counts, strict=True)]

    def to_json(self) -> dict[str, float]:
        right, found, labelled = self.totals
        shares = {
            "precision": right / (found or 1),
            "recall": right / (labelled or 1),
            "f1": 2 * right / (found + labelled or 1),
        }
        sizes = {"texts": len(self.counts), "labelled": labelled, "found": found}
        lost = {"ungrounded": self.ungrounded, "incomplete": self.incomplete}
        return {name: round(share, 3) for name, share in shares.items()} | sizes | lost


def score(extractor: GenerativeExtractor, keys: Sequence[Key], label: str, progress: Progress) -> Scores:
    done = count(1)
    extractions, incomplete = extractor.attempt(
        [key.text for key in keys], lambda _: progress(label, next(done), len(keys))
    )
    counts = []
    for key, extraction in zip(keys, extractions, strict=True):
        found = key.judged(extraction.triples).keys()
        counts.append((len(found & key.triples.keys()), len(found), len(key.triples)))
    return Scores(counts, sum(extraction.ungrounded for extraction in extractions), len(incomplete))
