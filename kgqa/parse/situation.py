"""Reads whom a text is about (age, pregnancy, stage, line, biomarker, measures), and compares two such readings."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from kgqa.names import any_of, fold
from kgqa.parse.quantities import JUST, TO, stated_ages, stated_measures
from kgqa.parse.traits import Range, wording
from kgqa.parse.wording import WORD_BOUND, either, whole

Applies = Literal["yes", "unknown", "no"]

STAGE = r"(?:iv|i{1,3}|[1-4一二三四])[abc]?"
STAGE_NUMBERS = {"i": 1, "ii": 2, "iii": 3, "iv": 4} | {digit: 1 + n % 4 for n, digit in enumerate("1234一二三四")}
ROMAN_DIGITS = str.maketrans("ⅰⅱⅲⅳ", "1234")
ALTERNATIVES = re.compile(
    r"[、;,]|或|及(?!以)|和|\b(?:and|or)\b(?! (?:older|over|above|more|younger|under|below|less))"
)
LISTING = re.compile(r" ?[,/、]? ?(?:and/or|and|n?or|[或和及与])? ?")
POSITIVE = re.compile(r"positive|阳性|\+")


class Detail(NamedTuple):
    start: int
    end: int
    trait: str


@dataclass
class Situation:
    values: dict[str, set[str]] = field(default_factory=dict)
    ranges: dict[str, list[Range]] = field(default_factory=dict)
    genes: dict[str, bool] = field(default_factory=dict)  # whether each is altered
    variants: set[str] = field(default_factory=set)
    details: list[Detail] = field(default_factory=list)  # where each of these was written

    @property
    def traits(self) -> set[str]:
        return {detail.trait for detail in self.details}


@lru_cache(maxsize=4096)
def read_situation(text: str) -> Situation:
    """The result is shared between callers: do not change it."""
    situation, folded = Situation(), fold(text).translate(ROMAN_DIGITS)
    for trait, entries in wording().traits.items():
        found = [(match, entry) for entry in entries for match in whole(entry.words).finditer(folded)]
        for match, entry in found:
            if not any(_within(match, other) for other, _ in found):
                situation.values.setdefault(trait, set()).update(entry.values)
                situation.details.append(Detail(match.start(), match.end(), trait))
    _read_stages(folded, situation)
    _read_ages(folded, situation)
    for quantity, measure, span in stated_measures(folded) if any(map(str.isdigit, folded)) else ():
        situation.ranges.setdefault(measure, []).append(span)
        situation.details.append(Detail(*quantity.span(), measure))
    _read_biomarkers(text, folded, situation)
    return situation


def combined(parts: Iterable[tuple[Situation, str]]) -> Situation:
    """The named trait of each situation, in one."""
    result = Situation()
    for situation, trait in parts:
        if trait in situation.values:
            result.values[trait] = situation.values[trait]
        if trait in situation.ranges:
            result.ranges[trait] = situation.ranges[trait]
        if trait == "biomarker":
            result.genes |= situation.genes
            result.variants |= situation.variants
        result.details += [detail for detail in situation.details if detail.trait == trait]
    return result


def without_details(text: str, traits: frozenset[str]) -> str:
    for detail in read_situation(text).details:
        if detail.trait in traits:
            text = text[: detail.start] + " " * (detail.end - detail.start) + text[detail.end :]
    return text


def compare(patient: Situation, limit: Situation) -> dict[str, Applies]:
    """For each trait that both speak of: is the patient within the limit?"""
    results: dict[str, Applies] = {}
    for trait in patient.values.keys() & limit.values.keys():
        stated, allowed = patient.values[trait], limit.values[trait]
        results[trait] = "yes" if stated <= allowed else "unknown" if stated & allowed else "no"
    for trait in patient.ranges.keys() & limit.ranges.keys():
        pairs = [(stated, allowed) for stated in patient.ranges[trait] for allowed in limit.ranges[trait]]
        if any(low <= stated[0] and stated[1] <= high for stated, (low, high) in pairs):
            results[trait] = "yes"
        else:
            results[trait] = "unknown" if any(a[0] <= b[1] and b[0] <= a[1] for a, b in pairs) else "no"
    if patient.genes and limit.genes:
        results["biomarker"] = _compare_genes(patient, limit)
    return results


def belongs_to(patient: Situation, group: str) -> Applies:
    """Whether the patient is among those whom a name such as "children and pregnant women" describes."""
    best: Applies = "no"
    for part in ALTERNATIVES.split(group):
        limit = read_situation(part)
        results = compare(patient, limit)
        # Being a woman does not put her among "pregnant women".
        if results and "no" not in results.values() and (results.keys() != {"sex"} or limit.traits == {"sex"}):
            if "unknown" not in results.values():
                return "yes"
            best = "unknown"
    return best


def _compare_genes(patient: Situation, limit: Situation) -> Applies:
    shared = patient.genes.keys() & limit.genes.keys()
    if any(patient.genes[gene] != limit.genes[gene] for gene in shared):
        return "no"
    if shared:
        if limit.variants and patient.variants:
            return "yes" if limit.variants & patient.variants else "no"
        return "unknown" if limit.variants else "yes"
    drivers = wording().biomarkers.drivers
    driven = [any(altered and gene in drivers for gene, altered in one.genes.items()) for one in (patient, limit)]
    return "no" if all(driven) else "unknown"


def _within(inner: re.Match[str], outer: re.Match[str]) -> bool:
    return outer.start() <= inner.start() and inner.end() <= outer.end() and len(outer[0]) > len(inner[0])


def _read_stages(text: str, situation: Situation) -> None:
    more = rf"(?:期?(?:{TO}|[/、或和]|,? (?:and|or) |, ){STAGE}){{0,3}}"
    for match in re.finditer(rf"stages? {STAGE}{more}{WORD_BOUND}|{WORD_BOUND}(?<!孕){STAGE}{more} ?期", text):
        numbers = [STAGE_NUMBERS[numeral] for numeral in re.findall(r"iv|i{1,3}|[1-4一二三四]", match[0])]
        if re.search(TO, match[0]):
            numbers = list(range(min(numbers), max(numbers) + 1))
        situation.values.setdefault("stage", set()).update(map(str, numbers))
        situation.details.append(Detail(*match.span(), "stage"))


def _read_ages(text: str, situation: Situation) -> None:
    stated = list(stated_ages(text))
    named = [(match, group) for group in wording().ages for match in whole(group.words).finditer(text)]
    named = [(match, group) for match, group in named if not any(_within(match, other) for other, _ in named)]
    groups = [(low, math.inf if high >= 150 else high - JUST) for low, high in (group.range for _, group in named)]
    ranges = [years for _, years in stated]
    # In "under 1 year; 2 to 8 months" the second narrows the first.
    ranges = [
        (a, b) for a, b in ranges if b == math.inf or not any(a <= c and d <= b and (a, b) != (c, d) for c, d in ranges)
    ]
    # A number narrows its group ("children under 2"), but "adults and children over 12" keeps adults.
    if not ranges:
        ranges = groups
    elif len(set(groups)) > 1:
        ranges += [group for group in groups if group[1] == math.inf]
    elif groups and groups[0][1] != math.inf:
        ranges = [(low, min(high, max(groups[0][1], low))) if low != high else (low, high) for low, high in ranges]
    if ranges:
        situation.ranges["age"] = ranges
        situation.details += [Detail(match.start(), match.end(), "age") for match, _ in (*stated, *named)]


@cache
def _biomarker() -> re.Pattern[str]:
    markers = wording().biomarkers
    genes = re.sub(r"(?=\d)", "-?", any_of(gene.lower() for gene in (*markers.drivers, *markers.others)))
    state = f"(?P<absent>{either(markers.absent)})|{either(markers.present)}|{either(markers.variants)}"
    return re.compile(
        rf"{WORD_BOUND}(?:(?P<without>{either(markers.without)}) ?)?(?P<gene>{genes}){WORD_BOUND}"
        rf"(?P<state>(?:[ -]?(?:{state})){{0,4}})"
    )


def _lacking(matches: list[re.Match[str]], folded: str) -> list[re.Match[str]]:
    """In "no EGFR or ALK mutation" and "EGFR/ALK negative" one word denies every gene of the list."""
    lacking = [match for match in matches if match["without"] or match["absent"]]
    listed = [(one, other) for one, other in pairwise(matches) if LISTING.fullmatch(folded, one.end(), other.start())]
    denied = [match for match in matches if match["without"]]
    for one, other in listed:
        if one in denied and not POSITIVE.search(other["state"]):
            denied.append(other)
    for one, other in reversed(listed):
        if other in lacking and not other["without"] and not one["state"]:
            lacking.append(one)
    return lacking + denied


def _read_biomarkers(text: str, folded: str, situation: Situation) -> None:
    matches = list(_biomarker().finditer(folded))
    lacking = _lacking(matches, folded)
    for match in matches:
        written = text[match.start("gene") : match.end("gene")].replace("-", "")
        # eGFR is the kidney's, "met" is a verb, and ER alone is a place.
        if written != "eGFR" and (match["state"] or (written.isupper() and written in wording().biomarkers.drivers)):
            if any(detail.start <= match.start("gene") < detail.end for detail in situation.details):
                continue
            situation.genes[written.upper()] = match not in lacking
            situation.details.append(Detail(*match.span(), "biomarker"))
    if situation.genes:
        for variant in whole(wording().biomarkers.variants).finditer(folded):
            situation.variants.add(re.sub(r"\D", "", variant[0]))
