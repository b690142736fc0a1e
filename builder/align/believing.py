"""Whether "X is also called Y" can be believed. Extractors misplace a name's ends, and thesauri list near things."""

import re
from typing import NamedTuple

from rapidfuzz.distance import Postfix

from builder.align.groups import Group, Groups
from builder.align.known import known_as
from builder.align.similarity import jaccard
from builder.align.vetoes import LOOK_ALIKE, added_to_all, synonym_veto
from kgqa.lexicon.lexicon import default_lexicon
from kgqa.names import is_abbreviation, language_of, name_key

_LISTED = re.compile(r"[、；;]")


class Definition(NamedTuple):
    type: str
    alias: str
    name: str
    source: str
    in_prose: bool


def disbelief(definition: Definition, groups: Groups) -> str | None:
    node_type, alias, name, _, in_prose = definition
    if dimension := synonym_veto(name, alias):
        return f"they differ in {dimension}"
    if in_prose and _LISTED.search(name + alias):
        return "one of them is a list"
    meaning = groups.by_name[node_type, name]
    if is_abbreviation(alias):
        return _against_abbreviation(alias, meaning)
    known = [other for entry in meaning.entries for other in entry.names if language_of(other) == language_of(alias)]
    if known and (dimension := added_to_all(alias, known)):
        return f"{alias} also says something of {dimension}"
    # Chinese has no spaces to show where the name before "(an English name)" starts.
    if known and in_prose and language_of(alias) == "zh" != language_of(name):
        alike = max(jaccard(name_key(alias), name_key(other)) for other in known)
        return None if alike >= LOOK_ALIKE else f"the lexicon calls it {known[0]}"
    return None


def against_listed(name: str, synonym: str, node_type: str) -> str | None:
    """Why a terminology's synonym is not taken for the term."""
    ours, theirs = known_as(name, node_type), known_as(synonym, node_type)
    if ours and theirs:
        return None if ours == theirs else f"the lexicon tells {synonym} from {name}"
    if dimension := synonym_veto(name, synonym) or (theirs and added_to_all(name, [synonym, *theirs.names])):
        return f"{synonym} and {name} differ in {dimension}"
    known, other = (name, synonym) if ours else (synonym, name)
    if (ours or theirs) and not is_abbreviation(known) and _adds_to(name_key(known), name_key(other)):
        return f"{other} says more than {known}"
    return None


def _adds_to(short: str, long: str) -> bool:
    """Chinese and English both narrow a name by words before its end: 急性腐蚀性胃炎, "coronary heart disease"."""
    ending = Postfix.similarity(short, long)
    inserted = ending >= 2 and long.startswith(short[: len(short) - ending])
    least = 4 if long.isascii() else 2
    return long.find(short) >= least or (inserted and len(long) - len(short) >= least)


def _against_abbreviation(alias: str, meaning: Group) -> str | None:
    """A source may give a well-known abbreviation a meaning of its own, but its letters must then fit that meaning."""
    usual = default_lexicon().meanings(name_key(alias), meaning.type)
    if not usual or not set(usual).isdisjoint(meaning.entries):
        return None
    names = [*meaning.names, *(name for entry in meaning.entries for name in entry.names)]
    english = [name for name in names if language_of(name) == "en" and not is_abbreviation(name)]
    if english and not any(_holds_letters(name, alias) for name in english):
        return f"{alias} usually means {usual[0].en or usual[0].zh}"
    return None


def _holds_letters(name: str, abbreviation: str) -> bool:
    remaining = iter(name.lower())
    return all(letter in remaining for letter in abbreviation.removesuffix("s").lower() if letter.isalpha())
