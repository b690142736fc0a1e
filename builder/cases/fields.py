"""Reads one cell, or one labelled part of a record, into a visit."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from builder.cases.model import Field, Finding, Kind, Visit
from builder.cases.symptoms import read_symptoms
from builder.cases.wording import cue, wording
from kgqa.documents import Span
from kgqa.names import fold
from kgqa.prescriptions.findings import SignKind, read_signs, sexes, years_of
from kgqa.prescriptions.parsing import parse_prescription

LONGEST_NAME = 16
OLDEST = 125
_NAMES = re.compile(r"(?:[^\s,。;、/|:()\"'\[\]【】]|(?<=[a-z]) (?=[a-z]))+")
_NUMBERING = re.compile(
    r"^(?:[0-9]+[.)]|[中西]医(?:诊断)?$|[为属系乃]|拟(?:以|予|用)?|治[以宜]|宜|[佐兼][以用]?|[予议]以?|[证症]属|稍佐|[先继再][宜可以予拟])"
)
_ENDING = re.compile(r"(?:之?[证症法]?也|之[证症法象候剂]|为[法治主]|(?<=...)法|所致|治之|\.)$")
_PARTS = re.compile(r"[^,。;|\n]+")


@dataclass
class Text:
    """The de-identified text of one source."""

    written: str
    skipped: list[str] = field(default_factory=list)  # the roles of cells that could not be read

    @cached_property
    def folded(self) -> str:
        return fold(self.written)


def read_field(text: Text, part: Field, visit: Visit) -> None:
    role, start, end = part
    value = text.folded[start:end].strip(" \t\n。,")
    if value in wording().blanks:
        return
    if role == "symptoms":
        listed = len(value) < 60 or "。" not in value
        visit.findings += (found.moved(start) for found in read_symptoms(text.folded[start:end], listed=listed))
    elif role in ("tongue", "coating", "pulse"):
        visit.findings += _signs(text, part)
    elif role in ("disease", "syndrome", "principle"):
        visit.findings += read_names(text, role, start, end)
    elif role == "examination":
        visit.findings += read_examinations(text, start, end, labelled=True)
    elif role == "formula" and visit.prescriptions:
        visit.prescriptions[0][1].formulas += parse_prescription(text.written[start:end], start).formulas
    elif role in ("prescription", "formula"):
        add_prescription(text, (start, end), visit)
    elif role in ("outcome", "date"):
        visit.findings.append(Finding(role, text.written[start:end].strip(" \t\n。"), start, end))
    elif role == "sex" and value in sexes():
        visit.findings.append(Finding(role, sexes()[value], start, end))
    elif role == "age" and (years := years_of(value)) is not None and years <= OLDEST:
        visit.findings.append(Finding(role, value, start, end))
    elif role in ("sex", "age"):
        text.skipped.append(role)


def add_prescription(text: Text, span: Span, visit: Visit) -> None:
    visit.prescriptions.append((span, parse_prescription(text.written[span[0] : span[1]], span[0])))


def _signs(text: Text, part: Field) -> Iterator[Finding]:
    """A column's cells leave out its own word: 淡红 under 舌象."""
    kind: SignKind = "pulse" if part.role == "pulse" else "tongue"
    word = {"pulse": "脉", "tongue": "舌", "coating": "苔"}[part.role]
    for clause in _PARTS.finditer(text.folded, part.start, part.end):
        written = clause[0].strip()
        if (signs := read_signs(word + written, kind)).end > len(written) and signs.names:
            yield from (Finding(kind, name, *clause.span()) for name in signs.names)
            continue
        found = read_symptoms(written if re.search("[舌苔脉]", written) else word + written, listed=False)
        if names := [finding for finding in found if finding.kind != "symptom"]:
            yield from (finding._replace(start=clause.start(), end=clause.end()) for finding in names)
        elif written not in wording().blanks and len(written) <= LONGEST_NAME * 3:
            plain = written.isascii() or re.search("[舌苔脉]", written)
            yield Finding(kind, written if plain else word + written, *clause.span())


def read_names(text: Text, kind: Kind, start: int, end: int) -> Iterator[Finding]:
    """A list of diseases, syndromes or principles."""
    for piece in _NAMES.finditer(text.folded, start, end):
        first = piece.start() + (lead.end() if (lead := _NUMBERING.match(piece[0])) else 0)
        last = piece.start() + (ending.start() if (ending := _ENDING.search(piece[0])) else len(piece[0]))
        name = text.written[first:last]
        if not 1 < len(name) <= LONGEST_NAME * (4 if name.isascii() else 1) or "█" in name or name.isdigit():
            continue
        if kind == "disease" and cue("not_a_disease").search(piece[0]):
            continue
        doubt = "the diagnosis is given as uncertain" if re.search("[?]|待[排查]|可能|疑|排除", piece[0]) else ""
        # 鼻鼽（肺气虚寒证） gives both in one cell.
        is_syndrome = kind == "disease" and name.endswith(("证", "型")) and len(name) > 3
        yield Finding("syndrome" if is_syndrome else kind, name, first, last, doubt=doubt)


def read_examinations(text: Text, start: int, end: int, *, labelled: bool = False) -> Iterator[Finding]:
    """Named tests with their results. Under an examination's own label, 鼻黏膜苍白 is a finding too."""
    for clause in _PARTS.finditer(text.folded, start, end):
        tests = list(cue("examination", "(?<![a-z高低]){}(?![a-z])").finditer(text.folded, *clause.span()))
        for test, following in zip(tests, [*(test.start() for test in tests[1:]), clause.end()], strict=False):
            result = re.sub("^(?:检查)?(?:提?示|显示|为)?[:： ]*", "", text.written[test.end() : following]).strip(
                " 、"
            )
            name = text.written[test.start() : test.end()]
            yield Finding("examination", name, test.start(), following, detail=result[:60])
        if labelled and not tests and end - start < 200 and 1 < len(written := clause[0].strip()) <= LONGEST_NAME * 2:
            name, _, result = written.partition(":")
            if "█" not in written and name and not name[0].isdigit():
                yield Finding("examination", name, *clause.span(), detail=result.strip())
