"""Reads a list of names, such as "nausea, dry mouth or mottled skin", where not every entry is a known name."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from builder.extract.prose.names import Name, is_clean, name_at, shape_of, types_in
from builder.extract.prose.sentences import Sentence
from builder.extract.prose.wording.loading import word, word_before
from kgqa.documents import Span
from kgqa.lexicon.lexicon import default_lexicon

KIN = ("Symptom", "Disease")  # the place in a list decides between these two
LONGEST_AS_WRITTEN = {True: 30, False: 110}  # in Chinese, in English
_EDGE = ' .,;:。、"*·•\n'


def listed_names(
    sentence: Sentence,
    at: Span,
    types: Sequence[str],
    *,
    open_ended: bool = True,
    as_written: bool = False,
    bare: bool = False,
) -> list[Name]:
    """The entries from the start of `at` to where the list ends. With `open_ended`, an entry that nothing but its
    neighbours vouch for counts too. With `as_written`, an entry that is no name is kept whole, as a population.
    A `bare` list has no sentence around it."""
    text = sentence.text
    found: list[Name] = []
    pieces = list(_pieces(sentence, at))
    for index, (separator, start, end) in enumerate(pieces):
        starts_clause = text.chinese and separator in (",", ";") and not bare
        if starts_clause and not _continues(sentence, start, end, types):
            break
        if not text.chinese and _ends_english_list(sentence, pieces[: index + 1]):
            break
        entries = _entry(sentence, start, end, types, as_written)
        if (
            not entries
            and not text.chinese
            and word("clause_word" if separator else "no_list").search(text.folded, start, end)
        ):
            break
        found += [name for name in entries if not _is_half_a_name(sentence, name, pieces[index + 1 :])]
        if word("list_end").search(sentence.skeleton, start, end):
            if not text.chinese:
                break
            if word("belongs_to_next").search(text.folded, start, end):
                return [name for name in found if name.origin != "place"]
    vouched = [name for name in found if name.origin != "place"]
    return found if open_ended and (bare or 3 * len(vouched) >= len(found)) else vouched


def _ends_english_list(sentence: Sentence, pieces: Sequence[tuple[str, int, int]]) -> bool:
    """A semicolon after commas starts a new clause, and what "results in better…" lists is no harm."""
    separator, start, end = pieces[-1]
    if separator == ";":
        return any(earlier not in ("", ";") for earlier, _, _ in pieces)
    return not separator and word("gain").search(sentence.text.folded, start, end) is not None


def _is_half_a_name(sentence: Sentence, name: Name, later: Sequence[tuple[str, int, int]]) -> bool:
    folded = sentence.text.folded
    if name.origin not in ("place", "model") or not later:
        return False
    if not sentence.text.chinese:
        return word("adjective").fullmatch(folded, *name.at) is not None
    return (
        name.origin == "place"
        and later[0][0] != "、"
        and word("finding_after").search(folded, *later[0][1:]) is not None
    )


def _pieces(sentence: Sentence, at: Span) -> Iterator[tuple[str, int, int]]:
    text = sentence.text
    separator, start = "", at[0]
    for found in word("separator").finditer(text.folded, *at):
        inside = any(name.at[0] <= found.start() and found.end() <= name.at[1] for name in sentence.names)
        if not inside and not any(at[0] <= opening < found.start() < close for opening, close in text.brackets):
            yield separator, start, found.start()
            separator, start = found[0].strip(), found.end()
    yield separator, start, at[1]


def _continues(sentence: Sentence, start: int, end: int, types: Sequence[str]) -> bool:
    """In Chinese a comma may part the entries of a list, but more often starts a new clause."""
    folded = sentence.text.folded
    if word("turning_away").match(folded, start):
        return False
    if word("person").search(folded, start, sentence.text.around(start)[1]) and not word("item_opening").match(
        folded, start
    ):
        return False
    start, end = _trimmed(sentence, start, end)
    return any(name.at == (start, end) for name in sentence.names) or (
        is_clean(folded[start:end]) and shape_of(folded[start:end], types) is not None
    )


def _trimmed(sentence: Sentence, start: int, end: int) -> Span:
    folded = sentence.text.folded

    def in_name(position: int) -> bool:
        return any(name.at[0] < position < name.at[1] for name in sentence.names)

    while start < end:
        opening = word("item_opening").match(folded, start, end)
        if folded[start] in _EDGE:
            start += 1
        elif opening and opening[0] and not in_name(opening.end()):
            start = opening.end()
        else:
            break
    end = next((at for at, _ in sentence.text.brackets if start < at < end and not in_name(at)), end)
    end = start + len(folded[start:end].rstrip(_EDGE))
    position = start + 1
    while closing := word("item_closing").search(folded, position, end):
        position = closing.start() + 1
        if not in_name(closing.start()):
            end = closing.start()
            break
    return start, start + len(folded[start:end].rstrip(_EDGE))


def _entry(sentence: Sentence, start: int, end: int, types: Sequence[str], as_written: bool) -> list[Name]:
    text, limit = sentence.text, end
    start, end = _trimmed(sentence, start, end)
    folded = text.folded[start:end]
    if start >= end or (word("absent").match(sentence.skeleton, start) and not word("unchecked").match(folded)):
        return []
    names = _names(sentence, start, end, types)
    if not as_written:
        return names
    is_drug = any(name.at == (start, end) and name.is_a("medicine") for name in sentence.names)
    whole = names and names[0].origin != "place" and (names[0].at[0], names[-1].at[1]) == (start, end)
    if is_drug or (whole and not word("limit_after").match(text.folded, end, limit)):
        return names
    return _as_written(sentence, start, limit) or [name for name in names if name.origin == "place"]


def _names(sentence: Sentence, start: int, end: int, types: Sequence[str]) -> list[Name]:
    text = sentence.text
    folded = text.folded[start:end]
    inside = [name for name in sentence.names if start <= name.at[0] and name.at[1] <= end]
    exact = inside[0] if inside and inside[0].at == (start, end) else None
    if exact and (exact.origin != "model" or _typed(exact, types)):
        return _typed(exact, types)
    inside = [name for name in inside if name.origin != "model" or _typed(name, types)]
    if len(inside) > 1 and sum(name.at[1] - name.at[0] for name in inside) == end - start:
        return [typed for name in inside for typed in _typed(name, types)]
    if (
        not inside
        and not word("generic").fullmatch(folded)
        and (entries := default_lexicon().lookup(text.written[start:end]))
    ):
        return _typed(name_at(text, start, end, types_in(entries), "lexicon"), types)
    last = inside[-1] if inside and inside[-1].at[1] == end else None
    if not is_clean(folded):
        bare = last and word_before("before_entry", text.folded, last.at[0])
        return _typed(last, types) if last and bare and not word("negation").search(folded) else []
    if last and (typed := _typed(last, types)):
        return [replace(name_at(text, start, end, typed[0].types, "shape"), core=last.core or last)]
    if shape := shape_of(folded, (*types, *KIN) if types[0] in KIN else types):
        return _typed(name_at(text, start, end, (shape,), "shape"), types)
    if types[0] != "Factor" and (
        (last and not last.fits(["Anatomy"])) or shape_of(folded) or any(name.is_a("treatment") for name in inside)
    ):
        return []
    return [name_at(text, start, end, (types[0],), "place")]


def _as_written(sentence: Sentence, start: int, end: int) -> list[Name]:
    text = sentence.text
    end = next((at for at, _ in text.brackets if start < at < end and re.match(r"\(\d|\[see", text.folded[at:])), end)
    end = start + len(text.folded[start:end].rstrip(_EDGE))
    named = any(start <= name.at[0] < end for name in sentence.names)
    if word("generic").fullmatch(text.folded, start, end) or word("no_patients").match(text.folded, start, end):
        return []
    if end - start <= LONGEST_AS_WRITTEN[text.chinese] and (named or word("state").search(text.folded, start, end)):
        return [name_at(text, start, end, ("Population",), "shape")]
    return []


def _typed(name: Name, types: Sequence[str]) -> list[Name]:
    fitting = [node_type for node_type in name.types if node_type in types]
    if not fitting and name.fits(KIN):
        fitting = [node_type for node_type in types if node_type in KIN]
    return [replace(name, types=(min(fitting, key=types.index),))] if fitting else []
