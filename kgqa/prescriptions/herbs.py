"""A herb's name as written → its standard name and its processing."""

from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import kgqa.lexicon
from kgqa.lexicon.lexicon import read_entries
from kgqa.names import fold, replacer
from kgqa.prescriptions.wording import shorthand, wording

PREPARATION_JOINER = "、"
MOST_AFFIXES = 3


class Naming(NamedTuple):
    """What one written name means. 赤白芍 names two herbs."""

    herbs: tuple[tuple[str, tuple[str, ...]], ...]  # standard name, processing
    affixes: int = 0

    def with_affix(self, processing: str) -> "Naming":
        added = (processing,) if processing else ()
        return Naming(tuple((name, added + own) for name, own in self.herbs), self.affixes + 1)


@cache
def _table() -> dict[str, Naming]:
    entries = read_entries(Path(kgqa.lexicon.__file__).parent / "entries" / "Herb.tsv")
    processed = {written: Naming(((name, (how,)),)) for written, (name, how) in wording().processed_names.items()}
    table = {
        fold(name).replace(" ", ""): processed.get(entry.zh) or Naming(((entry.zh, ()),))
        for entry in entries
        for name in entry.names
        if name == entry.zh or not _is_processed(name, entry.names)
    } | processed
    table = {short: table[herb] for herb, names in shorthand().items() if herb in table for short in names} | table
    for compound, members in wording().compounds.items():
        namings = [_resolve(member, table, MOST_AFFIXES) for member in members]
        table[compound] = Naming(tuple(herb for naming in namings if naming for herb in naming.herbs))
    return table


def _is_processed(name: str, names: tuple[str, ...]) -> bool:
    """The lexicon lists 生甘草 as plain 甘草; here it keeps its 生."""
    return name[0] in "生炒炙制焦煅" and name[1:] in names


def _resolve(written: str, table: dict[str, Naming], affixes: int) -> Naming | None:
    if len(written) == 1 and affixes < MOST_AFFIXES:
        return table.get(wording().stems.get(written, ""))
    if written in table or not affixes:
        return table.get(written)
    words = wording()
    if written[:2] in words.both_forms and (plain := _resolve(written[2:], table, affixes - 1)):
        return Naming(tuple(herb for form in words.both_forms[written[:2]] for herb in plain.with_affix(form).herbs))
    readings = []
    for size in range(1, min(len(written), 5)):
        prefix, suffix = written[:size], written[-size:]
        if (prefix in words.processing or prefix in words.origins) and (
            rest := _resolve(written[size:], table, affixes - 1)
        ):
            # 熟怀地黄 is 熟地黄, a herb of its own.
            own = table.get(prefix + rest.herbs[0][0]) if prefix in words.processing and not rest.herbs[0][1] else None
            readings.append(
                own.with_affix("")
                if own and len(rest.herbs) == 1
                else rest.with_affix(words.processing.get(prefix, ""))
            )
        if suffix in words.suffixes and (rest := table.get(written[:-size])):
            readings.append(rest.with_affix(words.suffixes[suffix]))
    return min(readings, key=lambda naming: naming.affixes, default=None)


@lru_cache(maxsize=1 << 16)
def resolve(folded: str) -> Naming | None:
    """None for a name that the table lacks. `folded` has been through `fold` and holds no spaces."""
    for spelling in dict.fromkeys((folded, _respeller()(folded))):
        plausible = spelling[-2:] in _endings() or spelling[-1:] in _endings()
        if plausible and (naming := _resolve(spelling, _table(), MOST_AFFIXES)):
            return naming
    return None


@cache
def _respeller() -> Callable[[str], str]:
    return replacer(wording().respellings)


@cache
def _endings() -> frozenset[str]:
    """Most of what the tokenizer tries can be refused by its last characters."""
    return frozenset(name[-2:] for name in (*_table(), *wording().suffixes, *wording().stems))


def resolve_misprint(folded: str) -> Naming | None:
    """The herb that 自茯苓 must be. Two characters are too few to tell a misprint from another name."""
    lookalikes = (
        wording().lookalikes
        if len(folded) > 2 or folded[:1] in "自于千摈积菌入见" or folded[-1] in "苓木苑已巳叩"
        else {}
    )
    found = {
        resolve(folded[:place] + lookalikes[character] + folded[place + 1 :])
        for place, character in enumerate(folded)
        if character in lookalikes
    } - {None}
    return found.pop() if len(found) == 1 else None


def unlisted(written: str) -> Naming:
    """A herb outside the table keeps its name as written, less any plain processing word."""
    for prefix in sorted(wording().never_in_names, key=len, reverse=True):
        if written.startswith(prefix) and len(written) - len(prefix) > 1:
            return Naming(((written[len(prefix) :], (wording().processing[prefix],)),))
    return Naming(((written, ()),))


def standard_name(written: str) -> str:
    naming = resolve("".join(fold(written).split()))
    return naming.herbs[0][0] if naming and len(naming.herbs) == 1 else written


@lru_cache(maxsize=1 << 12)
def processed_form(name: str, preparation: str) -> str:
    """炙甘草 for 甘草 prepared by 蜜炙. How a herb is cut or decocted makes no other form of it."""
    notes = fold(preparation).replace(",", PREPARATION_JOINER).split(PREPARATION_JOINER)
    forms = [wording().processing.get(note, note) for note in notes]
    if "炭" in forms:
        return name + "炭"
    known = set(wording().processing.values())
    return "".join(dict.fromkeys(form for form in forms if form in known)) + name
