"""What a glyph prints, where its code says something else."""

import re
import unicodedata
from typing import NamedTuple

UNKNOWN = "\ufffd"
# Adobe's Symbol encoding. Word puts it at U+F020 and up; other programs leave it on ASCII.
_SYMBOL = dict(
    zip(
        "abcdefghijklmnopqrstuvwxyzDFGLPQSWY-\xa2\xa3\xab\xac\xad\xae\xaf\xb0\xb1\xb2\xb3\xb4\xb7\xb8\xb9\xbb\xd2\xd4\xd7\xe2",
        "αβχδεφγηιϕκλμνοπθρστυϖωξψζΔΦΓΛΠΘΣΩΨ−′≤↔←↑→↓°±″≥×•÷≠≈®™·®",
        strict=True,
    )
)
# Mathematical Pi, which journals embed under made-up names: each sign with the bounds of its width over its height.
_FLAT, _SQUARE = (1.6, 100.0), (0.75, 1.45)
_MATHEMATICAL_PI = {
    "1": ("+", _SQUARE),
    "2": ("−", (4.0, 100.0)),
    "3": ("×", _SQUARE),
    "4": ("÷", _SQUARE),
    "5": ("=", _FLAT),
    "6": ("±", _SQUARE),
    ",": ("<", _SQUARE),
    ".": (">", _SQUARE),
    "#": ("≤", _SQUARE),
    "$": ("≥", _SQUARE),
}
# Founder's typesetting system puts some of its punctuation in a private-use plane.
_FOUNDER = {"\U00100170": "·", "\U001001b0": ".", "\U001001ba": "…", "\U001001b3": "'", "\U00100186": "-"}
_DINGBATS = re.compile(r"wingding|webding|dingbat", re.IGNORECASE)
_SYMBOLS = re.compile(r"symbol(?:mt)?$|sym$|greek", re.IGNORECASE)
_NARROWED = re.compile(r"[０-９Ａ-Ｚａ-ｚ％／＜＞＝＋．\ufb00-\ufb06\u2f00-\u2fd5\uf900-\ufaff]")
# The characters whose outline is worth a look.
SUSPECTS = frozenset("".join(_MATHEMATICAL_PI) + "mb\x02¼þ")


class Shape(NamedTuple):
    """A glyph's ink, in units of the font size."""

    width: float
    height: float
    depth: float  # below the baseline


def printed(character: str, font: str, shape: Shape | None = None) -> str:
    """The character that is seen, or UNKNOWN. `shape` is given for the SUSPECTS."""
    code = ord(character)
    if character.isspace():
        return character
    if _DINGBATS.search(font):
        return _dingbat(code & 0xFF) if code < 0x100 or 0xF000 <= code <= 0xF0FF else character
    if 0xF020 <= code <= 0xF0FF:
        plain = chr(code - 0xF000)
        if not _SYMBOLS.search(font):
            return UNKNOWN
        return _SYMBOL.get(plain, plain if plain in " !#%&()*+,./0123456789:;<=>?[]" else UNKNOWN)
    if _SYMBOLS.search(font) and ((character.isascii() and character.isalpha()) or character in "£³´"):
        return _SYMBOL.get(character, character)
    if shape and shape.height and (seen := _by_shape(character, shape)):
        return seen
    if 0xA3A1 <= code <= 0xA3FE:  # a GB 2312 code for full-width ASCII, taken for a code point (a Yi syllable)
        character = code.to_bytes(2, "big").decode("gb2312").replace("．", "。")
    if _NARROWED.match(character):
        return unicodedata.normalize("NFKC", character)
    if character in _FOUNDER:
        return _FOUNDER[character]
    if character in "\x02\u00ad⁃‐‑￣":  # PDFium reports a hyphen at the end of a line as 2
        return "-"
    return UNKNOWN if unicodedata.category(character) in ("Co", "Cc", "Cs", "Cn") else character


def _dingbat(code: int) -> str:
    return {0xE0: "→", 0xE1: "↑", 0xE2: "↓", 0xE8: "→", 0xFB: "✗", 0xFC: "✓"}.get(code, "•")


def _by_shape(character: str, shape: Shape) -> str | None:
    aspect = shape.width / shape.height
    if character in "mb":  # neither descends, even in italics; μ and β do
        return _SYMBOL[character] if shape.depth > 0.12 and shape.height > 0.55 else None
    if character == "\x02":
        return None if aspect > 1.5 else UNKNOWN
    if character == "¼":
        return "=" if aspect > 1.6 else None
    if character == "þ":
        return "+" if aspect > 0.9 else None
    # A digit stands on the baseline and is taller than it is wide; a comma or a full stop is small.
    is_sign = shape.width > 0.4 if character in ",." else shape.width > 0.45 and aspect > 0.97 and shape.height < 0.72
    if not is_sign:
        return None
    sign, (least, most) = _MATHEMATICAL_PI[character]
    return sign if least <= aspect <= most else UNKNOWN
