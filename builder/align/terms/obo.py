"""The [Term] stanzas of an OBO 1.2 or 1.4 file."""

import re
from collections import defaultdict
from collections.abc import Iterator

from kgqa.documents import Span
from kgqa.ledger.terms import Term

_STANZA = re.compile(r"^\[Term\][ \t]*(?:\n(?!\[).*)*", re.MULTILINE)
_QUOTED = re.compile(r'"((?:[^"\\]|\\.)*)"\s*(\w*)')
_TRAILER = re.compile(r" (?:!|\{\w+=).*")
_ESCAPE = re.compile(r"\\(.)")


def read_obo(text: str) -> Iterator[tuple[Span, Term]]:
    """Obsolete terms are left out, and so are synonyms that are broader, narrower or merely related."""
    for stanza in _STANZA.finditer(text):
        tags: dict[str, list[str]] = defaultdict(list)
        for line in stanza[0].split("\n"):
            tag, _, value = line.partition(":")
            if value.strip():
                tags[tag.strip()].append(value.strip())
        if not (tags["id"] and tags["name"]) or "true" in _identifiers(tags["is_obsolete"]):
            continue
        synonyms = [name for name, scope in _quotations(tags["synonym"]) if scope == "EXACT"]
        synonyms += [name for name, _ in _quotations(tags["exact_synonym"])]
        term = Term(
            code=_identifiers(tags["id"])[0],
            name=_unescaped(_TRAILER.sub("", tags["name"][0]).strip()),
            definition=" ".join(definition for definition, _ in _quotations(tags["def"])),
            synonyms=tuple(filter(None, synonyms)),
            parents=_identifiers(tags["is_a"]),
            xrefs=_identifiers(tags["alt_id"] + tags["xref"]),
        )
        yield (stanza.start(), stanza.start() + len(stanza[0].rstrip())), term


def _identifiers(values: list[str]) -> tuple[str, ...]:
    return tuple(_unescaped(value.split()[0]) for value in values)


def _quotations(values: list[str]) -> list[tuple[str, str]]:
    """Each quoted text, with the word after it."""
    return [(_unescaped(match[1]).strip(), match[2]) for match in map(_QUOTED.match, values) if match]


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda match: " " if match[1] in "ntW" else match[1], text)
