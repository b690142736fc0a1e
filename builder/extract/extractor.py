"""What every extractor offers: plain texts in, located names and triples out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

# A text may open with its topic, as in "influenza@Fever is common."; the topic is then a name like any other.
TOPIC_MARK = "@"


@dataclass(frozen=True, slots=True)
class Mention:
    name: str  # always text[start:end]
    type: str
    start: int
    end: int
    confidence: float = 1.0


@dataclass(frozen=True, slots=True)
class Triple:
    head: Mention
    relation: str
    tail: Mention
    confidence: float
    published: bool  # confident enough to enter the graph without review


@dataclass(slots=True)
class Extraction:
    mentions: list[Mention] = field(default_factory=list)
    triples: list[Triple] = field(default_factory=list)
    ungrounded: int = 0  # triples dropped because their names are not in the text


class Extractor(Protocol):
    @property
    def version(self) -> str:
        """Changes whenever the output may. Must be cheap: an up-to-date build loads no model."""

    def extract(self, texts: Sequence[str], advance: Callable[[int], None] | None = None) -> list[Extraction]:
        """One Extraction per text, of any length. `advance` is told how many more texts are done."""
