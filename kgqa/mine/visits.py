"""Cases and visits as JSON."""

from collections.abc import Iterator
from math import isnan
from typing import Any

import numpy as np

from kgqa.graph.snapshot import Snapshot
from kgqa.mine.casebook import Casebook, Numbers, id_text
from kgqa.mine.references import incompatible_pairs
from kgqa.prescriptions.records import label_of

Json = dict[str, Any]
_LISTS = {
    "symptom": "symptoms", "tongue": "tongue", "pulse": "pulse", "disease": "diseases", "syndrome": "syndromes",
    "principle": "principles", "formula": "formulas", "medicine": "medicines", "failed treatment": "failed_treatments",
}  # fmt: skip


def case_id(book: Casebook, case: int) -> str:
    """The user's own number, or else one made from the case's text."""
    name = book.words[book.cases["name"][case]]
    return label_of(name) or name


def cases_json(book: Casebook) -> Iterator[Json]:
    for case in range(len(book.cases)):
        visits = [_visit(book, visit) for visit in range(*_range(book.column("visits", "case"), case, case + 1))]
        patient = {key: [visit.pop(key) for visit in visits] for key in ("sex", "age")}
        if visits:
            source = book.words[book.cases["source"][case]]
            own = {key: values[0] for key, values in patient.items()}
            yield {"id": case_id(book, case), "source": source, **own, "visits": visits}


def visit_json(snapshot: Snapshot, book: Casebook, visit: int) -> Json:
    case = book.visits["case"][visit]
    source = book.words[book.cases["source"][case]]
    places = [
        place for fact in snapshot.catalog.facts([id_text(book.visits["fact"][visit])]) for place in fact.evidence
    ]
    evidence = next(place for place in places if place.source == source)
    return {"case": case_id(book, case), "source": source, **_visit(book, visit), "evidence": evidence.to_json()}


def _range(owners: Numbers, first: int, last: int) -> list[int]:
    bounds: list[int] = owners.searchsorted(np.array([first, last], owners.dtype)).tolist()
    return bounds


def rows_of(book: Casebook, visit: int) -> tuple[Numbers, Numbers, Numbers]:
    """A visit's findings, prescriptions and herbs."""
    first, last = _range(book.column("prescriptions", "visit"), visit, visit + 1)
    return (
        book.findings[slice(*_range(book.column("findings", "visit"), visit, visit + 1))],
        book.prescriptions[first:last],
        book.herbs[slice(*_range(book.column("herbs", "prescription"), first, last))],
    )


def _visit(book: Casebook, visit: int) -> Json:
    findings, prescriptions, herbs = rows_of(book, visit)
    words, sequence = book.words, int(book.visits["sequence"][visit])
    found: Json = {"number": sequence, "earlier_treatment": sequence == 0, "symptoms": [], "degrees": {}, "absent": []}
    found |= {key: [] for key in (*_LISTS.values(), "examinations")} | dict.fromkeys(("outcome", "date", "sex", "age"))
    for _, term, written, detail, negated, *_ in findings.tolist():
        kind, name = book.terms[term].kind, words[written]
        if negated:
            found["absent"].append(name)
        elif kind == "examination":
            found["examinations"].append({"name": name, "result": words[detail] or None})
        elif kind in _LISTS:
            found[_LISTS[kind]].append(name)
            found["degrees"].update({name: words[detail]} if detail else {})
        elif kind == "outcome":
            found["outcome"], found["outcome_class"] = name, book.terms[term].name
        else:
            found[kind] = name
    found["herbs"] = list(_herbs(book, herbs))
    found["complete"] = not any(partial or unread for _, partial, unread, *_ in prescriptions.tolist())
    found["incompatible"] = [
        list(pair)
        for number in {herb["prescription"] for herb in found["herbs"]}
        for pair in incompatible_pairs([herb["name"] for herb in found["herbs"] if herb["prescription"] == number])
    ]
    return found


def _herbs(book: Casebook, herbs: Numbers) -> Iterator[Json]:
    words, numbers = book.words, dict[int, int]()
    for prescription, term, _, written, preparation, amount, most, unit, *_ in herbs.tolist():
        yield {
            "name": book.terms[term].name,
            "written": words[written],
            "amount": _number(amount),
            **({} if isnan(most) else {"up_to": _number(most)}),
            "unit": words[unit] or None,
            "preparation": words[preparation] or None,
            "prescription": numbers.setdefault(prescription, len(numbers) + 1),
        }


def _number(value: float) -> float | None:
    return None if isnan(value) else int(value) if value.is_integer() else value
