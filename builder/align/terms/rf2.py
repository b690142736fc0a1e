"""SNOMED CT's Release Format 2: descriptions, definitions, relationships and concepts, as Snapshot or Full files.

Only descriptions have names. The other files give nameless terms, which complete the terms of the same code."""

import re
from collections import defaultdict
from typing import NamedTuple

from builder.align.terms.columns import columns
from builder.align.terms.terminology import FOREIGN, RETIRED
from kgqa.documents import Span
from kgqa.errors import InputError
from kgqa.ledger.terms import Term

FULLY_SPECIFIED_NAME = "900000000000003001"
SYNONYM = "900000000000013009"
DEFINITION = "900000000000550004"
IS_A = "116680003"

_SEMANTIC_TAG = re.compile(r"(.+) \(([^()]+)\)")


class _Row(NamedTuple):
    span: Span
    fields: dict[str, str]


def is_rf2(data: bytes) -> bool:
    return b"id\teffectiveTime\tactive\tmoduleId\t" in data[:64]


def read_rf2(text: str) -> list[tuple[Span, Term]]:
    header = text.partition("\n")[0].split("\t")
    if "definitionStatusId" in header:
        retired = [row for row in _latest_rows(text, header) if row.fields["active"] == "0"]
        return [(row.span, Term(row.fields["id"], "", RETIRED)) for row in retired]
    if {"conceptId", "typeId", "term"} <= set(header):
        owner, describe = "conceptId", _described
    elif {"sourceId", "destinationId", "typeId"} <= set(header):
        owner, describe = "sourceId", _related
    else:
        raise InputError("of an RF2 release, only the description, definition, relationship and concept files are read")
    by_concept: dict[str, list[_Row]] = defaultdict(list)
    for row in _latest_rows(text, header):
        if row.fields["active"] == "1":
            by_concept[row.fields[owner]].append(row)
    return [(rows[0].span, describe(code, rows)) for code, rows in by_concept.items()]


def _latest_rows(text: str, header: list[str]) -> list[_Row]:
    """A Full file holds every version of each component."""
    latest: dict[str, _Row] = {}
    for number, line in enumerate(re.finditer(r"^.*$", text, re.MULTILINE), 1):
        if number == 1 or not line[0].strip():
            continue
        if len(cells := line[0].split("\t")) != len(header):
            raise InputError(f"line {number} has {len(cells)} columns, where the header has {len(header)}")
        row = _Row(line.span(), dict(zip(header, cells, strict=True)))
        if cells[0] not in latest or row.fields["effectiveTime"] > latest[cells[0]].fields["effectiveTime"]:
            latest[cells[0]] = row
    return list(latest.values())


def _values(rows: list[_Row], type_id: str, column: str) -> list[str]:
    return [row.fields[column] for row in rows if row.fields["typeId"] == type_id]


def _described(code: str, rows: list[_Row]) -> Term:
    full_names = _values(rows, FULLY_SPECIFIED_NAME, "term")
    tagged = [match for name in full_names if (match := _SEMANTIC_TAG.fullmatch(name))]
    names = [*([match[1] for match in tagged] or full_names), *_values(rows, SYNONYM, "term")]
    name, *synonyms = dict.fromkeys(names) or [""]
    node_type = columns().semantic_tags.get(tagged[0][2], FOREIGN) if tagged else ""
    return Term(code, name, node_type, " ".join(_values(rows, DEFINITION, "term")), tuple(synonyms))


def _related(code: str, rows: list[_Row]) -> Term:
    return Term(code, "", parents=tuple(_values(rows, IS_A, "destinationId")))
