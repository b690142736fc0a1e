"""JSON and N-Triples as grids, each row pointing at its place in the file."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple
from urllib.parse import unquote

from builder.read.grids import Grid, Row
from kgqa.errors import InputError
from kgqa.schema import SYNONYM

STANDARD_COLUMNS = ("head", "head_type", "relation", "tail", "tail_type")
LIST_SEPARATOR = "; "
_DECODER = json.JSONDecoder(parse_float=str, parse_int=str)  # 2.50 stays as it was written
_BETWEEN = re.compile(r"[\s,:]*")
_NODE = r"<[^<>\s]*>|_:\S+?"
_TRIPLE = re.compile(
    rf'\s*({_NODE})\s*(<[^<>\s]*>)\s*({_NODE}|"(?:[^"\\]|\\.)*")(?:@[\w-]+|\^\^<[^<>\s]*>)?\s*\.\s*(?:#.*)?'
)
_LABELS = ("label", "prefLabel", "name")
_RELATIONS = {"subClassOf": "IS_A", "sameAs": SYNONYM, "altLabel": SYNONYM, "hasExactSynonym": SYNONYM}


class _Value(NamedTuple):
    start: int
    end: int
    value: Any


def json_grid(text: str) -> Grid:
    """From a list of records, an object that holds one, or a record to a line. Nested keys are joined by dots."""
    try:
        values = list(_values(text, 0, closing=""))
        if len(values) == 1 and isinstance(values[0].value, list):
            values = list(_values(text, values[0].start + 1))
        elif len(values) == 1 and isinstance(values[0].value, dict) and "head" not in values[0].value:
            lists = [member for member in _values(text, values[0].start + 1) if _holds_records(member.value)]
            values = [record for member in lists for record in _values(text, member.start + 1)] or values
        records = [dict(_fields(record.value, "")) for record in values]
    except json.JSONDecodeError as error:
        raise InputError(f"it is not valid JSON: {error}") from error
    except RecursionError as error:
        raise InputError("its JSON is nested too deeply") from error
    columns = list(dict.fromkeys(key for record in records for key in record))
    if len(columns) > 1000:
        raise InputError(
            f"its records have {len(columns):,} different keys; a list of records with the same keys is needed"
        )
    rows = [Row(0, 0, 0, columns)]
    line, position = 1, 0
    for (start, end, _), record in zip(values, records, strict=True):
        line, position = line + text.count("\n", position, start), start
        rows.append(Row(line, start, end, [record.get(column, "") for column in columns]))
    return Grid("", text, rows)


def _values(text: str, position: int, closing: str = "]}") -> Iterator[_Value]:
    """Those that follow one another from here to the closing bracket or the end."""
    while (start := _BETWEEN.match(text, position).end()) < len(text) and text[start] not in closing:  # type: ignore[union-attr]
        value, position = _DECODER.raw_decode(text, start)
        yield _Value(start, position, value)


def _holds_records(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], dict | list)


def _fields(value: Any, key: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        prefix = f"{key}." if key and key != "qualifiers" else ""
        for name, member in value.items():
            yield from _fields(member, prefix + name)
    elif isinstance(value, list) and not key:  # a row with no names: its columns are 1, 2, 3
        yield from _fields({str(place): member for place, member in enumerate(value, 1)}, "")
    elif isinstance(value, list):
        yield key, LIST_SEPARATOR.join(map(_scalar, value))
    else:
        yield key or "value", _scalar(value)


def _scalar(value: Any) -> str:
    if isinstance(value, str):
        return value.encode(errors="replace").decode().strip()  # JSON can spell half a surrogate pair
    return "" if value is None else json.dumps(value, ensure_ascii=False)


def ntriples_grid(text: str) -> Grid:
    """In the standard columns. A node is named by its label, or else by the end of its IRI, and typed by rdf:type."""
    labels: dict[str, str] = {}
    types: dict[str, list[str]] = {}
    statements: list[tuple[Row, str, str, str]] = []
    start = 0
    for number, line in enumerate(text.split("\n"), 1):
        row, start = Row(number, start, start + len(line), []), start + len(line) + 1
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        if not (match := _TRIPLE.fullmatch(line)):
            raise InputError(f"line {number} is not an N-Triples statement")
        subject, predicate, value = match[1], _name(match[2]), match[3]
        if match[2].endswith("rdf-syntax-ns#type>"):
            types.setdefault(subject, []).append(_name(value))
        elif predicate in _LABELS and subject not in labels:
            labels[subject] = _name(value)
        else:
            statements.append(
                (row, subject, SYNONYM if predicate in _LABELS else _RELATIONS.get(predicate, predicate), value)
            )

    def described(node: str) -> list[str]:
        own = [name for name in types.get(node, ()) if name not in ("NamedIndividual", "Thing", "Resource")]
        return [labels.get(node) or _name(node), own[0] if own else ""]

    for row, subject, relation, value in statements:
        row.cells.extend((*described(subject), relation, *described(value)))
        if relation == SYNONYM:
            row.cells[4] = row.cells[4] or row.cells[1]
    return Grid("", text, [Row(0, 0, 0, list(STANDARD_COLUMNS)), *(row for row, *_ in statements)])


def _name(term: str) -> str:
    if term[0] == "_":
        return ""  # a blank node with no label names nothing
    text = re.sub(r"\\(?:u([0-9A-Fa-f]{4})|U(000[0-9A-Fa-f]{5})|(.))", _unescaped, term[1:-1])
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return text.strip() if term[0] == '"' else unquote(re.split(r"[/#]", text.rstrip("/#"))[-1]).replace("_", " ")


def _unescaped(escape: re.Match[str]) -> str:
    return (" " if escape[3] in "tnrbf" else escape[3]) if escape[3] else chr(int(escape[1] or escape[2], 16))
