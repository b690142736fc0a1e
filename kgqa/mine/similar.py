"""Single records: all of a cohort's, or those most like a given one."""

import re

import numpy as np

from kgqa.errors import UsageError
from kgqa.mine.casebook import Casebook
from kgqa.mine.results import Job, Row, Table
from kgqa.mine.terms import FINDINGS, SIGNS, required
from kgqa.mine.visits import case_id, rows_of
from kgqa.names import fold

COMPARED = (*SIGNS, "syndrome", "disease")
MOST_SIMILAR = 50


def _described(job: Job, members: list[int]) -> list[Row]:
    book = job.selection.book
    rows = []
    for visits in job.selection.visits_of(np.array(members, int)):
        case = book.visits["case"][visits[0]]
        terms = [book.terms[term] for term in _terms_of(book, visits)]
        rows.append(
            {"case": case_id(book, case), "source": book.words[book.cases["source"][case]]}
            | {"visits": book.visits["sequence"][visits].tolist()}
            | {"findings": [term.name for term in terms if term.kind != "herb"]}
            | {"herbs": [term.name for term in terms if term.kind == "herb"]}
        )
    return rows


def _terms_of(book: Casebook, visits: list[int]) -> list[int]:
    found: list[int] = []
    for visit in visits:
        findings, _, herbs = rows_of(book, visit)
        found += (term for term in findings["term"][~findings["negated"]].tolist() if book.terms[term].kind in COMPARED)
        found += herbs["term"].tolist()
    return list(dict.fromkeys(found))


def cases(job: Job) -> Table:
    rows = _described(job, list(range(job.selection.size)))
    columns = "case", "source", "visits", "findings", "herbs"
    return Table(columns, rows, lambda row: np.array([row]), job.say.method("cases"))


def similar(job: Job) -> Table:
    selection, book = job.selection, job.selection.book
    if not job.request.like:
        raise UsageError(job.say("like_what"))
    wanted, own_case = _example(job, job.request.like)
    kinds = {book.terms[term].kind for term in wanted}
    # A list of symptoms is compared with symptoms, not with the herbs as well.
    compared = [selection.findings(kinds)] + [selection.pooled_herbs] * ("herb" in kinds)
    shared = sum(items.held([items.ranks[term] for term in wanted if term in items.ranks]) for items in compared)
    likeness = shared / (np.sum([items.lengths for items in compared], axis=0) + len(wanted) - shared)
    likeness[selection.members[selection.cases == own_case]] = 0
    best = [
        member
        for member in np.argsort(-likeness, kind="stable")[: job.request.limit or MOST_SIMILAR].tolist()
        if likeness[member]
    ]
    names = {book.terms[term].name for term in wanted}
    rows = [
        row
        | {"similarity": float(likeness[member]), "shared": [n for n in row["findings"] + row["herbs"] if n in names]}
        for member, row in zip(best, _described(job, best), strict=True)
    ]
    method = job.say.method("similar", job.say.listed(book.terms[term].name for term in wanted), len(rows))
    columns = "case", "source", "visits", "similarity", "shared", "findings", "herbs"
    return Table(columns, rows, lambda row: np.array([best[row]]), method)


def _example(job: Job, like: str) -> tuple[list[int], int]:
    """Its terms, and the case that it is, if any. Where files share a number, SOURCE:NUMBER tells which."""
    book, say = job.selection.book, job.say
    sources = [book.words[place] for place in book.cases["source"].tolist()]
    found = [case for case, source in enumerate(sources) if like.removeprefix(f"{source}:") == case_id(book, case)]
    if len(found) > 1:
        raise UsageError(
            say("which_case", like, say.listed(dict.fromkeys(f"{sources[case]}:{like}" for case in found)))
        )
    if found:
        visits = np.flatnonzero((book.visits["case"] == found[0]) & (book.visits["sequence"] > 0))
        if terms := _terms_of(book, visits[:1].tolist()):
            return terms, found[0]
    names = re.split(r"[,、;。]+|(?<![a-z]) +| +(?![a-z])", fold(like))
    wanted = [part for name in filter(None, names) for part in required(book, name, (*FINDINGS, "herb"), say)]
    if not wanted:
        raise UsageError(say("like_what"))
    return list(dict.fromkeys(part.terms[0] for part in wanted)), -1
