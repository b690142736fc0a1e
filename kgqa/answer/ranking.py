"""The order of an answer's items, and of each item's facts."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from kgqa.answer.applying import Fit, echoes, is_limited, is_special, weight, year_of
from kgqa.answer.findings import Finding
from kgqa.answer.model import Item
from kgqa.answer.voice import Voice
from kgqa.facts import Fact
from kgqa.names import fold
from kgqa.parse.situation import Applies
from kgqa.parse.wording import words

APPLIES: tuple[Applies, ...] = ("yes", "unknown", "no")
MENTION = {"kind": "description"}


class Standing(NamedTuple):
    """Lower comes first."""

    closeness: tuple[int, ...]  # to the patient and to the question's words
    weight: tuple[int, ...]
    ties: tuple[object, ...]


class Ranking:
    def __init__(self, fits: Mapping[str, Fit], hints: Sequence[str], voice: Voice) -> None:
        self._fits = fits
        self._hints = hints
        self._voice = voice
        self._standings: dict[str, Standing] = {}  # a class's fact is ranked again for each member

    def of_fact(self, fact: Fact, finding: Finding) -> tuple[object, ...]:
        standing = self._standing(fact)
        return standing.closeness, fact.id in finding.borrowed, standing.weight, is_limited(fact), standing.ties

    def of_item(self, item: Item, finding: Finding) -> tuple[object, ...]:
        """By its best fact; between equals, the best supported, and then as the source lists them."""
        facts = [fact for fact in item.facts if fact.id in self._fits]
        best, place = self._standing(facts[0]), facts[0].evidence[0]
        support = sum(len(fact.evidence) for fact in facts)
        written = place.source, place.start, place.tail_span or (0, 0), place.head_span or (0, 0), item.name
        # "Antihypertensives" is a true answer to what treats hypertension, and an idle one.
        idle = finding.concept.en in words().purposes
        borrowed = facts[0].id in finding.borrowed
        return idle, APPLIES.index(item.applies), best.closeness, borrowed, best.weight, -support, best.ties, written

    def _standing(self, fact: Fact) -> Standing:
        if fact.id not in self._standings:
            fitted, own = self._fits[fact.id], weight(fact)
            echoed = echoes(fact, self._hints) if self._hints else 0
            # "After osimertinib" is answered first by what is stated for those who have had it.
            named = echoed and any(hint in fold(fact.qualifiers.get("condition", "")) for hint in self._hints)
            # However strong, advice for some other kind of patient counts as no more than a mention.
            foreign = is_limited(fact) and not fitted.is_for_this_patient
            self._standings[fact.id] = Standing(
                (APPLIES.index(fitted.applies), -fitted.matched - named, -echoed),
                max(own, weight(replace(fact, qualifiers=MENTION))) if foreign and is_special(fact) else own,
                (own, -year_of(fact), self._voice.is_foreign(fact.evidence[0])),
            )
        return self._standings[fact.id]
