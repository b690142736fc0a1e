"""Pairs that are alike enough to show a reviewer. Similarity proposes a merge; it never makes one."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from builder.align.groups import Group, Groups
from builder.align.similarity import pairs_by_characters
from builder.align.vetoes import difference

LEAST_JACCARD = 0.8
SHORTEST_NAME = 3


def doubt_look_alikes(groups: Groups, imports: Collection[str]) -> None:
    by_type: dict[str, list[Group]] = defaultdict(list)
    for group in groups:
        by_type[group.type].append(group)
    for own in by_type.values():
        # An import has told its own names apart, so pairs within one are not asked about.
        origins = [groups.sources_of(group) for group in own]
        if len(everywhere := set().union(*origins)) == 1 and everywhere.pop() in imports:
            continue
        named = [(n, name) for n, group in enumerate(own) for name in group.names if len(name) >= SHORTEST_NAME]
        pairs = pairs_by_characters([own[n].names[name] for n, name in named], LEAST_JACCARD)
        for (first, second), score in sorted(pairs.items()):
            (ours, our_name), (theirs, their_name) = named[first], named[second]
            if origins[ours].isdisjoint(imports) or origins[ours] != origins[theirs]:
                doubt_similar(groups, [(own[ours].type, our_name, their_name, score)], "similar characters")


def doubt_similar(groups: Groups, pairs: Iterable[tuple[str, str, str, float]], reason: str) -> None:
    """Each pair is a type, two of its names and their score. Those that a veto tells apart are passed over."""
    for node_type, first, second, score in pairs:
        ours, theirs = groups.by_name[node_type, first], groups.by_name[node_type, second]
        if ours is not theirs and not (groups.objection(ours, theirs) or difference(first, second)):
            groups.doubt(node_type, first, second, round(score, 2), reason)
