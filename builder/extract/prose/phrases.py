"""Groups neighbouring names into phrases ("A, B or C"), and combined treatments into regimens."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from builder.extract.prose.names import Name, Origin, name_at
from builder.extract.prose.text import Text
from builder.extract.prose.wording.loading import types_of, word, word_before
from kgqa.documents import Span

Link = Literal["and", "or", "comma", "with", "example"]
REQUIRED, ONE_OF_SEVERAL = "required", "one of several"
LARGEST_REGIMEN = 4
FAMILIES = ("treatment", "problem", "test")


@dataclass(frozen=True, slots=True)
class Phrase:
    family: str
    at: Span
    names: tuple[Name, ...]
    perhaps_together: bool = False  # "A, B and C may be offered" for a cancer: three options, or one regimen


def family_of(node_type: str) -> str:
    return next((family for family in FAMILIES if node_type in types_of([family])), node_type)


def find_phrases(text: Text, names: Sequence[Name], combines_by_default: bool) -> list[Phrase]:
    runs: list[tuple[list[Name], list[Link]]] = []
    for name in names:
        if runs and _is_aside(text, runs[-1][0][-1], name):
            continue
        link = _link(text, runs[-1][0][-1], name) if runs else None
        if link and (link == "with" or not _leaves_examples(text, runs[-1][0][0], name)):
            runs[-1][0].append(name)
            runs[-1][1].append(link)
        else:
            runs.append(([name], []))
    return [_phrase(text, run, links, combines_by_default) for run, links in runs]


def _is_aside(text: Text, previous: Name, name: Name) -> bool:
    """A name in brackets straight behind another only glosses it, unless it lists instances. So does
    "chemotherapy" behind the drugs that it is made of."""
    if previous.is_a("medicine") and word("after_drugs").fullmatch(text.folded, previous.at[1], name.at[1]):
        return True
    bracket = text.bracket_around(name.at[0])
    if not bracket or bracket != text.bracket_after(previous.at[1]):
        return False
    listed = name.origin != "document" and word("separator").search(text.folded, *bracket)
    instances = previous.is_a("problem") and name.is_a("problem") and listed
    return not (instances or (previous.fits(["DrugClass", "Procedure"]) and name.fits(["Drug"])))


def _leaves_examples(text: Text, first: Name, name: Name) -> bool:
    """In "A (such as B) and C", C is no example of A."""
    bracket = text.bracket_around(first.at[0])
    if not bracket or name.at[0] < bracket[1]:
        return False
    return word("examples").match(text.folded, max(bracket[0] - (not text.chinese), 0)) is not None


def _link(text: Text, first: Name, second: Name) -> Link | None:
    family = family_of(first.types[0])
    if family != family_of(second.types[0]):
        return None
    between = text.folded[first.at[1] : second.at[0]]
    if between.strip() == "(":
        return "example"
    between = word("between_names").sub("", between)
    if family == "treatment":
        if word("pairing").fullmatch(between) and (
            word_before("not_together_before", text.folded, first.at[0])
            or word("not_together_after").match(text.folded, second.at[1])
        ):
            return None
        joins_drugs = between in ("-", "/") and first.is_a("medicine") and second.fits(["Drug"])
        if between == "/" and first.same_as(second):
            return "or"
        if joins_drugs or word("combining").fullmatch(between) or (between == " " and first.fits(["Drug"])):
            return "with" if between != " " or second.fits(["Procedure", "Regimen"]) else None
    if not word("listing").fullmatch(between):
        return None
    return "or" if word("alternative").search(between) else "comma" if between.strip() in (",", "、") else "and"


def _phrase(text: Text, names: list[Name], links: list[Link], combines_by_default: bool) -> Phrase:
    start, end = names[0].at[0], names[-1].at[1]
    end = next((close for opening, close in text.brackets if start < opening < end < close), end)
    family = family_of(names[0].types[0])
    if family != "treatment" or not links:
        return Phrase(family, (start, end), tuple(names))
    said_so = word_before("combination_before", text.folded, start) or word("combination_after").match(text.folded, end)
    if word_before("partner_before", text.folded, start):
        said_so = None
    short = "comma" not in links or "or" in links
    listed = word_before("each_before", text.folded, start) or word("each_after").match(text.folded, end)
    if said_so or (combines_by_default and short and not listed and any(name.fits(["Drug"]) for name in names)):
        links = ["with" if link == "and" or (link == "comma" and said_so) else link for link in links]
    drugs = combines_by_default and not text.chinese and all(name.fits(["Drug"]) for name in names)
    unclear = drugs and not listed and set(links) == {"comma", "and"} and len(names) <= LARGEST_REGIMEN
    return Phrase(family, (start, end), tuple(_options(text, names, links)), unclear)


def _options(text: Text, names: list[Name], links: list[Link]) -> Iterator[Name]:
    """Each treatment on offer. "A or B plus C" may mean two things, so it stays one regimen, as written."""
    if "with" not in links:
        yield from names
        return
    cuts = [0, *(index + 1 for index, link in enumerate(links) if link not in ("with", "example")), len(names)]
    pieces = [(start, end) for start, end in pairwise(cuts)]
    bracketed = any(text.in_brackets(names[start].at[0]) for start, _ in pieces[1:])
    if bracketed or ("comma" not in links and len(pieces) <= 3 and any(end - start == 1 for start, end in pieces)):
        pieces = [(0, len(names))]
    for start, end in pieces:
        yield names[start] if end - start == 1 else _regimen(text, names[start:end], links[start : end - 1])


def _regimen(text: Text, names: list[Name], links: list[Link]) -> Name:
    start, end = names[0].at[0], names[-1].at[1]
    end = next((close for opening, close in text.brackets if start < opening < end < close), end)
    members = tuple(
        (name, ONE_OF_SEVERAL if {"or", "comma"} & set(links[max(index - 1, 0) : index + 1]) else REQUIRED)
        for index, name in enumerate(names)
    )
    formulas = all(name.fits(["Formula"]) for name in names)
    origin: Origin = "model" if all(name.origin == "model" for name in names) else "document"
    regimen = name_at(text, start, end, ("Formula",) if formulas else ("Regimen",), origin)
    return replace(regimen, members=() if formulas else members)
