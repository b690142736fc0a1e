"""Standard words for tongue, pulse, degree, outcome, sex and age: see data/findings.yaml.

Every function takes text that has been through `kgqa.names.fold`.
"""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from kgqa.datafiles import DataModel, load_data
from kgqa.names import any_of
from kgqa.prescriptions.doses import read_number
from kgqa.prescriptions.wording import DATA

Spellings = dict[str, tuple[str, ...]]
SignKind = Literal["tongue", "pulse"]
INEFFECTIVE = "无效"
NUMBER = "[0-9]{1,9}(?:\\.[0-9]+)?|[一二两三四五六七八九十廿卅百]{1,6}"

_TONGUE_START = re.compile(r"[少无]苔|(?:薄|[白黄]|厚|腻)+苔|舌|苔|^质")
_PULSE_START = re.compile(r"(?:[左右两双六寸关尺]手?){0,3}(?<![动静经筋血络赤生复通冠])脉(?![络搏证症管])")
_AGE = re.compile(rf"(?P<number>{NUMBER})\s*(?P<unit>周?岁|个?月|天|y\w*|months?)?")
# Complaints that are spelt with a tongue's words alone.
_NOT_A_SIGN = re.compile(r"(?:^|[、 ])(?:面|[白黄赤]+带(?![白黄灰黑腻]))")
_PER_YEAR = {"月": 12, "个月": 12, "month": 12, "months": 12, "天": 365}


class FindingWords(DataModel):
    tongue_body: Spellings
    tongue_coating: Spellings
    pulse: Spellings
    tongue_links: tuple[str, ...]
    pulse_links: tuple[str, ...]
    english_signs: dict[str, str]
    degrees: Spellings
    outcomes: Spellings
    sexes: Spellings


class Signs(NamedTuple):
    kind: SignKind
    names: tuple[str, ...]
    start: int
    end: int


@cache
def finding_words() -> FindingWords:
    return load_data(DATA / "findings.yaml", FindingWords)


def _standard_words(spellings: Spellings, prefix: str = "") -> dict[str, str]:
    return {written: prefix + standard for standard, listed in spellings.items() for written in listed}


@cache
def _sign_words(kind: SignKind) -> tuple[re.Pattern[str], Mapping[str, str]]:
    words = finding_words()
    if kind == "tongue":
        names = _standard_words(words.tongue_body, "舌") | _standard_words(words.tongue_coating, "苔")
    else:
        names = _standard_words(words.pulse, "脉")
    links = words.tongue_links if kind == "tongue" else words.pulse_links
    # Before another pulse word 微 means "slightly", except in 微细 and 微弱.
    adverb = "微(?=[浮沉迟数滑弦紧洪缓])|" if kind == "pulse" else ""
    known = any_of([*names, *links])
    return re.compile(rf"{adverb}(?P<word>{known})|[不无未]见?(?:{any_of(names)})|[ 、:]"), names


def read_signs(text: str, kind: SignKind, start: int = 0) -> Signs:
    """The unbroken run of sign words at `start`: 舌淡胖苔薄白 gives 舌淡, 舌胖, 苔薄 and 苔白."""
    pattern, standard = _sign_words(kind)
    names: list[str] = []
    end = start
    before_item: tuple[int, int] | None = None
    while word := pattern.match(text, end):
        if _NOT_A_SIGN.match(text, end) or (word[0] == "、" and not names):
            break
        if word[0] in "、 " and names:
            before_item = end, len(names)
        end = word.end()
        # 舌干 and 口干舌燥 are complaints; a dry coating needs the word 苔 or another sign.
        complaint = word["word"] in ("干", "燥", "干燥") and not names and "苔" not in text[start:end]
        if word["word"] in standard and not complaint:
            names.append(standard[word["word"]])
    # The 心 of 苔白、心烦 starts another finding.
    if (
        before_item
        and text[end : end + 1].isalpha()
        and not (len(names) > before_item[1] and text[before_item[0] + 1] in "舌苔脉")
    ):
        end, names = before_item[0], names[: before_item[1]]
    return Signs(kind, tuple(dict.fromkeys(names)), start, end)


@lru_cache(maxsize=1 << 14)
def find_signs(text: str) -> tuple[Signs, ...]:
    """Tongue and pulse signs in one clause."""
    found: list[Signs] = []
    starts: list[tuple[int, SignKind]] = [(match.start(), "tongue") for match in _TONGUE_START.finditer(text)]
    starts += ((match.start(), "pulse") for match in _PULSE_START.finditer(text))
    for start, kind in sorted(starts):
        if (not found or start >= found[-1].end) and (signs := read_signs(text, kind, start)).names:
            found.append(signs)
    return tuple(found)


@cache
def degrees() -> dict[str, str]:
    """Written → standard."""
    return _standard_words(finding_words().degrees)


@cache
def sexes() -> dict[str, str]:
    return _standard_words(finding_words().sexes)


@cache
def outcome_pattern() -> re.Pattern[str]:
    """The name of the group that matches is the standard outcome."""
    outcomes = finding_words().outcomes
    return re.compile("|".join(f"(?P<{name}>{'|'.join(patterns)})" for name, patterns in outcomes.items()))


def standard_outcome(text: str) -> str:
    match = outcome_pattern().search(text)
    return match.lastgroup or text if match else text


def years_of(age: str) -> float | None:
    match = _AGE.match(age)
    number = read_number(match["number"]) if match else None
    return None if match is None or number is None else number / _PER_YEAR.get(match["unit"], 1)
