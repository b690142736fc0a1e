"""What the network proposes for a text, and which of it becomes mentions and triples."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from builder.extract.extractor import Extraction, Mention, Triple
from builder.extract.span.card import Calibration


class Proposal(NamedTuple):
    head: Mention
    relation: str
    tail: Mention
    pair_logit: float
    names_log_probability: float  # that both are names, of types that the relation allows


@dataclass(slots=True)
class Proposals:
    mentions: list[Mention] = field(default_factory=list)  # these may overlap
    pairs: list[Proposal] = field(default_factory=list)


def label_key(name: str) -> str:
    """Equal for two occurrences of one name."""
    return name.strip().lower()


def decide(proposals: Proposals, calibration: Calibration) -> Extraction:
    triples = []
    for head, relation, tail, *scores in proposals.pairs:
        confidence = round(calibration.confidence(relation, *scores), 4)
        if confidence >= calibration.keep:
            triples.append(Triple(head, relation, tail, confidence, confidence >= calibration.publish))
    triples = _without_rivals(triples)
    triples.sort(key=lambda triple: (triple.head.start, triple.tail.start, triple.relation))
    return Extraction(_apart(proposals.mentions), triples)


def _without_rivals(triples: Iterable[Triple]) -> list[Triple]:
    """Of two readings of one statement (the same names, or other bounds for a name), the likelier."""
    kept, claimed = [], set[tuple[object, ...]]()
    for triple in sorted(triples, key=lambda triple: -triple.confidence):
        head, relation, tail = label_key(triple.head.name), triple.relation, label_key(triple.tail.name)
        claims = {
            (head, relation, tail),
            (tail, relation, head),
            *((head, relation, place) for place in range(triple.tail.start, triple.tail.end)),
            *((place, relation, tail) for place in range(triple.head.start, triple.head.end)),
        }
        if claimed.isdisjoint(claims):
            kept.append(triple)
            claimed |= claims
    return kept


def _apart(mentions: Iterable[Mention]) -> list[Mention]:
    """The likeliest mentions that do not overlap, in the text's order."""
    kept, taken = [], set[int]()
    for mention in sorted(mentions, key=lambda mention: -mention.confidence):
        if taken.isdisjoint(places := range(mention.start, mention.end)):
            kept.append(mention)
            taken.update(places)
    return sorted(kept, key=lambda mention: mention.start)
