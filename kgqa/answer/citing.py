"""Numbers the passages that a reply cites, in the order that it cites them."""

from collections.abc import Iterable

from kgqa.answer.model import Answer, Citation
from kgqa.answer.voice import Voice
from kgqa.facts import Evidence, Fact

CITATIONS_A_LINE = 3


class Citing:
    def __init__(self, answer: Answer, voice: Voice) -> None:
        self._voice = voice
        # A reply may word a fact with less than it holds; a citation has it whole.
        self._whole = {f.id: f for item in (*answer.items, *answer.against) for f in (*item.facts, *item.related)}
        self.citations: dict[tuple[str, int, int], Citation] = {}

    def marks(self, facts: Iterable[Fact]) -> str:
        """One passage of each source first, so that no source goes unnamed; then the newer, then the readable."""
        places = [(place, fact) for fact in facts for place in fact.evidence]
        firsts = {place.source: place for place, _ in reversed(places)}
        places.sort(key=lambda p: (firsts[p[0].source] is not p[0], -(p[0].year or 0), self._voice.is_foreign(p[0])))
        kept = list(dict.fromkeys(_key(place) for place, _ in places))[:CITATIONS_A_LINE]
        return "".join(dict.fromkeys(self.mark(place, fact) for place, fact in places if _key(place) in kept))

    def mark(self, place: Evidence, fact: Fact | None = None) -> str:
        citation = self.citations.setdefault(_key(place), Citation(len(self.citations) + 1, place, []))
        if fact and all(fact.id != known.id for known in citation.facts):
            citation.facts.append(self._whole.get(fact.id, fact))
        return f"[{citation.number}]"


def _key(place: Evidence) -> tuple[str, int, int]:
    return place.source, place.start, place.end
