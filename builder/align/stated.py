"""Merges by what the sources say: "X, also called Y", "X (ABC)", and SAME_AS rows."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping

from builder.align.believing import Definition, disbelief
from builder.align.groups import Group, Groups, TypedName
from builder.align.similarity import jaccard
from builder.align.vetoes import opposition, veto
from kgqa.claims import StoredClaim
from kgqa.ledger.sources import Source
from kgqa.lexicon.lexicon import default_lexicon
from kgqa.names import is_abbreviation, name_key

SHORTEST_SAFE_ABBREVIATION = 3
REWORDED = 0.6  # Jaccard


def definitions_in(claims: Iterable[StoredClaim], sources: Mapping[str, Source]) -> list[Definition]:
    """Of SAME_AS claims. The alias is the abbreviation, or the name that the lexicon lacks, or else the tail."""

    def sureness(name: str, node_type: str) -> tuple[bool, bool]:
        return not is_abbreviation(name), default_lexicon().sure_meaning(name_key(name), node_type) is not None

    found = set()
    for claim in claims:
        for node_type in (claim.head_type, claim.tail_type):
            flipped = sureness(claim.tail, node_type) > sureness(claim.head, node_type)
            alias, name = (claim.head, claim.tail) if flipped else (claim.tail, claim.head)
            found.add(Definition(node_type, alias, name, claim.source, sources[claim.source].kind == "prose"))
    return sorted(found)


def mere_words(definitions: Iterable[Definition], names: Iterable[TypedName]) -> Iterator[TypedName]:
    """The names that are spelt like a source's abbreviation without being it: "cold" beside COLD."""
    defined = {
        (own.type, own.alias.lower()) for own in definitions if own.alias.isalpha() and is_abbreviation(own.alias)
    }
    for node_type, name in names if defined else ():
        if (node_type, name.lower()) in defined and name[1:].islower() and not default_lexicon().lookup(name):
            yield node_type, name


def merge_stated(
    groups: Groups, definitions: list[Definition], labels: Mapping[str, str], subjects: Collection[tuple[str, str, str]]
) -> list[Definition]:
    """An alias with one meaning joins it everywhere. One with several means, in each source, what that source says.

    `subjects` are the type, name and source of what each import has an entry of its own for.
    Returns the definitions that were believed.
    """
    by_alias: dict[tuple[bool, str, str], list[Definition]] = defaultdict(list)
    unmerged = [
        own for own in definitions if groups.by_name[own.type, own.alias] is not groups.by_name[own.type, own.name]
    ]
    objections = {definition: disbelief(definition, groups) for definition in unmerged}
    suspect = {(own.type, own.alias, own.source) for own, objection in objections.items() if objection}
    for definition, objection in objections.items():
        node_type, alias, name, source, in_prose = definition
        if in_prose and (node_type, name, source) in suspect:
            continue
        if objection:
            groups.doubt(node_type, name, alias, 0.5, f"stated in {labels[source]}, but {objection}")
        elif (node_type, alias, source) in subjects and (node_type, name, source) in subjects:
            groups.doubt(node_type, name, alias, 0.8, f"stated in {labels[source]}, which has an entry for each")
        else:
            by_alias[is_abbreviation(alias), node_type, groups.key_of(node_type, alias)].append(definition)
    # Full names go first, so that an abbreviation of two of them is seen to have one meaning.
    for (short, node_type, key), own in sorted(by_alias.items()):
        if short:
            groups.settle()
        meanings = {groups.by_name[node_type, definition.name] for definition in own}
        if len(meanings) == 1 and _is_free(key, groups.by_key[node_type, key], meanings.pop(), short):
            groups.propose(node_type, own[0].name, own[0].alias, f"stated in {labels[own[0].source]}")
        else:
            _scope(groups, key, own, labels)
    return [definition for own in by_alias.values() for definition in own]


def _is_free(key: str, alias: Group, meaning: Group, short: bool) -> bool:
    """Whether the alias is not known to mean anything else."""
    if not alias.entries:
        known = default_lexicon().meanings(key, alias.type)
        return not known and not (short and len(key) < SHORTEST_SAFE_ABBREVIATION)
    # The full name of a known abbreviation may be a wording that the lexicon lacks, or another thing altogether.
    written = name_key(meaning.label)
    known_keys = [name_key(name) for entry in alias.entries for name in entry.names]
    return not short or (
        not meaning.entries
        and not any(known in written for known in known_keys if len(known) > 1 and known != key)
        and any(jaccard(written, known) >= REWORDED and not veto(written, known) for known in known_keys)
    )


def _scope(groups: Groups, key: str, own: list[Definition], labels: Mapping[str, str]) -> None:
    node_type = own[0].type
    by_source: dict[str, dict[Group, Definition]] = defaultdict(dict)
    for definition in own:
        by_source[definition.source].setdefault(groups.by_name[node_type, definition.name], definition)
    for source, meanings in by_source.items():
        for meaning, (_, alias, name, *_) in meanings.items():
            if len(meanings) == 1 and (is_abbreviation(alias) or not groups.by_key[node_type, key].entries):
                _means_here(groups, alias, meaning, source, f"stated in {labels[source]}, and only there")
            else:
                groups.doubt(node_type, name, alias, 0.7, f"stated in {labels[source]}, but {alias} has other meanings")


def _means_here(groups: Groups, alias: str, meaning: Group, source: str, reason: str) -> None:
    key = groups.key_of(meaning.type, alias)
    if not groups.is_apart(meaning, [key]):
        groups.scoped[meaning.type, key, source] = meaning
        meaning.aliases.append(alias)
        meaning.reasons.append(f"{alias} = {meaning.label}: {reason}")


def resolve_undefined(
    groups: Groups, definitions: list[Definition], labels: Mapping[str, str], tables: Collection[str]
) -> None:
    """An ambiguous abbreviation that a source does not define has the one meaning that the source spells out.

    One of `tables` has stated its type, so there it is enough that the type has only one known meaning.
    """
    lexicon = default_lexicon()
    by_entry = {(group.type, entry): group for group in groups for entry in group.entries}
    stated: dict[Group, list[Group]] = defaultdict(list)
    for node_type, alias, name, *_ in definitions:
        stated[groups.by_name[node_type, alias]].append(groups.by_name[node_type, name])
    for (node_type, key), group in groups.by_key.items():
        known = lexicon.meanings(key, node_type)
        if group.entries or not (known or group in stated) or set(group.names.values()) != {key}:
            continue
        found = [by_entry[node_type, entry] for entry in known if (node_type, entry) in by_entry]
        meanings = [meaning for meaning in dict.fromkeys(found + stated.get(group, [])) if meaning is not group]
        for source in sorted(groups.sources_of(group)):
            if (node_type, key, source) in groups.scoped:
                continue
            here = [meaning for meaning in meanings if source in groups.sources_of(meaning)]
            here = here or (meanings if source in tables and len(known) == 1 else [])
            if len(here) == 1 and is_abbreviation(group.label) and not opposition(group.label, here[0].label):
                _means_here(groups, group.label, here[0], source, f"its only meaning in {labels[source]}")
                continue
            for meaning in meanings:
                reason = f"{labels[source]} does not say what {group.label} stands for"
                groups.doubt(node_type, meaning.label, group.label, 0.7, reason)
