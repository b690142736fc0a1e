"""Seventeen members that each repeat their class's fact are one line of a reply."""

from collections.abc import Iterator, Sequence

from kgqa.answer.model import Item
from kgqa.link.mentions import thing_of


def with_followers(items: Sequence[Item]) -> Iterator[tuple[Item, list[Item]]]:
    """Each item with those that are listed only because it is: its members, and the regimens that hold it."""
    leaders = {thing_of(item.concept): item for item in items if item.concept and item.facts and not item.grounds}
    followers: dict[int, list[Item]] = {}
    for item in items:
        above = (leaders.get(thing_of(link.tail)) for links in item.grounds.values() for link in links)
        if leader := next((other for other in above if other and _only_repeats(item, other)), None):
            followers.setdefault(id(leader), []).append(item)
    folded = {id(item) for group in followers.values() for item in group}
    return ((item, followers.get(id(item), [])) for item in items if id(item) not in folded)


def _only_repeats(item: Item, leader: Item) -> bool:
    relation = leader.facts[0].relation
    heads = {thing_of(fact.head) for fact in item.facts if fact.relation == relation}
    return item.applies == leader.applies and item.concept is not None and thing_of(item.concept) not in heads
