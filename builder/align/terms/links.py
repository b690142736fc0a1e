"""Links concepts to the terms that have their names, and merges the concepts that share a term."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from builder.align.believing import against_listed
from builder.align.groups import Group, Groups
from builder.align.known import known_as
from builder.align.terms.terminology import Terminology, identity_of, labels_of
from builder.align.vetoes import veto
from kgqa.claims import StoredClaim
from kgqa.ledger.terms import Term
from kgqa.lexicon.lexicon import default_lexicon
from kgqa.names import name_key
from kgqa.schema import Schema

MOST_CONFLICTS = 0.15  # of a branch's matches
Match = Literal["exact", "partial", "conflicting"]


@dataclass
class Link:
    type: str
    name: str  # as a source wrote it
    terminology: Terminology
    term: Term
    match: Match
    reason: str
    linked: bool = False  # whether the concept carries the term's code and names
    decided: bool = False


def match_terms(groups: Groups, terminology: Terminology, schema: Schema) -> list[Link]:
    """Exact and conflicting matches. Nothing is linked yet."""
    links = [link for group in groups for link in _matches(group, terminology, schema)]
    sharing: dict[tuple[str, str], list[Link]] = defaultdict(list)
    for link in links:
        if link.match == "exact":
            sharing[link.type, identity_of(link.term)].append(link)
    for own in sharing.values():
        host, *guests = sorted(own, key=lambda link: not _has_own_name(groups, link))
        for guest in guests:
            ours, theirs = (groups.by_name[link.type, link.name] for link in (host, guest))
            split = groups.is_apart(ours, theirs.names.values())
            if objection := "they were split" if split else groups.objection(ours, theirs):
                guest.match, guest.reason = "conflicting", f"{host.name} has this term too, and {objection}"
    return links


def _matches(group: Group, terminology: Terminology, schema: Schema) -> Iterator[Link]:
    lexicon = default_lexicon()
    # An ontology's "MS" says nothing of what a source meant by it. A user's own thesaurus does.
    vague = terminology.is_coded and not group.entries
    written = {n: key for n, key in group.names.items() if not (vague and lexicon.meanings(key, group.type))}
    known = {name: name_key(name) for entry in group.entries for name in entry.names if name not in entry.ambiguous}
    preferred = {name: known[name] for entry in group.entries for name in (entry.zh, entry.en) if name}
    plainest = {name: key for name, key in written.items() if key in preferred.values()}
    # One of the lexicon's aliases that is only a term's synonym would be a chain of two steps.
    searches = [(names, True) for names in (plainest, written, preferred, known)] + [(written | preferred, False)]
    for names, by_name in searches:
        found = {
            term: name
            for name, key in names.items()
            for term in (terminology.by_name if by_name else terminology.by_synonym).get(key, ())
            if terminology.fits(term, group.type, schema)
        }
        # ICD repeats a name down its levels; the highest one has the others below it.
        found = {term: name for term, name in found.items() if found.keys().isdisjoint(terminology.ancestors(term))}
        objections = {t: None if by_name else against_listed(labels_of(t)[0], n, group.type) for t, n in found.items()}
        found = {term: name for term, name in found.items() if not objections[term]} or found
        several = len(found) > 1 and (terminology.is_coded or not by_name)
        for term, name in found.items():
            objection = objections[term] or (f"its names are those of {len(found)} terms" if several else None)
            reason = objection or f"{name} is the term's {'name' if by_name else 'synonym'}"
            own = name if name in group.names else group.label
            yield Link(group.type, own, terminology, term, "conflicting" if objection else "exact", reason)
        if found:
            return


def _has_own_name(groups: Groups, link: Link) -> bool:
    return name_key(link.term.name) in groups.by_name[link.type, link.name].names.values()


def mark_inversions(links: Sequence[Link], groups: Groups, kinds: Iterable[StoredClaim]) -> None:
    """`kinds` are the sources' IS_A claims. A terminology that has one the other way round conflicts."""
    by_group: dict[Group | None, Link] = {
        groups.by_name[link.type, link.name]: link for link in links if link.match == "exact"
    }
    for claim in kinds:
        below = by_group.get(groups.by_name.get((claim.head_type, claim.head)))
        above = by_group.get(groups.by_name.get((claim.tail_type, claim.tail)))
        if below and above and below.term in below.terminology.ancestors(above.term):
            below.match = "conflicting"
            below.reason = f"a source has it under {above.name}, but the terminology has it above"


