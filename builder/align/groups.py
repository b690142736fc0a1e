"""The names that the sources wrote, gathered into groups that grow into concepts."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from builder.align.vetoes import opposition
from kgqa.lexicon.lexicon import Entry
from kgqa.names import is_abbreviation, name_key, name_keys

TypedName = tuple[str, str]  # a node type, and a name or its key


class Candidate(NamedTuple):
    """A merge for a reviewer to decide."""

    first: str
    second: str
    type: str
    score: float
    reason: str


@dataclass(eq=False, slots=True)
class Group:
    type: str
    names: dict[str, str]  # as written, with their keys
    entries: list[Entry] = field(default_factory=list)  # several only where a reviewer merged them
    preferred: list[str] = field(default_factory=list)  # by the user's terminologies
    listed: list[str] = field(default_factory=list)  # its other names there
    aliases: list[str] = field(default_factory=list)  # those that mean it in some sources only
    codes: list[str] = field(default_factory=list)
    reasons: list[str] = field(default_factory=list)

    @property
    def label(self) -> str:
        """Its shortest full name."""
        return min(self.names, key=lambda name: (is_abbreviation(name), len(name), name))


class Groups:
    def __init__(self, used: Mapping[str, Counter[TypedName]], respelt: Iterable[TypedName] = ()) -> None:
        """`used` counts each source's names. Names of one key start in one group, except the `respelt` ones."""
        self.uses: Counter[TypedName] = Counter()
        self.sources: dict[TypedName, list[str]] = defaultdict(list)
        for source in sorted(used):
            self.uses.update(used[source])
            for typed in used[source]:
                self.sources[typed].append(source)
        ordered, alone = sorted(self.uses), set(respelt)
        self.by_name: dict[TypedName, Group] = {}
        self.by_key: dict[TypedName, Group] = {}
        for (node_type, name), key in zip(ordered, name_keys([name for _, name in ordered]), strict=True):
            key = f"={name}" if (node_type, name) in alone else key
            if (group := self.by_key.get((node_type, key))) is None:
                group = self.by_key[node_type, key] = Group(node_type, {})
            else:
                group.reasons.append(f"{name} = {next(iter(group.names))}: spelling")
            group.names[name] = key
            self.by_name[node_type, name] = group
        self.scoped: dict[tuple[str, str, str], Group] = {}  # type, key and source → what it means in that source
        self._apart: dict[TypedName, set[str]] = defaultdict(set)
        self._borrowed: set[TypedName] = set()
        self._doubts: dict[tuple[str, str, str], tuple[float, str]] = {}

    def __iter__(self) -> Iterator[Group]:
        return iter(dict.fromkeys(self.by_name.values()))

    def key_of(self, node_type: str, name: str) -> str:
        group = self.by_name.get((node_type, name))
        return group.names[name] if group else name_key(name)

    def named(self, node_type: str, name: str) -> Group | None:
        return self.by_key.get((node_type, self.key_of(node_type, name)))

    def meant(self, node_type: str, name: str, source: str) -> Group:
        group = self.by_name[node_type, name]
        return self.scoped.get((node_type, group.names[name], source), group)

    def sources_of(self, group: Group) -> set[str]:
        return {source for name in group.names for source in self.sources[group.type, name]}

    def keep_apart(self, node_type: str, first: str, second: str) -> None:
        ours, theirs = self.key_of(node_type, first), self.key_of(node_type, second)
        self._apart[node_type, ours].add(theirs)
        self._apart[node_type, theirs].add(ours)

    def is_apart(self, group: Group, keys: Iterable[str]) -> bool:
        banned = [self._apart[typed] for key in group.names.values() if (typed := (group.type, key)) in self._apart]
        return bool(banned) and not set().union(*banned).isdisjoint(keys)

    def join(self, host: Group, guest: Group, reason: str) -> bool:
        """Merges on evidence that only a split outranks."""
        if host is guest or self.is_apart(host, guest.names.values()):
            return host is guest
        host.reasons += [*guest.reasons, f"{guest.label} = {host.label}: {reason}"]
        host.names |= guest.names
        host.entries += [entry for entry in guest.entries if entry not in host.entries]
        host.preferred += guest.preferred
        host.listed += guest.listed
        host.aliases += guest.aliases
        host.codes += guest.codes
        for name, key in guest.names.items():
            self.by_name[host.type, name] = self.by_key[host.type, key] = host
        return True

    def propose(self, node_type: str, host_name: str, guest_name: str, reason: str) -> bool:
        """Merges unless something speaks against it, in which case a reviewer is asked."""
        host, guest = self.by_name[node_type, host_name], self.by_name[node_type, guest_name]
        if host is guest:
            return True
        chains = (node_type, host_name) in self._borrowed or any((node_type, n) in self._borrowed for n in guest.names)
        if objection := self.objection(host, guest) or ("that would chain two merges" if chains else None):
            self.doubt(node_type, host_name, guest_name, 0.9, f"{reason}, but {objection}")
            return False
        if joined := self.join(host, guest, reason):
            self._borrowed.update((node_type, name) for name in guest.names)
        return joined

    def objection(self, first: Group, second: Group) -> str | None:
        if first.entries and second.entries and set(first.entries).isdisjoint(second.entries):
            return "the lexicon tells them apart"
        opposed = (opposition(ours, theirs) for ours, theirs in product(first.names, second.names))
        return f"they differ in {dimension}" if (dimension := next(filter(None, opposed), None)) else None

    def settle(self) -> None:
        """What has been merged so far is sure enough for later evidence to build on."""
        self._borrowed.clear()

    def doubt(self, node_type: str, first: str, second: str, score: float, reason: str) -> None:
        self._doubts.setdefault((node_type, min(first, second), max(first, second)), (score, reason))

    def candidates(self) -> list[Candidate]:
        """One for each pair of groups that is in doubt and that no one has kept apart."""
        by_pair: dict[frozenset[Group], Candidate] = {}
        for (node_type, first, second), (score, reason) in self._doubts.items():
            ours, theirs = self.by_name[node_type, first], self.by_name[node_type, second]
            if ours is not theirs and not self.is_apart(ours, theirs.names.values()):
                by_pair.setdefault(frozenset((ours, theirs)), Candidate(first, second, node_type, score, reason))
        return sorted(by_pair.values())
