"""A name that the user typed → the casebook's terms."""

import re
from collections.abc import Collection
from typing import NamedTuple

from kgqa.errors import UsageError
from kgqa.mine.casebook import Casebook
from kgqa.mine.wording import Words
from kgqa.names import fold
from kgqa.prescriptions.findings import degrees, find_signs, finding_words, sexes, standard_outcome
from kgqa.prescriptions.herbs import processed_form, resolve
from kgqa.prescriptions.records import term_key

SIGNS = ("symptom", "tongue", "pulse")
FINDINGS = (*SIGNS, "examination", "syndrome", "disease", "principle", "formula")
SUGGESTED = 6
_GRADED = re.compile(r"(?P<name>.+?) ?(?:: ?(?P<after>.+)|\((?P<bracketed>.+)\))")


class Wanted(NamedTuple):
    terms: tuple[int, ...]  # any of them
    degree: str = ""
    form: str = ""  # of a herb: 炙甘草


def named(book: Casebook, name: str, kinds: Collection[str]) -> tuple[int, ...]:
    return tuple(
        term
        for kind in kinds
        for term in book.terms_by_key.get(term_key(kind, name), ())
        if book.terms[term].kind == kind
    )


def look_up(book: Casebook, written: str, kinds: Collection[str]) -> list[Wanted]:
    """All that a name asks for: 舌淡胖 is 舌淡 and 舌胖. Empty where no case has it."""
    name = fold(written).strip()
    if "herb" in kinds and (naming := resolve(name.replace(" ", ""))):
        herbs = [
            Wanted(named(book, herb, ["herb"]), form=processed_form(herb, "、".join(how)) if how else "")
            for herb, how in naming.herbs
        ]
        return herbs if all(herb.terms for herb in herbs) else []
    if terms := named(book, _standard(name, kinds), kinds):
        return [Wanted(terms)]
    if (graded := _GRADED.fullmatch(name)) and (terms := named(book, graded["name"], kinds)):
        degree = graded["after"] or graded["bracketed"]
        return [Wanted(terms, degrees().get(degree, degree))] if degree in degrees() or degree in book.words else []
    signs = find_signs(name)
    if signs and sum(run.end - run.start for run in signs) == len(name):
        parts = [Wanted(named(book, sign, kinds)) for run in signs for sign in run.names]
        return parts if all(part.terms for part in parts) else []
    return []


def _standard(name: str, kinds: Collection[str]) -> str:
    if "sex" in kinds:
        return sexes().get(name, name)
    return standard_outcome(name) if "outcome" in kinds else finding_words().english_signs.get(name, name)


def required(book: Casebook, written: str, kinds: Collection[str], say: Words) -> list[Wanted]:
    """A misspelt name must not pass for an empty cohort."""
    if wanted := look_up(book, written, kinds):
        return wanted
    similar = similar_names(book, written, kinds)
    raise UsageError(say("unrecorded", written) + (say("recorded", say.listed(similar)) if similar else ""))


def similar_names(book: Casebook, written: str, kinds: Collection[str]) -> list[str]:
    from rapidfuzz import fuzz, process

    names = {key: term.name for term in book.terms if term.kind in kinds for key in term.keys}
    found = process.extract(
        term_key("", written), list(names), scorer=fuzz.WRatio, score_cutoff=60, limit=SUGGESTED * 3
    )
    return list(dict.fromkeys(names[key] for key, _, _ in found))[:SUGGESTED]


def narrower_names(book: Casebook, wanted: Collection[int]) -> list[str]:
    """Those that hold a wanted name and say more: 产后腹痛 for 腹痛, and 流清涕 for 流涕."""
    terms = [book.terms[number] for number in wanted]
    patterns = {term.kind: re.compile(".?".join(map(re.escape, term.name))) for term in terms if len(term.name) > 1}
    return [
        term.name
        for number, term in enumerate(book.terms)
        if term.kind in ("symptom", "disease", "syndrome")
        and term.kind in patterns
        and number not in wanted
        and patterns[term.kind].search(term.name)
        and not re.search("[不无]", term.name[:2])
    ]
