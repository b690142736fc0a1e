"""Sources give different formulas under one name. Their herbs, mixed, would be a formula that none of them gives."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from kgqa.answer.findings import Findings
from kgqa.answer.model import Item
from kgqa.facts import Evidence, Fact

OF_VERSION = ("version", "modified", "indication", "condition")


class Version(NamedTuple):
    whole: Fact  # a fact with only the qualifiers that all of its herbs share
    herbs: list[Fact]  # each without those, in the source's order


def versions(items: Sequence[Item]) -> list[Version]:
    """None unless the items are the herbs of formulas. Classical ones come before modified ones."""
    pairs = [(item, fact) for item in items for fact in item.facts]
    if not all(_is_of_formula(fact) and fact.tail == item.concept for item, fact in pairs):
        return []
    groups: dict[tuple[object, ...], list[Fact]] = {}
    for _, fact in pairs:
        for place in fact.evidence:
            groups.setdefault(_key(fact, place), []).append(replace(fact, evidence=[place]))
    return sorted(map(_version, groups.values()), key=lambda version: "modified" in version.whole.qualifiers)


def in_one_version(found: Findings, parts: Sequence[Findings]) -> Findings:
    """Of the formulas that every part found, those with one version that holds all the herbs."""
    kept = Findings()
    for thing, finding in found.items():
        if all(_is_of_formula(fact) and fact.head == finding.concept for fact in finding.facts):
            common = set.intersection(*({_key(f, p) for f in part[thing].facts for p in f.evidence} for part in parts))
            facts = [fact for fact in finding.facts if any(_key(fact, place) in common for place in fact.evidence)]
            finding = replace(finding, facts=sorted(facts, key=lambda fact: fact.evidence[0].start))
        if finding.facts:
            kept[thing] = finding
    return kept


def _is_of_formula(fact: Fact) -> bool:
    return fact.relation == "CONTAINS" and fact.head.type == "Formula"


def _key(fact: Fact, place: Evidence) -> tuple[object, ...]:
    """In a table of triples each herb has a row of its own, so the passage tells nothing there."""
    passage = place.start if place.tail_span else None
    return fact.head.id, place.source, passage, *(fact.qualifiers.get(key) for key in OF_VERSION)


def _version(facts: list[Fact]) -> Version:
    facts = sorted(facts, key=lambda fact: (fact.evidence[0].start, fact.evidence[0].tail_span or (0, 0)))
    shared = {key: value for key, value in facts[0].qualifiers.items() if key in OF_VERSION}
    own = ({key: value for key, value in fact.qualifiers.items() if key not in OF_VERSION} for fact in facts)
    herbs = [replace(fact, qualifiers=rest) for fact, rest in zip(facts, own, strict=True)]
    return Version(replace(facts[0], qualifiers=shared), herbs)
