"""Things that a query found, before they are weighed for the patient."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from kgqa.facts import Concept, Fact
from kgqa.link.mentions import thing_of


@dataclass
class Finding:
    concept: Concept
    types: set[str]  # of every concept that is this thing
    facts: list[Fact] = field(default_factory=list)  # that make it an answer
    denials: list[Fact] = field(default_factory=list)  # that say it is none
    links: list[Fact] = field(default_factory=list)  # the hops that led to it, and why it is of the wanted class
    notes: dict[str, list[Fact]] = field(default_factory=dict)  # how it came by borrowed facts, with the memberships
    borrowed: set[str] = field(default_factory=set)  # ids of the facts that are stated of a class, not of it
    partial: set[str] = field(default_factory=set)  # ids of those that hold for a part of what was asked about

    def absorb(self, other: "Finding") -> None:
        self.types |= other.types
        self.partial |= other.partial
        self.borrowed |= other.borrowed - {fact.id for fact in (*self.facts, *self.denials)}
        for own, more in ((self.facts, other.facts), (self.denials, other.denials), (self.links, other.links)):
            known = {fact.id for fact in own}
            own += [fact for fact in more if fact.id not in known]
        self.notes = other.notes | self.notes


class Findings(dict[tuple[str, str], Finding]):
    """One entry per thing."""

    def add(self, finding: Finding) -> None:
        key = thing_of(finding.concept)
        if key not in self:
            self[key] = Finding(finding.concept, set())
        self[key].absorb(finding)

    @classmethod
    def union(cls, parts: Iterable["Findings"]) -> "Findings":
        found = cls()
        for part in parts:
            for finding in part.values():
                found.add(finding)
        return found

    @classmethod
    def intersection(cls, parts: list["Findings"]) -> "Findings":
        """What every part affirms, with the facts of them all."""
        if len(parts) == 1:
            return parts[0]
        joined = cls.union(parts)
        return cls((key, one) for key, one in joined.items() if all(key in p and p[key].facts for p in parts))

    @property
    def affirmed(self) -> list[Finding]:
        return [finding for finding in self.values() if finding.facts]
