"""A Request → its Result: the Python counterpart of `kgqa mine`."""

from collections.abc import Callable, Iterator

import numpy as np

from kgqa.errors import UsageError
from kgqa.knowledge_base import KnowledgeBase
from kgqa.mine import associations, comparing, frequencies, similar, structure
from kgqa.mine.casebook import casebook_of
from kgqa.mine.cohorts import OF_VISITS, Filters
from kgqa.mine.items import distinct
from kgqa.mine.itemsets import MOST_ITEMSETS, MOST_RULES, TooManyError
from kgqa.mine.references import References
from kgqa.mine.request import Analysis, Request
from kgqa.mine.results import Job, Result, Table
from kgqa.mine.selection import Selection
from kgqa.mine.wording import Words

ANALYSES: dict[Analysis, Callable[[Job], Table]] = {
    "findings": frequencies.findings,
    "herbs": frequencies.herbs,
    "doses": frequencies.doses,
    "profile": frequencies.profile,
    "pairs": associations.pairs,
    "itemsets": associations.itemsets,
    "rules": associations.rules,
    "symptom-rules": associations.symptom_rules,
    "clusters": structure.clusters,
    "network": structure.network,
    "formulas": structure.formulas,
    "incompatible": structure.incompatible,
    "compare": comparing.compare,
    "similar": similar.similar,
    "cases": similar.cases,
}
THRESHOLDED = ("pairs", "itemsets", "rules", "symptom-rules")
FEW = 30  # with fewer members, shares mean little


def mine(kb: KnowledgeBase, request: Request, references: References | None = None) -> Result:
    snapshot, say = kb.snapshot(), Words(request.language)
    filters = Filters(casebook_of(snapshot), request)
    selection = filters.select(request.cohort)
    if not selection.size:
        return Result(request, snapshot, selection, Table((), [], np.arange, "", [say("empty"), *filters.notes]))
    try:
        table = ANALYSES[request.analysis](Job(request, selection, filters, references or References(), say))
    except TooManyError:
        raise UsageError(say("too_many", MOST_ITEMSETS, MOST_RULES)) from None
    selection = table.selection or selection
    # Symptoms that every patient has would otherwise lead, and they explain no herb.
    if (order := request.order or ("phi" if request.analysis == "symptom-rules" else None)) and "lift" in table.columns:
        table = table.ordered(order) if request.analysis in THRESHOLDED else table
    if not table.rows and request.analysis in THRESHOLDED:
        table.notes.append(say("none_reaches"))
    table.notes += dict.fromkeys(filters.notes)
    if request.analysis not in OF_VISITS:
        table.method += say("space") + say("pooled" if request.pool else "apart")
        table.method += say("space") + say("per_case") if request.per == "cases" else ""
        table.notes += _cautions(selection, say)
    if kb.is_sample:
        table.notes.append(say("synthetic"))
    return Result(request, snapshot, selection, table)


def _cautions(selection: Selection, say: Words) -> Iterator[str]:
    book = selection.book
    prescriptions = book.prescriptions[selection.prescriptions]
    counts = {
        "partial": prescriptions["partial"].sum(),
        "unread": prescriptions["unread"].sum(),
        "earlier": (book.visits["sequence"][selection.visits] == 0).sum(),
    }
    yield from (say(key, int(count)) for key, count in counts.items() if count)
    if flagged := structure.incompatible_members(selection):
        yield say("flagged", len(distinct(np.concatenate(list(flagged.values())))))
    if selection.size < FEW:
        yield say("few")
