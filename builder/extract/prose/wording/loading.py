"""Loads the wording files and turns their entries into regular expressions over folded text."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Literal

from kgqa.datafiles import DataModel, load_data
from kgqa.errors import InputError

FILES = sorted(Path(__file__).parent.glob("*.yaml"))
_WORD = re.compile(r"\{([a-z_]+)\}")


class Role(DataModel):
    name: str
    match: tuple[str, ...]
    relation: str = ""
    topic: Literal["problem", "treatment"] = "problem"
    entry: tuple[str, ...] = ()
    reverse: bool = False
    open: bool = False


class Cue(DataModel):
    name: str
    relation: str
    head: tuple[str, ...]
    tail: tuple[str, ...]
    patterns: tuple[str, ...]
    section: str = ""  # only under a heading of this role
    not_in: tuple[str, ...] = ()  # never under a heading of these roles
    not_the_topic: bool = False  # of the topic itself, these words say something else
    of_the_topic: bool = False  # the head is the topic, whatever else the sentence names
    denial_is_the_cue: bool = False  # "must not be given" affirms a contraindication


class Aim(DataModel):
    match: tuple[str, ...]
    own: tuple[str, ...]  # the topics for which this is treatment of the topic itself


class Wording(DataModel):
    words: dict[str, tuple[str, ...]] = {}
    shapes: dict[str, tuple[str, ...]] = {}
    roles: tuple[Role, ...] = ()
    groups: dict[str, tuple[str, ...]] = {}
    cues: tuple[Cue, ...] = ()
    aims: tuple[Aim, ...] = ()


@cache
def wording() -> Wording:
    files = [load_data(path, Wording) for path in FILES]
    return Wording(
        words={name: entries for file in files for name, entries in file.words.items()},
        shapes={name: entries for file in files for name, entries in file.shapes.items()},
        roles=tuple(role for file in files for role in file.roles),
        groups={name: types for file in files for name, types in file.groups.items()},
        cues=tuple(cue for file in files for cue in file.cues),
        aims=tuple(aim for file in files for aim in file.aims),
    )


def expand(entries: Iterable[str]) -> str:
    """Any of `entries`, with each `{word}` written out."""

    def written_out(reference: re.Match[str]) -> str:
        if reference[1] not in wording().words:
            raise InputError(f"the wording files use {reference[0]} but do not define it")
        return expand(wording().words[reference[1]])

    return "(?:" + "|".join(_WORD.sub(written_out, entry) for entry in entries) + ")"


@cache
def any_entry(entries: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(expand(entries))


@cache
def word(name: str) -> re.Pattern[str]:
    return any_entry((f"{{{name}}}",))


@cache
def _ending(name: str) -> re.Pattern[str]:
    return any_entry((f"{{{name}}}$",))


def word_before(name: str, text: str, position: int, reach: int = 30) -> re.Match[str] | None:
    """The longest match that ends at `position` and does not start inside an English word."""
    start = max(position - reach, 0)
    while found := _ending(name).search(text, start, position):
        start = found.start()
        if not (start and text[start - 1 : start + 1].isascii() and text[start - 1 : start + 1].isalpha()):
            return found
        start += 1
    return None


def types_of(names: Iterable[str]) -> tuple[str, ...]:
    """Replace each group by its types."""
    return tuple(member for name in names for member in wording().groups.get(name, (name,)))


def role_of(folded: str) -> Role | None:
    return next((role for role in wording().roles if any_entry(role.match).search(folded)), None)
