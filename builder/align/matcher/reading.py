"""A name as a coder reads it: its clauses, its body sites, and its words without a code table's stock phrases."""

import re
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.distance import LCSseq

from builder.align.matcher.grams import LONGEST_NAME
from builder.align.matcher.related import related_words
from kgqa.names import name_key


class Read(NamedTuple):
    core: str
    has_stock_phrase: bool
    sites: frozenset[str]
    regions: frozenset[str]  # the sites, and all that they are part of


@lru_cache(maxsize=1 << 16)
def read_key(key: str) -> Read:
    related = related_words()
    core, sites = related.stock_phrases.sub("", key) or key, related.sites_in(key)
    return Read(core or " ", len(key) - len(core) > 2, sites, related.regions_of(sites))


def compare(name: str, key: str, labels: list[str]) -> list[tuple[float, ...]]:
    """Measures of each label's key against a name."""
    ours = read_key(key)
    clauses = [name_key(clause) for clause in re.split(related_words().clause_breaks, name[:LONGEST_NAME]) if clause]
    return [(*_by_words(ours, clauses or [key], theirs), *_by_sites(ours, theirs)) for theirs in map(read_key, labels)]


def _by_words(ours: Read, clauses: list[str], theirs: Read) -> tuple[float, ...]:
    fits = [2 * LCSseq.similarity(clause, theirs.core) / (len(clause) + len(theirs.core)) for clause in clauses]
    common = LCSseq.similarity(ours.core, theirs.core)
    return (
        *(max(fits), fits[0], len(clauses) > 1, common / len(theirs.core), common / len(ours.core)),
        *(theirs.core in ours.core, ours.core in theirs.core, ours.core == theirs.core, theirs.has_stock_phrase),
    )


def _by_sites(ours: Read, theirs: Read) -> tuple[float, ...]:
    wider, narrower = theirs.sites & ours.regions, ours.sites & theirs.regions
    return (
        *(bool(theirs.sites), bool(ours.sites), bool(ours.sites) and not theirs.sites),
        *(len(theirs.sites & ours.sites), len(wider - ours.sites), len(theirs.sites - ours.regions)),
        *(len(ours.sites - theirs.sites), bool(narrower - theirs.sites), bool(theirs.regions & ours.regions)),
        bool(theirs.sites and ours.sites and not wider and not narrower),
    )
