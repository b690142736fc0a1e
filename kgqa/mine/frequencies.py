"""How often: herbs, their doses and properties, and the patients' findings."""

from collections import Counter
from statistics import fmean, median, quantiles, stdev

import numpy as np

from kgqa.mine.casebook import Numbers
from kgqa.mine.cohorts import ages
from kgqa.mine.items import distinct
from kgqa.mine.references import Properties, lore
from kgqa.mine.results import Job, Row, Table

KINDS = ("sex", "age", "disease", "syndrome", "symptom", "tongue", "pulse", "principle", "formula", "outcome")
UNLISTED_NAMED = 10
AGE_BAND = 10


def properties_of_herbs(job: Job) -> list[Properties | None]:
    """A table that lacks a processed form lends it the plain herb's."""
    table, plain = job.references.herb_properties(), job.selection.plain_names
    return [table.get(name) or table.get(plain[name]) for name in job.selection.herbs.names]


def herbs(job: Job) -> Table:
    items = job.selection.herbs
    english = {term.name: term.en for term in job.selection.book.terms if term.kind == "herb"}
    rows = [
        {"herb": name, "en": english[job.selection.plain_names[name]], "count": count, "share": count / items.size}
        | {key: "、".join(values) for key, values in (own or Properties((), (), ()))._asdict().items()}
        for name, count, own in zip(items.names, items.counts.tolist(), properties_of_herbs(job), strict=True)
    ]
    notes = [job.say("herb_totals", len(rows), int(items.counts.sum()), float(items.lengths.mean()))]
    columns = "herb", *["en"] * (job.say.language == "en"), "count", "share", *Properties._fields
    return Table(columns, rows, items.holders, job.say.method("herbs"), notes)


def doses(job: Job) -> Table:
    book, items, say = job.selection.book, job.selection.herbs, job.say
    places, members = job.selection.herb_rows
    given = book.herbs[places]
    amounts = np.where(np.isnan(given["most"]), given["amount"], (given["amount"] + given["most"]) / 2)
    table = job.references.unit_table(job.request.units)
    grams = lore().metric | (table.grams if table else {})
    groups: dict[tuple[int, str], tuple[list[float], list[int]]] = {}
    dosed = ~np.isnan(amounts)
    columns = job.selection.herb_codes, given["unit"], amounts, members
    for code, unit, amount, member in zip(*(column[dosed].tolist() for column in columns), strict=True):
        written = book.words[unit]
        values, holders = groups.setdefault((items.ranks[code], "g" if written in grams else written), ([], []))
        values.append(round(amount * grams.get(written, 1), 4))
        holders.append(member)
    order = sorted(groups, key=lambda key: (key[0], -len(groups[key][0]), key[1]))
    rows = [{"herb": items.names[rank], "unit": unit or None, **_spread(groups[rank, unit][0])} for rank, unit in order]
    notes = [say("undosed", int((~dosed).sum()), len(dosed))] if not dosed.all() else []
    if table:
        rates = say.listed(f"1{unit} = {amount:g} g" for unit, amount in table.grams.items())
        notes.append(say("converted", getattr(table, say.language), rates))
    elif any(unit in known.grams for _, unit in groups for known in lore().units.values()):
        notes.append(say("unconverted"))
    return Table(
        ("herb", "unit", "count", "min", "q1", "median", "q3", "max", "mean", "sd", "mode"),
        rows,
        lambda row: distinct(np.array(groups[order[row]][1])),
        say.method("doses"),
        notes,
        {"amounts": [groups[key][0] for key in order]},
    )


def _spread(values: list[float]) -> Row:
    q1, _, q3 = quantiles(values, method="inclusive") if len(values) > 1 else values * 3
    return {
        **{"count": len(values), "min": min(values), "q1": q1, "median": median(values), "q3": q3, "max": max(values)},
        **{"mean": fmean(values), "sd": stdev(values) if len(values) > 1 else None},
        "mode": Counter(sorted(values)).most_common(1)[0][0],
    }


def profile(job: Job) -> Table:
    items, known = job.selection.herbs, properties_of_herbs(job)
    rows: list[Row] = []
    having: list[list[int]] = []
    for place, aspect in enumerate(Properties._fields):
        groups: dict[str, list[int]] = {}
        for rank, own in enumerate(known):
            for value in {*map(_plain, own[place])} if own else ():
                groups.setdefault(value, []).append(rank)
        counts = {value: int(items.counts[ranks].sum()) for value, ranks in groups.items()}
        for value in sorted(counts, key=lambda value: (-counts[value], value)):
            share = counts[value] / sum(counts.values())
            rows.append(
                {"aspect": aspect, "value": value, "count": counts[value], "share": share, "kinds": len(groups[value])}
            )
            having.append(groups[value])
    notes = []
    if unlisted := [rank for rank, own in enumerate(known) if not own]:
        named = job.say.listed(items.names[rank] for rank in unlisted[:UNLISTED_NAMED])
        notes.append(job.say("no_properties", len(unlisted), items.counts[unlisted].sum() / items.counts.sum(), named))
    table = job.references.properties
    method = job.say.method("profile", table.name if table else job.say("shipped_table"))
    columns = "aspect", "value", "count", "share", "kinds"
    return Table(columns, rows, lambda row: np.flatnonzero(items.held(having[row])), method, notes)


def _plain(value: str) -> str:
    """微寒 and 大寒 count as 寒, and 微苦 as 苦."""
    return value if value == "大肠" else value.lstrip("微大")


def findings(job: Job) -> Table:
    selection = job.selection
    found: list[tuple[str, str, Numbers]] = []
    for kind in KINDS:
        if kind == "age":
            bands = ages(selection.book)[selection.visits] // AGE_BAND * AGE_BAND
            for low in distinct(bands[~np.isnan(bands)]).tolist():
                found.append((kind, f"{low:g}~{low + AGE_BAND - 1:g}", distinct(selection.members[bands == low])))
        else:
            items = selection.findings([kind])
            found += ((kind, name, items.holders(rank)) for rank, name in enumerate(items.names))
    rows = [
        {"kind": kind, "finding": name, "count": len(members), "share": len(members) / selection.size}
        for kind, name, members in found
    ]
    return Table(("kind", "finding", "count", "share"), rows, lambda row: found[row][2], job.say.method("findings"))
