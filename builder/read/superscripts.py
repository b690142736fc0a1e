"""Raised text is an exponent, a citation or a footnote's mark. On the line it would change the number before it."""

import re

_DIGITS = str.maketrans("0123456789+-−–－", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁻")
_LETTERS = "abcdefghijklmnop"
FOOTNOTE_LETTERS = "ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖ"


def raised(text: str) -> str:
    return text.translate(_DIGITS)


def superscript(before: str, text: str) -> str:
    """How raised text is written after `before`: 10⁹ and m² as such, a citation as [3,4], a footnote's letter as ᵃ."""
    text = text.strip()
    before = before[-8:].rstrip()
    is_power = re.search(r"(?<![\d.])10$", before) and re.fullmatch(r"[-−–－]?\d{1,2}", text)
    is_of_unit = re.search(r"(?<![a-zA-Z])[cdkm]?m$", before) and text in ("2", "3")
    if is_power or is_of_unit or re.fullmatch(r"[-−–－][123]|\d?[+-]", text):
        return raised(text)
    if re.fullmatch(r"[\[(（［]?[\d\s,，、~～–—−⁃‐-]*[\])）］]?", text):
        numbers = re.sub(r"[~～–—−⁃‐]", "-", re.sub(r"[，、]", ",", re.sub(r"[\s\[\]()（）［］]", "", text))).strip(
            ",-"
        )
        return f"[{numbers}]" if numbers else ""
    if re.fullmatch(r"[a-p](?:, ?[a-p])*", text):
        return text.translate(str.maketrans(_LETTERS, FOOTNOTE_LETTERS, ", "))
    return f" {text}" if re.match(r"[A-Z]\d", text) else text  # a gene's variant
