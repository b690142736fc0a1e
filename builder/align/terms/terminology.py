"""A terminology, indexed by name and by code. Files that share their codes, such as an RF2 release's, make one."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from builder.align.similarity import jaccard
from kgqa.ledger.terms import Term
from kgqa.lexicon.lexicon import default_lexicon, kin_of
from kgqa.names import language_of, name_key, name_keys
from kgqa.schema import Schema

# In place of a type.
RETIRED = "retired"  # the descriptions of an inactive SNOMED CT concept stay active
FOREIGN = "foreign"  # of a kind that the graph does not hold

CODES_COMPARED = 200
FEWEST_KNOWN_NAMES = 20
SMALLEST_SHARE_OF_A_TYPE = 0.1
_PREFIXED = re.compile(r"[A-Za-z]\w*:\w+")
_BRACKETED = re.compile(r"\[([^\[\]]*)\]")


class Place(NamedTuple):
    source: str
    number: int  # among that source's terms


class Terminology:
    def __init__(self, files: Mapping[str, Sequence[Term]]) -> None:
        self.sources = tuple(files)
        joined: dict[str, Term] = {}
        places: dict[str, Place] = {}
        for source, terms in files.items():
            for number, term in enumerate(terms):
                identity = identity_of(term)
                if identity not in joined or (term.parents and not joined[identity].parents):
                    places[identity] = Place(source, number)
                joined[identity] = joined_terms(joined[identity], term) if identity in joined else term
        self.by_identity = {identity: term for identity, term in joined.items() if term.name and term.type != RETIRED}
        self.places = places
        self.is_coded = any(term.code for term in self.by_identity.values())

    @cached_property
    def terms(self) -> list[Term]:
        return list(self.by_identity.values())

    @cached_property
    def by_name(self) -> dict[str, list[Term]]:
        return _by_key((labels_of(term)[0], term) for term in self.terms)

    @cached_property
    def by_synonym(self) -> dict[str, list[Term]]:
        return _by_key((label, term) for term in self.terms for label in labels_of(term)[1:])

    def named(self, key: str) -> list[Term]:
        """A term's own name outranks another's synonym."""
        return self.by_name.get(key) or self.by_synonym.get(key, [])

    def ancestors(self, term: Term) -> list[Term]:
        """Nearest first."""
        line, seen = [term], {term.code}
        for member in line:
            for code in member.parents:
                if code not in seen and code in self.by_identity:
                    seen.add(code)
                    line.append(self.by_identity[code])
        return line[1:]

    @cached_property
    def types(self) -> frozenset[str]:
        """What it is about, judged by the names that the lexicon knows. Empty where too few are known."""
        known = default_lexicon().by_key
        found = [{entry.type for entry in known[key]} for key in self.by_name.keys() & known.keys()]
        if len(found) < FEWEST_KNOWN_NAMES:
            return frozenset()
        counts = Counter(node_type for own in found for node_type in own)
        return frozenset(name for name, count in counts.items() if count >= SMALLEST_SHARE_OF_A_TYPE * len(found))

    def fits(self, term: Term, node_type: str, schema: Schema) -> bool:
        """Whether a concept of this type may be this term: potassium the test is not DrugBank's potassium."""
        if term.type == FOREIGN:
            return False
        stated = term.type and _type_named(term.type, schema)
        types = {stated} if stated else self.types & schema.types.keys()
        return not types or not types.isdisjoint(kin_of(node_type))


def identity_of(term: Term) -> str:
    return term.code or term.name


def labels_of(term: Term) -> list[str]:
    """Its name, then its other names. Chinese ICD writes those in brackets after the name: 截瘫[双下肢瘫痪]."""
    if not term.name.endswith("]") or language_of(term.name) != "zh":
        return [term.name, *term.synonyms]
    others = [name for listed in _BRACKETED.findall(term.name)[-1:] for name in listed.split("/") if len(name) > 2]
    return [_BRACKETED.sub("", term.name) or term.name, *others, *term.synonyms]


def joined_terms(first: Term, later: Term) -> Term:
    name = first.name or later.name
    synonyms = dict.fromkeys((*first.synonyms, later.name, *later.synonyms))
    return Term(
        first.code,
        name,
        RETIRED if later.type == RETIRED else first.type or later.type,
        first.definition or later.definition,
        tuple(synonym for synonym in synonyms if synonym and synonym != name),
        tuple(dict.fromkeys(first.parents + later.parents)),
        tuple(dict.fromkeys(first.xrefs + later.xrefs)),
    )


def terminologies_of(files: Mapping[str, Sequence[Term]]) -> list[Terminology]:
    pools: list[dict[str, Sequence[Term]]] = []
    # Files with names go first, so that those without, which only complete them, find their pool.
    for source, terms in sorted(files.items(), key=lambda file: (not any(term.name for term in file[1]), file[0])):
        pool = next((own for own in pools if any(_share_codes(terms, other) for other in own.values())), None)
        if pool is None:
            pools.append({source: terms})
        else:
            pool[source] = terms
    return [Terminology(pool) for pool in pools]


def _share_codes(ours: Sequence[Term], theirs: Sequence[Term]) -> bool:
    """Two local lists may both count from 1, so the names under the common codes must agree too."""
    names = {term.code: term.name for term in theirs if term.code}
    common = [term for term in ours if term.code in names][:CODES_COMPARED]
    return sum(_agreement(term, names[term.code]) for term in common) > 0


def _agreement(term: Term, other: str) -> int:
    if not (term.name and other) or _PREFIXED.fullmatch(term.code):
        return 1
    if language_of(term.name) == language_of(other):
        return 1 if jaccard(name_key(term.name), name_key(other)) >= 0.8 else -1
    ours, theirs = set(default_lexicon().lookup(term.name)), set(default_lexicon().lookup(other))
    return 1 if ours & theirs else -bool(ours and theirs)


def _by_key(named: Iterable[tuple[str, Term]]) -> dict[str, list[Term]]:
    pairs = list(named)
    by_key: dict[str, list[Term]] = defaultdict(list)
    for key, (_, term) in zip(name_keys([name for name, _ in pairs]), pairs, strict=True):
        if not (own := by_key[key]) or own[-1] is not term:
            own.append(term)
    return dict(by_key)


def _type_named(written: str, schema: Schema) -> str | None:
    wanted = written.casefold()
    return next((name for name, t in schema.types.items() if wanted in (name.casefold(), t.en, t.zh)), None)
