"""The terms that a name may be coded to, best first: the Python counterpart of `kgqa link`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from builder.align.believing import against_listed
from builder.align.known import known_as
from builder.align.matcher.features import Describer
from builder.align.matcher.labels import Labels
from builder.align.matcher.ranker import SHIPPED, load_weights
from builder.align.matcher.reading import read_key
from builder.align.similarity import jaccard
from builder.align.terms.terminology import Terminology, labels_of
from builder.align.vetoes import coding_veto, difference
from kgqa.console import Progress, no_progress
from kgqa.ledger.terms import Term
from kgqa.lexicon.lexicon import Entry, default_lexicon
from kgqa.names import language_of, name_key

ACCEPTED_FROM = 0.89
RIVAL_FROM = 0.25
NEAR_DUPLICATE = 0.5  # Jaccard
SAME_NAME = 1.0
KNOWN_SYNONYM = 0.98
NAMES_AT_ONCE = 256
LIKENESSES = 15
# The ranker has learnt from diagnoses, where a broader term is a fair code. For a drug or a herb it is another thing.
RANKED_TYPES = frozenset({"Disease", "Symptom"})


class Choice(NamedTuple):
    term: Term
    score: float


@dataclass(frozen=True)
class Coding:
    name: str
    candidates: list[Choice]
    accepted: bool
    reason: str

    def to_json(self) -> dict[str, Any]:
        candidates = [
            {"id": term.code or term.name, "name": term.name, "score": round(score, 3)}
            for term, score in self.candidates
        ]
        return {"name": self.name, "candidates": candidates, "accepted": self.accepted, "reason": self.reason}


class Coder:
    def __init__(self, terminology: Terminology, matcher: Path | None = None) -> None:
        self.terminology = terminology
        self._weights = load_weights(matcher or SHIPPED)
        self._is_own_matcher = matcher is not None
        self._has_chinese = any(language_of(label) == "zh" for term in terminology.terms for label in labels_of(term))

    @cached_property
    def _labels(self) -> Labels:
        return Labels(self.terminology.terms)

    @cached_property
    def _describer(self) -> Describer:
        return Describer(self._labels, self._weights.associations)

    def code(self, names: Sequence[str], top: int = 5, progress: Progress = no_progress) -> Iterator[Coding]:
        for start in range(0, len(names), NAMES_AT_ONCE):
            batch = names[start : start + NAMES_AT_ONCE]
            shortlists = self._describer.shortlists(batch)
            chances = self._weights.ranker.chances(shortlists)
            for name, labels, own, cosines in zip(batch, shortlists.labels, chances, shortlists.cosines, strict=True):
                learnt = self._is_learnt(name, self._entry(name))
                ranked = self._by_chance(labels, own) if learnt else self._by_likeness(name, labels, cosines)
                candidates, objection, reason = self._decide(name, ranked)
                shown = [choice for choice in candidates[:top] if choice.score >= 0.0005]
                yield Coding(name, shown, not objection, objection or reason)
            progress("Linking", start + len(batch), len(names))

    def _by_chance(self, labels: np.ndarray, chances: np.ndarray) -> list[Choice]:
        senses, positions = np.unique(self._labels.sense[labels], return_inverse=True)
        scores = np.bincount(positions, chances)
        return [Choice(self._labels.senses[senses[n]], float(scores[n])) for n in np.argsort(-scores)]

    def _by_likeness(self, name: str, labels: np.ndarray, cosines: np.ndarray) -> list[Choice]:
        """Where the ranker has learnt nothing, its chances would mean nothing. A veto halves a score."""
        best: dict[Term, float] = {}
        for place in np.argsort(-cosines)[:LIKENESSES]:
            score = float(cosines[place]) / (2 if coding_veto(name, self._labels.texts[labels[place]]) else 1)
            best.setdefault(self._labels.senses[self._labels.sense[labels[place]]], score)
        return sorted(map(Choice, best, best.values()), key=lambda choice: -choice.score)

    def _decide(self, name: str, ranked: list[Choice]) -> tuple[list[Choice], str | None, str]:
        """The candidates, what speaks against accepting the first, and what speaks for it."""
        key, entry, terminology = name_key(name), self._entry(name), self.terminology
        written = {key: name}
        known = {name_key(other): other for other in entry.names if other not in entry.ambiguous} if entry else {}
        preferred = {name_key(other): other for other in (entry.zh, entry.en) if other} if entry else {}
        searches = [(written, terminology.by_name), (written, terminology.by_synonym), (preferred, terminology.by_name)]
        for names, index in (*searches, (known, terminology.by_name), (preferred, terminology.by_synonym)):
            found = {term: names[own] for own in names for term in index.get(own, ())}
            if index is terminology.by_synonym:
                node_type = entry.type if entry else self._types(name)[0]
                found = {t: own for t, own in found.items() if not against_listed(labels_of(t)[0], own, node_type)}
            if found:
                # ICD repeats a name down its levels, and coding wants the most specific code.
                named = list({term.name: term for term in sorted(found, key=lambda term: len(term.code))}.values())
                score, reason = (SAME_NAME, "it has this name") if names is written else (KNOWN_SYNONYM, "a synonym")
                return _led_by(named, score, ranked), self._rivalry(name, entry, named, ranked), reason
        return ranked, self._objection(name, entry, ranked[0]), "the matcher is sure"

    def _objection(self, name: str, entry: Entry | None, best: Choice) -> str | None:
        if not self._is_learnt(name, entry):
            return "no term has this name, and the matcher has learnt from Chinese diagnoses only"
        if best.score < ACCEPTED_FROM:
            return "the matcher is not sure"
        labels = labels_of(best.term)
        if all(dimensions := [coding_veto(name, label) for label in labels]):
            return f"they differ in {dimensions[0]}"
        other = self._entry(labels[0])
        if entry and other and entry != other:
            return "the lexicon tells them apart"
        return None if self._is_learnt(name, other) else f"{best.term.name} is no disease or symptom"

    def _rivalry(self, name: str, entry: Entry | None, named: list[Term], ranked: list[Choice]) -> str | None:
        """A large code table has near-duplicates, of which coders do not always take the one that is spelt alike."""
        if len(named) > 1:
            return f"{len(named)} terms fit"
        rivals = (term.name for term, chance in ranked if chance >= RIVAL_FROM and term.name != named[0].name)
        rival = next((other for other in rivals if _nearly_same(other, named[0].name)), None)
        return f"{rival} may be meant too" if rival and self._is_learnt(name, entry) else None

    def _is_learnt(self, name: str, entry: Entry | None) -> bool:
        """Whether the ranker's chances can be trusted for this name."""
        types = {entry.type} if entry else self.terminology.types or RANKED_TYPES
        chinese = language_of(name) == "zh" and self._has_chinese
        return self._is_own_matcher or (chinese and not RANKED_TYPES.isdisjoint(types))

    def _entry(self, name: str) -> Entry | None:
        """What the name surely means among things of the terminology's kind."""
        return next(filter(None, (known_as(name, node_type) for node_type in self._types(name))), None)

    def _types(self, name: str) -> list[str]:
        known = {entry.type for entry in default_lexicon().lookup(name)}
        return sorted(self.terminology.types or known or {"Disease", "Drug"})


def _nearly_same(first: str, second: str) -> bool:
    ours, theirs = (read_key(name_key(labels_of(Term("", name))[0])).core for name in (first, second))
    return jaccard(ours, theirs) >= NEAR_DUPLICATE and not difference(ours, theirs)


def _led_by(terms: list[Term], score: float, ranked: list[Choice]) -> list[Choice]:
    """The terms first, in the ranker's order. The other candidates follow, scaled to stay below them."""
    chances = {choice.term.name: choice.score for choice in ranked}
    leaders = sorted(terms, key=lambda term: -chances.get(term.name, 0))
    led = {term.name for term in terms}
    rest = [Choice(term, chance * score / len(terms) / 2) for term, chance in ranked if term.name not in led]
    return [Choice(term, score / len(terms)) for term in leaders] + rest
