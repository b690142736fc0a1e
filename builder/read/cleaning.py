"""Masks for what is in a text but is not its wording: markup, URLs, citation marks, LaTeX and odd spacing."""

import html
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator

from builder.read.latex import plain_text
from builder.read.superscripts import FOOTNOTE_LETTERS, raised
from builder.read.wording import HAN, UNIT
from kgqa.documents import Mask

_TARGET = r'\((?:[^()\s]|\([^()\s]{0,200}\)){0,2000}+(?: "[^\n]{0,1500}?")?\)'
_CITED = r"\d{1,6}(?: ?[-–—‐⁃~～－,，、] ?\d{1,3}){0,30}"
_TAGS = "a|b|i|u|p|em|strong|span|font|div|center|sub|sup|small|img|section|table|thead|tbody|tr|td|th|html|body"


def _nothing(_: str) -> str:
    return ""


def _space(_: str) -> str:
    return " "


def _narrow(text: str) -> str:
    return unicodedata.normalize("NFKC", text)


def _formula(text: str) -> str:
    return plain_text(text.strip("$") if text[0] == "$" else text[2:-2])


def _superscript(text: str) -> str:
    return raised(text[len("<sup>") : -len("</sup>")])


Rule = tuple[str, Callable[[str], str]]
# Where two rules match at one place, the first wins.
_MARKUP: list[Rule] = [
    (r"\\\([^\n]{1,400}?\\\)|\$\$[^$]{1,1000}\$\$|\\\[(?=[^\]\n]{0,400}\\[a-z])[^\n]{1,400}?\\\]", _formula),
    # Two prices are no formula.
    (rf"\$(?=[^$\n]{{0,200}}[\\^_{{<>=])[^$\n{HAN}]{{1,200}}\$(?!\d)|\$[\w.%/+-]{{1,20}}\$(?!\d)", _formula),
    (rf"!\[[^\]\n]{{0,1500}}\]{_TARGET}|<!--[^\n]{{0,2000}}?-->", _nothing),
    (rf"\[(?:\[\d{{1,3}}\]{_TARGET}[-–, ]{{0,2}})+\]|\[\[?\d{{1,3}}\]?\]\(#[^)\s]{{0,200}}\)", _nothing),
    (rf"\[(?=(?:[^\[\]\n]|\[[^\[\]\n]{{0,80}}\]){{0,400}}+\]{_TARGET})|\]{_TARGET}|\[\^\w{{1,20}}\]", _nothing),
    (r"(?:(?<=\d)|(?<=[\d/ ·c]m))<sup>[-+]?\d{1,2}</sup>", _superscript),
    (rf"<sup>[\[［]?(?:{_CITED}|[a-z*])[\]］]?</sup>", _nothing),
    (r"<br ?/?>", lambda _: "\n"),
    (rf"</?(?:{_TAGS})(?: [a-z-]+=[^<>\n]{{0,1000}})? ?/?>", _nothing),
    (r"&(?:[a-zA-Z]{2,8}|#\d{1,6}|#x[\da-fA-F]{1,5});", html.unescape),
    (r"\\[!-/:-@\[-`{-~]", lambda escaped: escaped[1]),
    # An asterisk between numbers multiplies them.
    (
        r"(?<=\d)\*\*\*\*(?=\d)|\*\*+|(?<![\da-zA-Z)])\*(?=\S)|(?<=\S)\*(?![\d(])|`+|(?<!\w)__?(?=\w)|__?(?!\w)",
        _nothing,
    ),
]
_ANY_TEXT: list[Rule] = [
    (r"<?(?:https?://|www\.)[!-'*-;=?-Z^-~]*[a-zA-Z0-9/]>?", _nothing),
    (rf" ?\\?[\[［〔] ?{_CITED} ?\\?[\]］〕](?!\(| ?{UNIT}(?<![{HAN}]))", _nothing),
    (rf"[{FOOTNOTE_LETTERS}ª\u00ad\u200b-\u200f\u2060\ufeff\x00-\x08\x0e-\x1f]+", _nothing),
    (r"[０-９Ａ-Ｚａ-ｚ％／＜＞＝＋\ufb00-\ufb06\u2f00-\u2fd5㎎㎏㎍㎖µ]|(?<=\d)．(?=\d)", _narrow),
    (r"(?<=[Ⅰ-Ⅻ]) (?=[abcABC](?![a-zA-Z]))", _nothing),
    # Typesetters space out a number or a unit, and typists and OCR put the letter O for a zero.
    (
        rf"(?<=[{HAN}~～]\d\.) (?=\d+ ?{UNIT})|(?<=[μµ]) (?=g|mol|[lL]\b)",
        _nothing,
    ),
    (r"(?<![A-Za-z])O(?=\.\d)|(?<=\d)O+(?= ?(?:[mμµ]?g|m[lL])(?![a-z])|克)", lambda letters: "0" * len(letters)),
    ("㎡", lambda _: "m²"),
    (r"[⁃‐‑]", lambda _: "-"),
    # L e t t e r - s p a c e d Chinese. A space between longer words is kept: it may part two herbs.
    (rf"(?<=\s[{HAN}]) (?=[{HAN}，。、；] )|(?<=\s[{HAN}] [{HAN}]) (?=[{HAN}，。、；])", _nothing),
    (r"[^\S\n]{2,}|[^\S\n ]", _space),
]


class Cleaner:
    def __init__(self, rules: list[Rule]) -> None:
        self._pattern = re.compile("|".join(f"(?P<r{index}>{pattern})" for index, (pattern, _) in enumerate(rules)))
        self._replacers = {f"r{index}": replacer for index, (_, replacer) in enumerate(rules)}

    def masks(self, text: str) -> Iterator[Mask]:
        for match in self._pattern.finditer(text):
            yield Mask(*match.span(), self._replacers[str(match.lastgroup)](match[0]))


PLAIN = Cleaner(_ANY_TEXT)
MARKDOWN = Cleaner(_ANY_TEXT + _MARKUP)


def merged(*groups: Iterable[Mask]) -> tuple[Mask, ...]:
    """Sorted, with no overlaps: of two masks that meet, the one that starts first, or else the longer, is kept."""
    kept: list[Mask] = []
    for mask in sorted((mask for group in groups for mask in group), key=lambda mask: (mask.start, -mask.end)):
        if mask.end > mask.start and (not kept or mask.start >= kept[-1].end):
            kept.append(mask)
    return tuple(kept)
