"""Records of labelled cells → a de-identified text, one line to a record, and the cases in it."""

import re
from collections import Counter
from collections.abc import Hashable

from builder.cases.books import read_book
from builder.cases.fields import Text, read_field
from builder.cases.model import Case, Field, Visit
from builder.cases.narrative import read_story, visit_number
from builder.cases.privacy import REMOVED, Scrubber
from builder.cases.records import Record, Records
from builder.cases.wording import IDENTIFYING
from kgqa.names import fold

_CELL_GAP = " ｜ "
_DATE = re.compile(r"(\d{4})\D(\d\d?)\D(\d\d?)")


def scrubber_for(records: Records) -> Scrubber:
    cells = [cell for record in records.rows for cell in record.cells]
    return Scrubber(
        {cell.value for cell in cells if cell.role not in (*IDENTIFYING, "prescription")},
        names={cell.value for cell in cells if cell.role == "name"},
        details={cell.value for cell in cells if cell.role in ("private", "chart")},
    )


def read_rows(records: Records, scrubber: Scrubber) -> tuple[Text, list[Case]]:
    text, lines = _write_out(records.rows, scrubber)
    cases: list[Case] = []
    open_cases: dict[Hashable, Case] = {}
    for record, (visit, fields) in zip(records.rows, lines, strict=True):
        label = next((text.written[start:end] for role, start, end in fields if role == "number"), "")
        first, *others = _read_line(text, visit, fields)
        first.label = "" if REMOVED in label else label
        sequence = visit_number(fold(record.value("visit")))
        keys = _patient_keys(record)
        earlier = next((open_cases[key] for key in keys if key in open_cases), None)
        if earlier and _continues(earlier, first.visits[0], record, sequence):
            for added in first.visits:
                last = earlier.visits[-1].sequence
                added.sequence = sequence if sequence and not _has(earlier, sequence) else last + 1
                earlier.visits.append(added)
            first = earlier
        else:
            first.visits[0].sequence = sequence or first.visits[0].sequence
            cases.append(first)
        open_cases.update(dict.fromkeys(keys, first))
        cases += others
    for case in cases:
        _put_in_order(case)
    if repeated := sum(count > 1 for count in Counter(case.label for case in cases if case.label).values()):
        records.notes.append(
            f"{repeated} case numbers recur, and are kept as separate cases; a 诊次 column makes them visits"
        )
    return text, cases


def _write_out(records: list[Record], scrubber: Scrubber) -> tuple[Text, list[tuple[Visit, list[Field]]]]:
    """Blank lines keep each record on the line that it has in its file."""
    pieces: list[str] = []
    lines: list[tuple[Visit, list[Field]]] = []
    position, line = 0, 1
    for record in records:
        gap = "\n" * max(record.line - line, bool(lines))
        line += len(gap)
        start = position + len(gap)
        written, fields = "", []
        for role, heading, value in record.cells:
            if role not in IDENTIFYING:
                value = scrubber.scrub(value, keep_terms=role == "prescription")
                written += f"{_CELL_GAP if written else ''}{' '.join(heading.split())}："
                value = value.replace("\n", " " if role == "prescription" else "|")
                fields.append(Field(role, start + len(written), start + len(written) + len(value)))
                written += value
        written = written or REMOVED
        pieces += gap, written
        position = start + len(written)
        lines.append((Visit(start, position), fields))
    return Text("".join(pieces)), lines


def _read_line(text: Text, visit: Visit, fields: list[Field]) -> list[Case]:
    """Every row gives a case, even one in which nothing can be read."""
    whole: list[Case] = []
    has_list = any(part.role == "prescription" for part in fields)
    for part in sorted(fields, key=lambda part: part.role == "formula"):
        if part.role == "history" and any(other.role == "symptoms" for other in fields):
            # Beside a column of symptoms, those of the history are past ones.
            read_story(text, part.start, part.end, past := Visit(part.start, part.end))
            visit.findings += (finding for finding in past.findings if finding.kind != "symptom")
        elif part.role in ("story", "history") or (part.role == "record" and has_list):
            read_story(text, part.start, part.end, visit)
        elif part.role == "record":
            whole += read_book(text, part.start, part.end)
        else:
            read_field(text, part, visit)
    if any(part.role == "symptoms" for part in fields):
        visit.prose.clear()
    if not whole:
        return [Case(visits=[visit])]
    opening = next(found for found in whole[0].visits if found.sequence or found is whole[0].visits[-1])
    opening.findings[:0] = visit.findings
    return whole


def _patient_keys(record: Record) -> list[Hashable]:
    if record.parent is not None:
        return [record.parent]
    name, chart, number = record.value("name"), record.value("chart"), record.value("number")
    keys: list[Hashable] = [("chart", chart)] if chart else []
    keys += [("number", number)] if number else []
    # Two patients may share a name, so it joins only a row that says it is a follow-up.
    return [*keys, ("name", name)] if name and not chart else keys


def _has(case: Case, sequence: int) -> bool:
    return any(visit.sequence == sequence for visit in case.visits)


def _continues(case: Case, visit: Visit, record: Record, sequence: int) -> bool:
    if record.parent is not None or any(prescription.continues for _, prescription in visit.prescriptions):
        return True
    same_patient = bool(record.value("chart")) or record.value("number") == case.label != ""
    if sequence:
        unnumbered = not re.search("[0-9一二三四五六七八九十初首]", record.value("visit"))
        return (same_patient or sequence > 1) and (unnumbered or not _has(case, sequence))
    return same_patient and bool(_day(visit)) and _day(visit) not in map(_day, case.visits)


def _day(visit: Visit) -> str:
    return next((finding.name for finding in visit.findings if finding.kind == "date"), "")


def _date(visit: Visit) -> tuple[int, ...] | None:
    written = _DATE.match(_day(visit))
    return tuple(map(int, written.groups())) if written else None


def _put_in_order(case: Case) -> None:
    """A sheet may be sorted newest first."""
    if len(case.visits) > 1 and all(map(_date, case.visits)):
        sequences = sorted(visit.sequence for visit in case.visits)
        for sequence, visit in zip(sequences, sorted(case.visits, key=lambda visit: _date(visit) or ()), strict=True):
            visit.sequence = sequence
    case.visits.sort(key=lambda visit: visit.sequence)