def link_exact(links: Sequence[Link], labels: Mapping[str, str]) -> None:
    """Sets `linked` for one terminology's exact matches, except in a branch where too many conflict."""
    branches = [_branches(link, labels) if link.terminology.is_coded and not link.decided else [] for link in links]
    counted = {
        (link.type, link.name, branch): link.match == "conflicting"
        for link, own in zip(links, branches, strict=True)
        for branch in own
    }
    matches = Counter(branch for *_, branch in counted)
    conflicts = Counter(branch for (*_, branch), conflicting in counted.items() if conflicting)
    for link, own in zip(links, branches, strict=True):
        if link.match == "exact" and not link.decided:
            stopped = next((branch for branch in own if conflicts[branch] > MOST_CONFLICTS * matches[branch]), None)
            link.linked = stopped is None
            if stopped:
                link.reason += f"; not linked, as {conflicts[stopped]} of {matches[stopped]} under {stopped} conflict"


def _branches(link: Link, labels: Mapping[str, str]) -> list[str]:
    above = [f"{term.code} {term.name}" for term in link.terminology.ancestors(link.term)]
    return [*above, labels[link.terminology.sources[0]]]


def apply_links(links: Sequence[Link], groups: Groups, labels: Mapping[str, str]) -> None:
    hosts: dict[tuple[str, str], Link] = {}
    for link in sorted((link for link in links if link.linked), key=lambda link: not _has_own_name(groups, link)):
        term, terminology = link.term, link.terminology
        if link.match == "exact":
            host = hosts.setdefault((link.type, identity_of(term)), link)
            reason = f"both are {identity_of(term)} in {labels[terminology.places[identity_of(term)].source]}"
            groups.propose(link.type, host.name, link.name, reason)
        group = groups.by_name[link.type, link.name]
        group.codes += [term.code] if term.code else []
        name, *synonyms = labels_of(term)
        # An ontology often lists a well-known thing under a neighbouring term, whose names are not that thing's.
        neighbouring = terminology.is_coded and group.entries and known_as(name, group.type) not in group.entries
        if link.match == "exact" and (not neighbouring or _has_own_name(groups, link)):
            group.preferred.append(name)
            group.listed += [other for other in synonyms if _is_safe_alias(group, other, link)]
            _doubt_other_entries(groups, link, synonyms, labels)


def _is_safe_alias(group: Group, synonym: str, link: Link) -> bool:
    key = name_key(synonym)
    known = default_lexicon().meanings(key, group.type)
    if known and default_lexicon().sure_meaning(key, group.type) not in group.entries:
        return False
    return link.terminology.named(key) == [link.term] and not against_listed(
        labels_of(link.term)[0], synonym, group.type
    )


def _doubt_other_entries(groups: Groups, link: Link, synonyms: list[str], labels: Mapping[str, str]) -> None:
    """A thesaurus may give a name both as a synonym and as an entry of its own. It is believed if both rows agree."""
    terminology = link.terminology
    for synonym in synonyms if not terminology.is_coded else ():
        key = name_key(synonym)
        if (other := groups.by_key.get((link.type, key))) is None:
            continue
        reason = f"synonyms in {labels[terminology.sources[0]]}"
        listed_back = terminology.by_synonym.get(name_key(link.term.name), [])
        if any(term in listed_back for term in terminology.by_name.get(key, ())) and not veto(link.name, synonym):
            groups.propose(link.type, link.name, other.label, reason)
        elif terminology.named(key) != [link.term]:
            groups.doubt(link.type, link.name, other.label, 0.6, f"{reason}, which also lists {synonym} elsewhere")
