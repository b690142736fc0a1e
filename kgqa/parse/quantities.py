"""Ages and measures as ranges: "2 to 5 years old", 15kg<体重≤23kg."""

import math
import re
from collections.abc import Iterator
from functools import cache

from kgqa.parse.traits import Range, wording
from kgqa.parse.wording import WORD_BOUND, either, whole

JUST = 1e-6
NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
NUMBER = rf"\d{{1,4}}(?:\.\d{{1,3}})?|[一二两三四五六七八九十]{{1,3}}|半|{'|'.join(NUMBER_WORDS)}"
TO = r" ?(?:[-~至到]|to) ?"
AGE_UNITS = {
    1.0: r"多?周?岁[半多]?|[ -]?(?:years?|yrs?)[ -](?:old|of age)| ?y/?o\b"
    r"| years?(?= (?:or|and) (?:older|over|above|younger))",
    1 / 12: r"[ -]?months?[ -](?:old|of age)|个?多?月(?:[大龄]|(?=的?(?:以[上下内])?的?(?:宝宝|婴|小孩|孩子|儿童)))",
    1 / 365: r"[ -]?days?[ -](?:old|of age)|日龄",
    1 / 52: r"[ -]?weeks?[ -](?:old|of age)|周龄",
}
SPAN_UNITS = {"天": 1 / 365, "周": 1 / 52, "个月": 1 / 12, "月": 1 / 12, "岁": 1.0}  # as in 2周~8月龄


def stated_measures(text: str) -> Iterator[tuple[re.Match[str], str, Range]]:
    unit, weighed = r" ?(?:%|kg|公斤|千克|ml/min(?:/1\.73 ?m2?)?|分)?", False
    for measure, names in wording().measures.items():
        if not whole(names).search(text):
            continue
        for match in _quantity(rf"{either(names)} ?(?:is |of |=|:|为|是|在|只有)? ?", unit).finditer(text):
            low, high = _range(match)
            before = text[: match.start()][-30:]
            if floor := re.search(rf"(\d{{1,4}}(?:\.\d{{1,3}})?){unit} ?(?:(<=|≤|⩽)|<) ?$", before):
                low = float(floor[1]) + JUST * (not floor[2])
            weighed |= measure == "weight"
            yield match, measure, (low, high)
    for match in () if weighed else _quantity("", r" ?(?:kg|公斤|千克)(?![a-z/])").finditer(text):
        yield match, "weight", _range(match)


def stated_ages(text: str) -> Iterator[tuple[re.Match[str], Range]]:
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
