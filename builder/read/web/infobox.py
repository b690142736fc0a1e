"""The infoboxes of Wikipedia and Baidu Baike, as claims about the page's subject."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from lxml.html import HtmlElement

from builder.read.compose import Composer
from builder.read.web.elements import text_of
from kgqa.claims import Claim
from kgqa.datafiles import DataModel, load_data
from kgqa.documents import Span
from kgqa.lexicon.lexicon import default_lexicon
from kgqa.names import name_key
from kgqa.schema import SYNONYM, Schema

EXTRACTOR = "infobox"
ATTRIBUTE, ATTRIBUTE_TYPE = "HAS_ATTRIBUTE", "Attribute"
LONGEST_NAME = 50
_BOXES = (
    ".//table[contains(@class, 'infobox')]"
    " | .//*[contains(@class, 'basicInfo') or contains(@class, 'basic-info')][.//dt]"
)
_ENTRY = re.compile(r"(?:[(（][^()（）]*[)）]|[^,，、;；\n]|(?<=\d),(?=\d))+")


class _Listing(DataModel):
    relation: str
    labels: tuple[str, ...]
    type: str | None = None
    reverse: bool = False


class _Wording(DataModel):
    subjects: dict[str, tuple[str, ...]]
    relations: tuple[_Listing, ...]
    synonyms: tuple[str, ...]
    not_a_name: str


class InfoboxRow(NamedTuple):
    label: str
    value: str  # one entry to a line


@cache
def _wording() -> _Wording:
    return load_data(Path(__file__).with_name("infobox.yaml"), _Wording)


def take_infobox_rows(content: HtmlElement) -> list[InfoboxRow]:
    """Removes the infoboxes from the page. Only the first is the subject's own; a later one is about another thing."""
    boxes = content.xpath(_BOXES)
    boxes = [box for box in boxes if not any(outer in boxes for outer in box.iterancestors())]
    own = [box for box in boxes if box is boxes[0] or box.tag != "table"]
    pairs = [(label, label.getnext()) for box in own for label in box.xpath(".//tr[count(*) = 2]/*[1] | .//dt")]
    rows = [
        InfoboxRow(re.sub(r"(?<=[^ -~]) (?=[^ -~])|\[.*?\]", "", text_of(label)).strip(":： "), text_of(value, "\n"))
        for label, value in pairs
        if value is not None and value.tag in ("td", "dd")
    ]
    for box in boxes:
        box.drop_tree()
    return [row for row in rows if row.label and row.value]


def infobox_claims(
    composer: Composer, title: str, rows: list[InfoboxRow], schema: Schema
) -> tuple[list[Claim], list[str]]:
    """Writes the rows after the page's text, outside its blocks, and returns their claims and any note."""
    subject = re.sub(r"\s*[(（].*[)）]$", "", title)
    subject_type = _subject_type(subject, rows, schema) if rows and subject else None
    claims: list[Claim] = []
    for row in rows:
        composer.new_line()
        start, _ = composer.write(f"{row.label}: ")
        value_span = composer.write(row.value)
        if subject_type:
            claims += _Row(subject, subject_type, row, (start, value_span[1]), schema).claims()
    return claims, ["its infobox was not read: the subject's type is unknown"] * (bool(rows) and not subject_type)


def _has_label(label: str, labels: tuple[str, ...]) -> bool:
    return name_key(label) in map(name_key, labels)


def _subject_type(subject: str, rows: list[InfoboxRow], schema: Schema) -> str | None:
    known = [entry.type for entry in default_lexicon().lookup(subject)]
    by_labels = [
        name for name, labels in _wording().subjects.items() if any(_has_label(row.label, labels) for row in rows)
    ]
    agreed = [name for name in by_labels if name in known]
    return next((name for name in (*agreed, *known, *by_labels) if name in schema.types), None)


class _Row(NamedTuple):
    subject: str
    subject_type: str
    row: InfoboxRow
    span: Span
    schema: Schema

    def claims(self) -> Iterator[Claim]:
        value = re.sub(r"\[[\d,-]+\]", "", self.row.value).strip()
        names = [name for entry in _ENTRY.findall(value) if (name := entry.strip().removesuffix("等"))]
        listed = not re.search(_wording().not_a_name, value, re.IGNORECASE)
        linked = [claim for name in names if listed and len(name) <= LONGEST_NAME and (claim := self._link(name))]
        yield from (claim for claim in linked if name_key(claim.head) != name_key(claim.tail))
        if len(linked) < len(names) and self.schema.allows(self.subject_type, ATTRIBUTE, ATTRIBUTE_TYPE):
            claim = self._claim(ATTRIBUTE, value.replace("\n", "; "), ATTRIBUTE_TYPE)
            claim.qualifiers["attribute"] = self.row.label
            yield claim

    def _link(self, name: str) -> Claim | None:
        if _has_label(self.row.label, _wording().synonyms) and SYNONYM in self.schema.relations:
            return None if re.search(r"[(（]", name) else self._claim(SYNONYM, name, self.subject_type)
        for listing in _wording().relations:
            if _has_label(self.row.label, listing.labels):
                for name_type in (*(entry.type for entry in default_lexicon().lookup(name)), listing.type or ""):
                    claim = self._claim(listing.relation, name, name_type, listing.reverse)
                    if self.schema.allows(claim.head_type, claim.relation, claim.tail_type):
                        return claim
        return None

    def _claim(self, relation: str, name: str, name_type: str, reverse: bool = False) -> Claim:
        ends = [(self.subject, self.subject_type), (name, name_type)]
        head, tail = reversed(ends) if reverse else ends
        return Claim(*head, relation, *tail, *self.span, EXTRACTOR)
