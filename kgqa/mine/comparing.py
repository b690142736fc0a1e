"""Two cohorts compared, herb by herb."""

from dataclasses import replace

import numpy as np

from kgqa.errors import UsageError
from kgqa.mine.casebook import Numbers
from kgqa.mine.request import Cohort
from kgqa.mine.results import Job, Row, Table
from kgqa.mine.selection import Selection

LEAST_TESTED = 3  # a herb used less often in both cohorts together can reach no useful p-value


def compare(job: Job) -> Table:
    from scipy.stats import false_discovery_control, fisher_exact

    say = job.say
    first, second, notes = _cohorts(job)
    # Counted as one selection, a herb has one rank, and a row can open the cases of both cohorts.
    visits, prescriptions = (
        np.concatenate([getattr(part, key) for part in (first, second)]) for key in ("visits", "prescriptions")
    )
    order = np.argsort(prescriptions, kind="stable")
    both = replace(first, visits=visits[order], prescriptions=prescriptions[order], steps=())
    in_first = np.zeros(both.size, bool)
    in_first[both.members] = np.isin(both.owners, first.owners)
    items = both.herbs
    rows: list[Row] = []
    for rank in range(items.at_least(LEAST_TESTED)):
        a = int(in_first[items.holders(rank)].sum())
        b = int(items.counts[rank]) - a
        cells = np.array([[a, first.size - a], [b, second.size - b]])
        rows.append(
            {
                "herb": items.names[rank],
                "count_a": a,
                "share_a": a / first.size,
                "count_b": b,
                "share_b": b / second.size,
            }
            | _odds(cells)
            | {"p": float(fisher_exact(cells).pvalue)}
        )
    for row, corrected in zip(rows, false_discovery_control([row["p"] for row in rows]).tolist(), strict=True):
        row["q"] = corrected
    ranks = sorted(range(len(rows)), key=lambda rank: rows[rank]["p"])
    if both.size > both.case_count:
        notes.append(say("dependent"))
    return Table(
        ("herb", "count_a", "share_a", "count_b", "share_b", "odds_ratio", "low", "high", "p", "q"),
        [rows[rank] for rank in ranks],
        lambda row: items.holders(ranks[row]),
        say.method("compare", len(rows), LEAST_TESTED),
        notes,
        selection=both,
    )


def _cohorts(job: Job) -> tuple[Selection, Selection, list[str]]:
    say, versus = job.say, job.request.versus
    first, second = job.selection, job.filters.select(versus or Cohort())
    shared = np.intersect1d(first.owners, second.owners)
    second = second.keep(~np.isin(second.owners, shared), say("not_in_a"))
    if versus and len(shared):
        first = first.keep(~np.isin(first.owners, shared), say("not_in_b"))
    if not (first.size and second.size):
        raise UsageError(say("nothing_to_compare"))
    notes = [
        say(
            "cohort_size",
            letter,
            cohort.size,
            say("semicolon").join(say("step", *step) for step in cohort.steps if step.excluded),
        )
        for letter, cohort in (("A", first), ("B", second))
    ]
    return first, second, notes


def _odds(cells: Numbers) -> Row:
    """With Woolf's 95% interval; a half is added to each cell where one is empty."""
    (a, not_a), (b, not_b) = counts = cells + 0.5 * (not cells.all())
    ratio, margin = a * not_b / (b * not_a), np.exp(1.959964 * np.sqrt((1 / counts).sum()))
    return {"odds_ratio": float(ratio), "low": float(ratio / margin), "high": float(ratio * margin)}
