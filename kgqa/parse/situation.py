"""Reads whom a text is about (age, pregnancy, stage, line, biomarker, measures), and compares two such readings."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from kgqa.datafiles import DataModel, load_data
from kgqa.names import any_of, fold
from kgqa.parse.wording import FOLDER, WORD_BOUND, Phrases, either, whole

Applies = Literal["yes", "unknown", "no"]
Range = tuple[float, float]  # closed

JUST = 1e-6
NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
NUMBER = rf"\d{{1,4}}(?:\.\d{{1,3}})?|[一二两三四五六七八九十]{{1,3}}|半|{'|'.join(NUMBER_WORDS)}"
STAGE = r"(?:iv|i{1,3}|[1-4一二三四])[abc]?"
STAGE_NUMBERS = {"i": 1, "ii": 2, "iii": 3, "iv": 4} | {digit: 1 + n % 4 for n, digit in enumerate("1234一二三四")}
TO = r" ?(?:[-~至到]|to) ?"
ROMAN_DIGITS = str.maketrans("ⅰⅱⅲⅳ", "1234")
ALTERNATIVES = re.compile(
    r"[、;,]|或|及(?!以)|和|\b(?:and|or)\b(?! (?:older|over|above|more|younger|under|below|less))"
)
AGE_UNITS = {
    1.0: r"多?周?岁[半多]?|[ -]?(?:years?|yrs?)[ -](?:old|of age)| ?y/?o\b"
    r"| years?(?= (?:or|and) (?:older|over|above|younger))",
    1 / 12: r"[ -]?months?[ -](?:old|of age)|个?多?月(?:[大龄]|(?=的?(?:以[上下内])?的?(?:宝宝|婴|小孩|孩子|儿童)))",
    1 / 365: r"[ -]?days?[ -](?:old|of age)|日龄",
    1 / 52: r"[ -]?weeks?[ -](?:old|of age)|周龄",
}
SPAN_UNITS = {"天": 1 / 365, "周": 1 / 52, "个月": 1 / 12, "月": 1 / 12, "岁": 1.0}  # as in 2周~8月龄


class Values(DataModel):
    values: tuple[str, ...]
    words: Phrases


class AgeGroup(DataModel):
    range: Range
    words: Phrases


class Biomarkers(DataModel):
    drivers: tuple[str, ...]
    others: tuple[str, ...]
    variants: Phrases
    present: Phrases
    absent: Phrases
    without: Phrases


class Wording(DataModel):
    traits: dict[str, tuple[Values, ...]]
    of_disease: frozenset[str]
    of_person: frozenset[str]
    ages: tuple[AgeGroup, ...]
    measures: dict[str, Phrases]
    bounds: dict[Literal["above", "from", "below", "to", "and_above", "and_below"], Phrases]
    biomarkers: Biomarkers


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


@cache
def wording() -> Wording:
    return load_data(FOLDER / "situation.yaml", Wording)


@lru_cache(maxsize=4096)
def read_situation(text: str) -> Situation:
    """The result is shared between callers: do not change it."""
    situation, folded = Situation(), fold(text).translate(ROMAN_DIGITS)
    for trait, entries in wording().traits.items():
        found = [(match, entry) for entry in entries for match in whole(entry.words).finditer(folded)]
        for match, entry in found:
            if not any(_within(match, other) for other, _ in found):
                situation.values.setdefault(trait, set()).update(entry.values)
                situation.details.append(Detail(*match.span(), trait))
    _read_stages(folded, situation)
    _read_ages(folded, situation)
    if any(character.isdigit() for character in folded):
        _read_measures(folded, situation)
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


@cache
def _quantity(before: str, unit: str) -> re.Pattern[str]:
    bounds = wording().bounds
    leading = "|".join(f"(?P<{name}_>{either(bounds[name])})" for name in ("from", "to", "above", "below"))
    trailing = "|".join(f"(?P<{name}>{either(bounds[name])})" for name in ("and_above", "and_below"))
    numbers = rf"(?<![\d./])(?P<low>{NUMBER})(?: and (?:1/2|a half))?(?:(?:{unit})?{TO}(?P<high>{NUMBER}))?"
    return re.compile(rf"{WORD_BOUND}{before}(?:(?:{leading}) ?)?{numbers}(?:{unit})(?: ?(?:{trailing}))?")


def _number(written: str) -> float:
    if written[0].isdigit():
        return float(written)
    if written in NUMBER_WORDS or written == "半":
        return 0.5 if written == "半" else NUMBER_WORDS.index(written) + 1
    # Ages stay below a hundred, and importing cn2an for them would add 0.2 s to a cold start.
    tens, ten, ones = written.replace("两", "二").rpartition("十")
    digit = "零一二三四五六七八九".find
    return (10 * max(digit(tens[-1:]), 1) if ten else 0) + digit(ones[-1:])


def _range(match: re.Match[str], scale: float = 1.0) -> Range:
    low = _number(match["low"]) * scale
    if match["high"]:
        return low, _number(match["high"]) * scale
    if match["above_"] or match["from_"] or match["and_above"]:
        return low + JUST * bool(match["above_"]), math.inf
    if match["below_"] or match["to_"] or match["and_below"]:
        return 0, low - JUST * bool(match["below_"] or match["and_below"] == "以下")
    return low, low


def _stated_ages(text: str) -> Iterator[tuple[re.Match[str], Range]]:
    if not re.search(r"\d|岁|月|old", text):
        return
    units = "|".join(SPAN_UNITS)
    for match in re.finditer(rf"(?<![\d.])(\d{{1,3}}) ?({units})龄?{TO}(\d{{1,3}}) ?({units})(?:龄|(?<=岁))", text):
        yield match, (int(match[1]) * SPAN_UNITS[match[2]], int(match[3]) * SPAN_UNITS[match[4]])
        text = text[: match.start()] + " " * len(match[0]) + text[match.end() :]
    for scale, unit in AGE_UNITS.items():
        for match in _quantity("(?:aged? |年龄)?", unit).finditer(text):
            yield match, _range(match, scale)
    bare = r"(?: years?)?(?![\d.]| ?(?:kg|mg|%|month|week|day|hour|pound|lb))"
    for match in _quantity(
        r"(?:aged? |(?:(?<=patients )|(?<=adults )|(?<=children )|(?<=people ))(?=\D))", bare
    ).finditer(text):
        yield match, _range(match)


def _read_ages(text: str, situation: Situation) -> None:
    stated = list(_stated_ages(text))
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
        situation.details += [Detail(*match.span(), "age") for match, _ in (*stated, *named)]


def _read_measures(text: str, situation: Situation) -> None:
    unit = r" ?(?:%|kg|公斤|千克|ml/min(?:/1\.73 ?m2?)?|分)?"
    for measure, names in wording().measures.items():
        if not whole(names).search(text):
            continue
        for match in _quantity(rf"{either(names)} ?(?:is |of |=|:|为|是|在|只有)? ?", unit).finditer(text):
            low, high = _range(match)
            # 15kg<体重≤23kg
            if floor := re.search(
                rf"(\d{{1,4}}(?:\.\d{{1,3}})?){unit} ?(?:(<=|≤|⩽)|<) ?$", text[: match.start()][-30:]
            ):
                low = float(floor[1]) + JUST * (not floor[2])
            situation.ranges.setdefault(measure, []).append((low, high))
            situation.details.append(Detail(*match.span(), measure))
    for match in () if "weight" in situation.ranges else _quantity("", r" ?(?:kg|公斤|千克)(?![a-z/])").finditer(text):
        situation.ranges.setdefault("weight", []).append(_range(match))
        situation.details.append(Detail(*match.span(), "weight"))


@cache
def _biomarker() -> re.Pattern[str]:
    markers = wording().biomarkers
    genes = re.sub(r"(?=\d)", "-?", any_of(gene.lower() for gene in (*markers.drivers, *markers.others)))
    state = f"(?P<absent>{either(markers.absent)})|{either(markers.present)}|{either(markers.variants)}"
    return re.compile(
        rf"{WORD_BOUND}(?:(?P<without>{either(markers.without)}) ?)?(?P<gene>{genes}){WORD_BOUND}"
        rf"(?P<state>(?:[ -]?(?:{state})){{0,4}})"
    )


def _read_biomarkers(text: str, folded: str, situation: Situation) -> None:
    for match in _biomarker().finditer(folded):
        written = text[match.start("gene") : match.end("gene")].replace("-", "")
        # eGFR is the kidney's, "met" is a verb, and ER alone is a place.
        if written != "eGFR" and (match["state"] or (written.isupper() and written in wording().biomarkers.drivers)):
            if any(detail.start <= match.start("gene") < detail.end for detail in situation.details):
                continue
            situation.genes[written.upper()] = not (match["absent"] or match["without"])
            situation.details.append(Detail(*match.span(), "biomarker"))
    if situation.genes:
        for variant in whole(wording().biomarkers.variants).finditer(folded):
            situation.variants.add(re.sub(r"\D", "", variant[0]))
