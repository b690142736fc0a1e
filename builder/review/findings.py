"""What is wrong between published facts: contradictions, and decision chains that break off."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from builder.review.risks import risks
from kgqa.facts import Fact
from kgqa.graph.catalog import IN_LIST, as_list
from kgqa.graph.snapshot import Snapshot
from kgqa.names import name_key

Finding = tuple[str, list[Fact]]  # what is wrong, and the facts concerned


def contradictions(snapshot: Snapshot) -> Iterator[Finding]:
    """The newest source's fact comes first."""
    for reason, facts in (*opposed_facts(snapshot), *differing_doses(snapshot)):
        yield reason, sorted(facts, key=lambda fact: -max(evidence.year or 0 for evidence in fact.evidence))


def opposed_facts(snapshot: Snapshot) -> Iterator[Finding]:
    pairs = snapshot.catalog.select(
        "SELECT group_concat(id) FROM facts GROUP BY head, tail HAVING count(DISTINCT relation || negated) > 1"
    )
    for (ids,) in pairs.fetchall():
        facts = snapshot.facts(ids.split(","))
        for first, second in product(facts, facts):
            conditions = {fact.qualifiers.get("condition") for fact in (first, second)} - {None}
            if first.negated or len(conditions) > 1:
                continue
            if second.negated and first.relation == second.relation:
                yield "one passage affirms what another denies", [first, second]
            elif not second.negated and (first.relation, second.relation) in risks().opposed:
                yield f"both {first.relation} and {second.relation}", [first, second]


def differing_doses(snapshot: Snapshot) -> Iterator[Finding]:
    dose = risks().dose
    ids = snapshot.catalog.select("SELECT id FROM facts WHERE relation = ? AND NOT negated", dose.relation)
    comparable: defaultdict[tuple[str, ...], list[Fact]] = defaultdict(list)
    for fact in snapshot.facts(identity for (identity,) in ids):
        comparable[fact.head.id, *(name_key(fact.qualifiers.get(key, "")) for key in dose.compared_on)].append(fact)
    for facts in comparable.values():
        amounts: defaultdict[str, set[str]] = defaultdict(set)
        for fact in facts:
            for evidence in fact.evidence:
                amounts[evidence.source].add(amount_of(fact))
        if len({frozenset(given) for given in amounts.values()}) > 1:
            yield "sources give different doses for the same use", facts


def amount_of(fact: Fact) -> str:
    parsed = fact.qualifiers.get("amount", "") + fact.qualifiers.get("unit", "")
    return "".join((parsed or fact.tail.name).casefold().split())


def broken_chains(snapshot: Snapshot) -> Iterator[Finding]:
    chain = risks().chain
    ids = snapshot.catalog.select(
        f"WITH managed AS (SELECT DISTINCT tail FROM facts WHERE relation {IN_LIST} AND NOT negated) "
        "SELECT min(id) FROM facts WHERE relation = ? AND NOT negated AND head IN managed AND tail NOT IN managed "
        "GROUP BY head, tail",
        as_list(chain.managed_by),
        chain.leads_to,
    )
    for fact in snapshot.facts(identity for (identity,) in ids):
        yield f"{fact.head.name} is treated, but nothing manages its complication {fact.tail.name}", [fact]
