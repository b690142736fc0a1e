"""How names are compared. Two names have one key when they differ in spelling only."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache, partial
from pathlib import Path

from opencc import OpenCC

from kgqa.datafiles import DataModel, load_data
from kgqa.schema import Language

_HAN = re.compile(r"[\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003134f]")
_LOOKALIKES = {**dict.fromkeys("‐‑‒–—−", "-"), **dict.fromkeys("‘’′", "'"), **dict.fromkeys("“”", '"'), "〜": "~"}
_ROMAN = {"i": "1", "ii": "2", "iii": "3", "iv": "4", "v": "5"}
_NUMERALS = _ROMAN | {numeral: str(value) for value, numeral in enumerate("一二三四五", 1)}

_ABBREVIATION = re.compile(r"(?=.*[A-Z].*[A-Z0-9]|.*[a-z][A-Z])[A-Za-z0-9/&+.-]{2,8}")
_ABBREVIATION_PLURAL = re.compile(r"s(?<=[A-Z][A-Z]s)(?![A-Za-z])")
_NUMERAL_BEFORE = re.compile(r"([iv一二三四五](?<![a-z十].)[iv]{0,2})(?= ?[abc]?[型期级度])")
_NUMERAL_AFTER = re.compile(r"((?:type|stage|grade|class|degree)[ -]?)(i{1,3}|iv|v)(?=[abc]?(?![a-z]))")
_POSSESSIVE = re.compile(r"'s(?![a-z])")
_PLURAL_IES = re.compile(r"ies(?<=[a-z]{3}ies)(?![a-z])")
_PLURAL_ES = re.compile(r"es(?<=shes|sses)(?![a-z])")
_PLURAL_S = re.compile(r"s(?<=[a-z]{3}[a-hj-rtv-z]s)(?![a-z])")
# A minus sign ("HER2-", "HR-/HER2+", "(-)") and the hyphen of a range carry meaning; the hyphen of a compound does not.
_COMPOUND_HYPHEN = re.compile(r"-(?:(?=[a-z])|(?<![0-9]-)(?=[0-9])|(?<![a-z0-9]-)(?=\w)|(?=受体|[阴阳]性))")
_IDLE_STOP = re.compile(r"\.(?![0-9])")
_PUNCTUATION = re.compile(r"""[ '"`,;:!?_·•、。()\[\]【】《》「」®™]+""")


class Spelling(DataModel):
    british: dict[str, str]
    plurals: dict[str, str]
    greek: dict[str, str]
    chinese: dict[str, str]


class _Characters(dict[int, str]):
    """A table for `str.translate` that works out each character when it first meets it."""

    def __init__(self, convert: Callable[[str], str]) -> None:
        self._convert = convert

    def __missing__(self, code: int) -> str:
        self[code] = converted = self._convert(chr(code))
        return converted


@cache
def spelling() -> Spelling:
    return load_data(Path(__file__).parent / "lexicon" / "spelling.yaml", Spelling)


@cache
def _simplifier() -> OpenCC:
    return OpenCC("t2s")


def _fold_character(character: str) -> str:
    for convert in (partial(unicodedata.normalize, "NFKC"), str.lower):
        if len(converted := convert(character)) == 1:
            character = converted
    character = _LOOKALIKES.get(character, character)
    if _HAN.match(character) and len(simplified := _simplifier().convert(character)) == 1:
        return simplified
    return character


def _key_characters(character: str) -> str:
    if character.isspace():
        return character if character == "\n" else " "
    if character == "™" or unicodedata.category(character) in ("Cf", "Cs"):
        return ""
    # Accents go, but not the stroke that makes ≠ of =.
    plain = unicodedata.normalize("NFKD" if character.isalpha() else "NFKC", character)
    folded = fold("".join(part for part in plain if not unicodedata.combining(part)))
    return spelling().greek.get(folded, folded)


_FOLDED = _Characters(_fold_character)
_KEYED = _Characters(_key_characters)


def fold(text: str) -> str:
    """Lower case, half width and simplified characters. Offsets into the result are offsets into `text`."""
    return text.translate(_FOLDED)


def language_of(text: str) -> Language:
    return "zh" if _HAN.search(text) else "en"


def is_abbreviation(name: str) -> bool:
    """COPD, T2DM, eGFR; not Crohn or ASTHMA ATTACK."""
    return len(name) <= 8 and _ABBREVIATION.fullmatch(name) is not None


def any_of(words: Iterable[str]) -> str:
    """A regular expression for the longest of `words`."""
    return "|".join(map(re.escape, sorted(words, key=lambda word: (-len(word), word))))


def replacer(replacements: Mapping[str, str], template: str = "{}") -> Callable[[str], str]:
    pattern = re.compile(template.format(any_of(replacements)))
    return lambda text: pattern.sub(lambda match: replacements[match[0]], text)


@cache
def _respellers() -> tuple[Callable[[str], str], ...]:
    rules = spelling()
    return replacer(rules.british), replacer(rules.chinese), replacer(rules.plurals, "(?:{})(?![a-z])")


def name_keys(names: Sequence[str]) -> list[str]:
    """The key of each name. Many at once cost a fraction of one at a time."""
    text = "\n".join(name.replace("\n", " ") for name in names)
    text = _ABBREVIATION_PLURAL.sub("", text).translate(_KEYED)
    for respell in _respellers():
        text = respell(text)
    text = _NUMERAL_BEFORE.sub(lambda match: _NUMERALS.get(match[1], match[1]), text)
    text = _NUMERAL_AFTER.sub(lambda match: match[1] + _ROMAN[match[2]], text)
    text = _PLURAL_S.sub("", _PLURAL_ES.sub("", _PLURAL_IES.sub("y", _POSSESSIVE.sub("", text))))
    text = _PUNCTUATION.sub("", _IDLE_STOP.sub("", _COMPOUND_HYPHEN.sub("", text)))
    return [key or name for key, name in zip(text.split("\n"), names, strict=False)]


@lru_cache(maxsize=1 << 17)
def name_key(name: str) -> str:
    """Equal for names that differ in case, width, script, numerals, punctuation, plural or British spelling."""
    return name_keys([name])[0]
