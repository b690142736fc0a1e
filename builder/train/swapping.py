"""New texts from labelled ones, by swapping a name for another that plays the same part elsewhere."""

import random
from collections import defaultdict
from collections.abc import Sequence

from builder.train.examples import LabelledText
from builder.train.recipe import Corpus
from kgqa.schema import SYNONYM

TOLD_BY_THE_NAMES = (SYNONYM, "IS_A")


class Swapper:
    def __init__(self, examples: Sequence[LabelledText], corpus: Corpus, generator: random.Random) -> None:
        self.corpus, self.generator = corpus, generator
        self.tails: defaultdict[tuple[str, str | None], list[str]] = defaultdict(list)
        for example in examples:
            for triple in example.triples:
                self.tails[triple.relation, triple.tail_type].append(triple.tail)

    def vary(self, example: LabelledText, chance: float) -> LabelledText:
        """The example with some tails replaced, each wherever it occurs."""
        names = {name for triple in example.triples for name in (triple.head, triple.tail)}
        fixed = {triple.head for triple in example.triples}
        fixed |= {t.tail for t in example.triples if self.corpus.meaning(t.relation).relation in TOLD_BY_THE_NAMES}
        text, swaps = example.text, dict[str, str]()
        for triple in example.triples:
            old = triple.tail
            if old in fixed or old in swaps or self.generator.random() >= chance:
                continue
            new = self.generator.choice(self.tails[triple.relation, triple.tail_type])
            others = names - {old}
            if new not in text and not any(name in other or other in name for name in (old, new) for other in others):
                text, swaps[old], names = text.replace(old, new), new, others | {new}
        triples = [
            triple.model_copy(update={"tail": swaps.get(triple.tail, triple.tail)}) for triple in example.triples
        ]
        return example.model_copy(update={"text": text, "triples": triples}) if swaps else example
