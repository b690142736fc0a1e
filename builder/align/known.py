"""Merges by the shipped lexicon, and by rules of wording for the names that it lacks."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import cache

from builder.align.groups import Group, Groups
from builder.align.wording import Wordings
from kgqa.lexicon.lexicon import Entry, default_lexicon
from kgqa.names import name_key


@cache
def _wordings() -> Wordings:
    return Wordings(default_lexicon())


def known_as(name: str, node_type: str) -> Entry | None:
    """The entry that a name surely means, as it stands or reworded."""
    lexicon, key = default_lexicon(), name_key(name)
    if lexicon.meanings(key, node_type):
        return lexicon.sure_meaning(key, node_type)
    (meaning,) = _wordings().meanings([name], node_type)
    return meaning if isinstance(meaning, Entry) else None


def merge_known(groups: Groups, imports: Collection[str]) -> None:
    """`imports` are the sources that are large enough to have a vocabulary of their own."""
    lexicon = default_lexicon()
    members: dict[tuple[str, Entry | str], list[tuple[str, str]]] = defaultdict(list)
    unknown: dict[str, list[str]] = defaultdict(list)
    for (node_type, name), group in groups.by_name.items():
        key = group.names[name]
        if entry := lexicon.sure_meaning(key, node_type):
            members[node_type, entry].append((name, "lexicon"))
        elif not lexicon.meanings(key, node_type):
            unknown[node_type].append(name)
    for node_type, names in unknown.items():
        for name, meaning in zip(names, _wordings().meanings(names, node_type), strict=True):
            members[node_type, meaning].append((name, "wording"))
    for (node_type, meaning), found in members.items():
        if isinstance(meaning, Entry) or len(found) > 1:
            _merge(groups, node_type, meaning if isinstance(meaning, Entry) else None, found, imports)


def _merge(
    groups: Groups, node_type: str, entry: Entry | None, found: Sequence[tuple[str, str]], imports: Collection[str]
) -> None:
    preferred = [name_key(name) for name in (entry.zh, entry.en) if name] if entry else []
    unwritten = [key for key in preferred if (node_type, key) not in groups.by_key]

    def rank(member: tuple[str, str]) -> tuple[bool, bool, int]:
        name, reason = member
        return groups.key_of(node_type, name) not in preferred, reason != "lexicon", -groups.uses[node_type, name]

    ranked = [m for m in sorted(found, key=rank) if not groups.is_apart(groups.by_name[node_type, m[0]], unwritten)]
    if not ranked:
        return
    host_name = ranked[0][0]
    host: Group = groups.by_name[node_type, host_name]
    if entry and entry not in host.entries:
        host.entries.append(entry)
    # An imported graph that lists both names has told them apart, or has two entries for one thing: a person must say.
    sources = {source for name, _ in ranked for source in groups.sources[node_type, name]}
    listed_apart = len(sources) == 1 and sources.pop() in imports
    for name, reason in ranked[1:]:
        if listed_apart:
            groups.doubt(node_type, host_name, name, 0.95, f"one thing by the {reason}, but one import lists both")
        elif reason == "lexicon":
            groups.join(host, groups.by_name[node_type, name], reason)
        else:
            groups.propose(node_type, host_name, name, reason)
