"""One herb's dose: 10g, 三钱, 钱半, 一两二钱, 10~15克."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from kgqa.names import any_of
from kgqa.prescriptions.wording import wording

_DIGITS = {
    digit: value for digits in ("〇一二三四五六七八九", "零壹贰叁肆伍陆柒捌玖") for value, digit in enumerate(digits)
}
_DIGITS |= {"两": 2, "弍": 2}
_SCALES = {"十": 10, "拾": 10, "百": 100, "佰": 100}
_TENS = str.maketrans({"廿": "二十", "卅": "三十"})
_DIGIT = f"[{''.join(_DIGITS)}]"
_CHINESE = re.compile(rf"(?:({_DIGIT})?([百佰])零?)?(?:({_DIGIT})?([十拾]))?({_DIGIT})?(?:点({_DIGIT}+))?")
_NUMBER = rf"[0-9]+(?:[./][0-9]+)?|半|[{''.join(_DIGITS)}十拾百佰廿卅点]+?"
DOSE_STARTS = frozenset("0123456789半钱十拾百廿卅") | _DIGITS.keys()


class Dose(NamedTuple):
    amount: float | None = None
    unit: str | None = None
    most: float | None = None  # the upper end of a range


@cache
def _pattern() -> re.Pattern[str]:
    unit = any_of(wording().units)
    return re.compile(
        rf"(?:(?P<least>{_NUMBER})(?P<first_unit>{unit})?(?:[~-]+|至|到))?(?P<amount>{_NUMBER})[大小]?(?P<unit>{unit})"
        rf"(?:(?P<half>半)|(?P<part>{_NUMBER})(?P<part_unit>{unit}))?许?"
    )


def read_number(written: str) -> float | None:
    if written == "半":
        return 0.5
    if written[0].isascii():
        numerator, _, denominator = written.partition("/")
        return float(numerator) / divisor if (divisor := float(denominator or 1)) else None
    match = _CHINESE.fullmatch(written.translate(_TENS))
    if not match:
        return None
    hundreds, hundred, tens, ten, ones, decimals = match.groups()
    whole = sum(_DIGITS.get(digit, 1) * _SCALES[scale] for digit, scale in ((hundreds, hundred), (tens, ten)) if scale)
    # 一百五 is 150, and 一百零五 is 105.
    whole += _DIGITS.get(ones, 0) * (10 if hundred and not ten and "零" not in written else 1)
    return float(f"{whole}.{''.join(str(_DIGITS[digit]) for digit in decimals or '零')}")


@lru_cache(maxsize=1 << 14)
def read_dose(folded: str) -> Dose | None:
    """None unless all of `folded` is one dose. Only Arabic numerals may go without a unit."""
    if bare := re.fullmatch(r"([0-9]+(?:\.[0-9]+)?)(?:[~-]([0-9]+(?:\.[0-9]+)?))?", folded):
        return _ranged(float(bare[1]), float(bare[2] or bare[1]), None)
    if re.fullmatch("[钱两](?:半|[一二三四五六七八九][分钱])", folded) and folded[0] != folded[-1]:
        folded = "一" + folded
    match = _pattern().fullmatch(folded)
    if not match:
        return None
    units = wording().units
    unit, written = units[match["unit"]], match["amount"]
    if len(written) == 2 and all(digit in _DIGITS for digit in written) and not match["least"]:
        # 五六钱 is five or six; 三七钱 is no dose.
        low, high = (_DIGITS[digit] for digit in written)
        return Dose(low, unit, high) if high == low + 1 and not (match["half"] or match["part"]) else None
    if written == "陆" and unit not in wording().subunits:
        return None  # 商陆根
    amount = read_number(written)
    if amount is None or units.get(match["first_unit"], unit) != unit:
        return None
    if match["half"]:
        amount += 0.5
    if match["part"]:
        part, per_unit = read_number(match["part"]), wording().subunits.get(unit, {}).get(match["part_unit"])
        if not (part and per_unit):
            return None
        amount += part / per_unit
    least = read_number(match["least"]) if match["least"] else amount
    return None if least is None else _ranged(round(least, 4), round(amount, 4), unit)


def _ranged(least: float, most: float, unit: str | None) -> Dose | None:
    return Dose(least, unit, most if most > least else None) if 0 < least <= most else None


def write_amount(dose: Dose) -> str:
    return "~".join(f"{value:g}" for value in (dose.amount, dose.most) if value is not None)


def read_amount(amount: str, unit: str | None) -> Dose:
    """The reverse of `write_amount`, for a stored qualifier. A reviewer may have typed anything there."""
    dose = read_dose(amount) if amount else None
    return Dose(dose.amount, unit or dose.unit, dose.most) if dose else Dose(unit=unit)
