"""Reviewers' merges and splits. They outrank all other evidence, and a later one outranks an earlier one."""

from collections.abc import Iterator, Sequence

from builder.align.groups import Group, Groups, TypedName
from kgqa.ledger.decisions import Decision
from kgqa.lexicon.lexicon import default_lexicon
from kgqa.names import name_key


def split_spellings(decisions: Sequence[Decision]) -> Iterator[TypedName]:
    """The names that were split from another spelling of theirs."""
    latest = {
        (decision.payload["type"], frozenset(decision.payload["names"])): decision
        for decision in decisions
        if decision.action in ("merge", "split")
    }
    for (node_type, names), decision in latest.items():
        if decision.action == "split" and len(names) == 2 and len(set(map(name_key, names))) == 1:
            yield node_type, decision.payload["names"][1]


def merge_decided(groups: Groups, decisions: Sequence[Decision]) -> None:
    for decision in reversed(decisions):
        if decision.action == "split":
            groups.keep_apart(decision.payload["type"], *decision.payload["names"])
        elif decision.action == "merge":
            first, second = (shown_as(groups, decision.payload["type"], name) for name in decision.payload["names"])
            if first and second:
                groups.join(first, second, f"merged by {decision.who}")


def shown_as(groups: Groups, node_type: str, name: str) -> Group | None:
    """The group behind a name that a reviewer saw, which may be the lexicon's and not a source's."""
    if group := groups.named(node_type, name):
        return group
    entry = default_lexicon().sure_meaning(name_key(name), node_type)
    sure = [other for other in entry.names if other not in entry.ambiguous] if entry else []
    return next(filter(None, (groups.named(node_type, other) for other in sure)), None)
