"""JSON and JSON Lines → records of labelled cells, as a spreadsheet's rows are."""

import json
import re
from collections.abc import Iterator
from typing import Any

from builder.cases.records import CLINICAL, Cell, Record, Records
from builder.cases.wording import Role, role_of
from kgqa.errors import InputError
from kgqa.prescriptions.parsing import parse_prescription

_VISITS = frozenset(("visits", "诊次", "就诊", "就诊记录", "复诊"))
_PYTHON_LIST = re.compile(r"\['.*'\]")


def read_objects(text: str) -> Records:
    records = Records()
    for number, entry in enumerate(_entries(text)):
        if isinstance(entry, str):
            entry = {"医案": entry}
        if not isinstance(entry, dict):
            raise InputError(f"entry {number + 1} is neither an object nor a text")
        visits = next((value for key, value in entry.items() if key.lower() in _VISITS and _is_objects(value)), None)
        shared = list(_cells({key: value for key, value in entry.items() if value is not visits}, records))
        if visits is None:
            records.rows.append(Record(0, shared))
        for index, visit in enumerate(visits or ()):
            inherited = [cell for cell in shared if not index or cell.role in ("disease", "number")]
            records.rows.append(Record(0, inherited + list(_cells(visit, records)), parent=number))
    if not any(cell.role in CLINICAL for record in records.rows for cell in record.cells):
        raise InputError("it has no keys for symptoms, diagnoses or prescriptions, such as 症状, 诊断 and 处方")
    return records


def _is_objects(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(member, dict) for member in value)


def _entries(text: str) -> list[Any]:
    """The values in a file, whether it is one list, an object around one list, or one value after another."""
    values: list[Any] = []
    decoder, position = json.JSONDecoder(), 0
    while following := re.compile(r"\S").search(text, position):
        try:
            value, position = decoder.raw_decode(text, following.start())
        except json.JSONDecodeError as error:
            raise InputError(f"line {error.lineno} is not valid JSON: {error.msg}") from error
        except RecursionError as error:
            raise InputError("its JSON is nested too deeply") from error
        values += value if isinstance(value, list) else [value]
    if len(values) == 1 and isinstance(values[0], dict):
        for key, value in values[0].items():
            if _is_objects(value) and key.lower() not in _VISITS and role_of(key) in (None, "record"):
                return list(value)
        if _is_objects(list(values[0].values())) and not any(map(role_of, values[0])):
            return list(values[0].values())
    return values


def _cells(entry: dict[str, Any], records: Records) -> Iterator[Cell]:
    for key, value in entry.items():
        role = role_of(key)
        if isinstance(value, dict) and role not in ("prescription", "symptoms", "tongue", "private"):
            yield from _cells(value, records)
        elif written := _as_text(value, role):
            if role is None and len(written) < 1000 and _is_herb_list(written):
                role = "prescription"
            if role:
                yield Cell(role, key, written)
            else:
                records.left_out[key] = None


def _is_herb_list(text: str) -> bool:
    prescription = parse_prescription(text)
    return (
        sum(herb.known for herb in prescription.herbs) > max(1, len(prescription.herbs) / 2) and not prescription.unread
    )


def _as_text(value: Any, role: Role | None) -> str:
    if isinstance(value, list):
        return "，".join(filter(None, (_as_text(member, role) for member in value)))
    if isinstance(value, dict):
        return _object_as_text(value, role)
    if isinstance(value, bool):
        return "有" if value else "无"
    text = "" if value is None else str(value).strip()
    return "、".join(re.findall("'([^']*)'", text[1:])) if _PYTHON_LIST.fullmatch(text) else text


def _object_as_text(value: dict[str, Any], role: Role | None) -> str:
    """{"name": "黄芪", "dose": 30, "unit": "g"} is one herb; {"黄芪": "30g", "白术": "10g"} is a list."""
    parts = {key.lower(): _as_text(member, role) for key, member in value.items()}
    name_key = next((key for key in parts if key in ("name", "名称") or role_of(key) == role), None)
    if name_key is None:
        template = "{1}" if role in ("tongue", "private") else "{}（{}）" if role == "symptoms" else "{}{}"
        return "，".join(template.format(key, part) if part else key for key, part in parts.items())
    name = parts.pop(name_key)
    dose = "".join(parts.pop(key) for wanted in ("dose", "unit") for key in list(parts) if _dose_role(key) == wanted)
    if parts.pop("negated", "") == "有" or parts.pop("absent", "") == "有" or parts.pop("present", "") == "无":
        return f"{name}（无）"
    notes = "、".join(part for key, part in parts.items() if part and key != "written")
    return name + dose + (f"（{notes}）" if notes else "")


def _dose_role(key: str) -> Role | None:
    return "unit" if key == "单位" else role_of(key)
