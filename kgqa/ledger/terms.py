"""An entry of a user's terminology or thesaurus."""

from typing import NamedTuple


class Term(NamedTuple):
    code: str  # empty in a thesaurus without codes
    name: str
    type: str = ""  # a node type; empty where the file does not say
    definition: str = ""
    synonyms: tuple[str, ...] = ()
    parents: tuple[str, ...] = ()  # codes
    xrefs: tuple[str, ...] = ()  # its codes in other terminologies
