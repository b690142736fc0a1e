"""Removes what identifies a person. It runs before anything else reads a record, so nothing later can leak it."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property

from ahocorasick_rs import AhoCorasick

from builder.cases.people import AGE, SEX, name_spans, values_of
from builder.cases.wording import wording
from kgqa.documents import Span
from kgqa.lexicon.lexicon import default_lexicon
from kgqa.names import fold

REMOVED = "██"

_PLACE_ENDS = "省市区县镇乡村路街巷弄号栋幢楼室厂司校"
_MORE = r"[^,。;|:\s]{0,20}"
_REST = rf"[^,。;|\s]{{1,60}}(?: {_MORE}[{_PLACE_ENDS}]{_MORE}(?![^,。;|\s])){{0,5}}"
_MASKED = re.compile("[×x某*○〇█]")
_OPENING = re.compile(rf"(?<![一-龥]){SEX}[, ]+(?:{AGE}|成年?)[,。 ]*(?P<rest>[^。\n|]{{0,60}})")


@cache
def _rules(name: str) -> list[re.Pattern[str]]:
    return [re.compile(rule.pattern.replace("REST", _REST)) for rule in wording().privacy[name]]


def _short_of_symptoms(folded: str, start: int, end: int) -> Span:
    """With no comma after an address, the complaints that follow it are still kept."""
    found = default_lexicon().find(folded[start:end])
    kept = next((match.start for match in found if match.start > 1 and match.entries[0].type == "Symptom"), None)
    return start, end if kept is None or re.search(f"[{_PLACE_ENDS}]", folded[start + kept : end]) else start + kept


def _opening_places(folded: str) -> Iterator[Span]:
    """Where a record opens, a bare 成都某厂工人 or 昆明市人 is about the patient."""
    for opening in _OPENING.finditer(folded):
        for clause in re.finditer("[^, ]+", opening["rest"]):
            if default_lexicon().find(clause[0]) or re.search("[0-9]+[年月]|诊|[住入]院|所以", clause[0]):
                break
            if wording().opening_places.search(clause[0]):
                yield opening.start("rest") + clause.start(), opening.start("rest") + clause.end()


class Scrubber:
    """Knows the people of one file, so that a name given once is removed wherever it occurs."""

    def __init__(self, texts: Iterable[str], names: Iterable[str] = (), details: Iterable[str] = ()) -> None:
        """`texts` are searched for names. `names` and `details` are the cells of identifying columns."""
        known = {fold(name).strip() for name in names}
        for text in texts:
            folded = fold(text)
            known.update(folded[start:end] for start, end in name_spans(text, folded))
        self._names = frozenset(name.replace(" ", "") for name in known)
        known.update(fold(detail).strip() for detail in details)
        known |= {
            part
            for value in known
            if not value.isascii()
            for part in (value.replace(" ", ""), *re.split("[、,/()]", value))
        }
        # A short number (a bed, a postcode's stub) would take doses with it.
        known = {value for value in known - wording().blanks if len(value) > (4 if value.isascii() else 1)}
        self.known = sorted(value for value in known if not _MASKED.search(value) or value.isascii())
        # A patient may be called 白薇. The herb stays in prescriptions.
        self.also_terms = frozenset(value for value in self.known if default_lexicon().lookup(value))

    @cached_property
    def _finder(self) -> AhoCorasick:
        return AhoCorasick(self.known)

    def names_someone(self, text: str) -> bool:
        found = {fold(text[start:end]) for start, end in self._mentions(text)}
        return any(name.replace(" ", "") in self._names for name in found - self.also_terms)

    def _mentions(self, text: str) -> Iterator[Span]:
        folded = fold(text)
        for _, start, end in self._finder.find_matches_as_indexes(folded, overlapping=True) if self.known else ():
            edges = folded[max(start - 1, 0) : start] + folded[end : end + 1]
            if not (folded[start:end].isascii() and re.search("[a-z0-9]", edges)):
                yield start, end

    def scrub(self, text: str, *, keep_terms: bool = False) -> str:
        folded = fold(text)
        spans = [
            (start, end)
            for start, end in self._mentions(text)
            if folded[start:end] not in self.also_terms
            or not (keep_terms or re.match(r"\s?(?:[0-9]|.[钱两分])", folded[end : end + 3]))
        ]
        if spans and keep_terms:
            # A patient called 石红 is not in 滑石红花.
            terms = default_lexicon().find(text)
            spans = [(a, b) for a, b in spans if not any(t.start < a < t.end or t.start < b < t.end for t in terms)]
        spans += (span for rule in _rules("numbers") for span in values_of(rule, folded))
        spans += (_short_of_symptoms(folded, *span) for rule in _rules("places") for span in values_of(rule, folded))
        spans += (*name_spans(text, folded), *_opening_places(folded))
        pieces: list[str] = []
        position = 0
        for start, end in sorted(spans):
            if start > position or not pieces:
                pieces += text[position:start], REMOVED
            position = max(position, end)
        return "".join(pieces) + text[position:]
