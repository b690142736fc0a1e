"""Finds the stretches of a question that are a name misspelt."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from kgqa.link.linker import Linker
from kgqa.link.near import near_names
from kgqa.names import language_of
from kgqa.parse.tokens import Token

MOST_STRETCHES = 8
LONGEST_STRETCH = 40


class Respelling(NamedTuple):
    written: str
    name: str
    sure: bool


def respellings(tokens: Sequence[Token], text: str, linker: Linker) -> list[Respelling]:
    found: list[Respelling] = []
    for written in islice(dict.fromkeys(_stretches(tokens, text)), MOST_STRETCHES):
        # What the lexicon knows is spelt right: prednisone is no slip for prednisolone.
        settled = any(known.sure and (written in known.written or known.written in written) for known in found)
        if len(written) <= LONGEST_STRETCH and not settled and not linker.lookup(written):
            found += [Respelling(written, *near) for near in near_names(written, linker)]
    return found


def _stretches(tokens: Sequence[Token], text: str) -> Iterator[str]:
    for at, token in enumerate(tokens):
        if token.kind == "unread" or (token.kind == "name" and token.mention and not token.mention.concepts):
            yield token.text
            # Part of a misspelt name may have been read as words: the 病 of 糠尿病, the "disease" of "Chrons disease".
            before, after = tokens[max(at - 1, 0)], tokens[min(at + 1, len(tokens) - 1)]
            for first, last in ((token, after), (before, token), (before, after)):
                if first.clause == last.clause and last.kind not in ("stop", "comma"):
                    yield text[first.start : last.end]
            if language_of(token.text) == "en":
                yield from token.text.split()
