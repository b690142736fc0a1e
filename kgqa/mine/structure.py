"""The shape of a cohort's prescribing: clusters, the core formula, classical formulas and incompatible pairs."""

from dataclasses import replace

import numpy as np

from kgqa.mine.associations import pair_table
from kgqa.mine.casebook import Numbers
from kgqa.mine.items import Items, distinct
from kgqa.mine.itemsets import least_count
from kgqa.mine.references import conflicts, lore
from kgqa.mine.results import Job, Table
from kgqa.mine.selection import Selection
from kgqa.mine.wording import percent

LINKS = 50  # without a threshold, the network has about this many
LEAST_LIKENESS = 0.4


def clusters(job: Job) -> Table:
    from scipy.cluster.hierarchy import cut_tree, leaves_list, linkage

    items, columns = job.selection.herbs, ("cluster", "herbs", "count", "share")
    top = min(job.request.top, len(items.names))
    wanted = min(job.request.clusters, top)
    method = job.say.method("clusters", top, wanted)
    if top < 2:
        return Table(columns, [], items.holders, method)
    tree = linkage(np.clip(1 - _correlations(items, top)[np.triu_indices(top, 1)], 0, 2), "average")
    labels = cut_tree(tree, wanted)[:, 0]
    groups = [np.flatnonzero(labels == label).tolist() for label in dict.fromkeys(labels[leaves_list(tree)].tolist())]
    members = [np.flatnonzero(items.held(group) > len(group) / 2) for group in groups]
    rows = [
        {
            "cluster": number,
            "herbs": [items.names[rank] for rank in group],
            "count": len(own),
            "share": len(own) / items.size,
        }
        for number, (group, own) in enumerate(zip(groups, members, strict=True), 1)
    ]
    return Table(columns, rows, members.__getitem__, method, drawn={"tree": tree, "names": items.names[:top]})


def _correlations(items: Items, top: int) -> Numbers:
    """Phi, with 0 for a herb that every member holds."""
    shares = items.counts[:top] / items.size
    spread = np.sqrt(np.outer(shares * (1 - shares), shares * (1 - shares)))
    covariance = items.together(top) / items.size - np.outer(shares, shares)
    correlations: Numbers = np.divide(covariance, spread, out=np.zeros_like(spread), where=spread > 0)
    return correlations


def network(job: Job) -> Table:
    import networkx as nx

    items, say = job.selection.herbs, job.say
    top = min(job.request.top, len(items.names))
    together = items.together(top)
    commonest = np.sort(together[np.triu_indices(top, 1)])[::-1][:LINKS]
    least = (
        least_count(job.request.min_support, items.size) if job.request.min_support else commonest[-1:].max(initial=1)
    )
    table = pair_table(job, together, int(least), say.method("network", top, least, percent(least / items.size)))
    if table.rows:
        graph = nx.Graph(np.argwhere(np.triu(together, 1) >= least).tolist())
        core = max(map(sorted, nx.find_cliques(graph)), key=lambda c: (len(c), together[np.ix_(c, c)].sum(), c))
        names = [items.names[rank] for rank in core]
        table.notes.append(say("core", say.listed(names), len(items.holders_of_all(core)), items.size))
        if nearest := _nearest_formula(job, {job.selection.plain_names[name] for name in names}):
            table.notes.append(nearest)
        table.drawn = {"core": names, "counts": dict(zip(items.names[:top], items.counts[:top].tolist(), strict=True))}
    return table


def _as_classical(herb: str) -> str:
    return next((group[0] for group in lore().alike if herb in group), herb)


def _nearest_formula(job: Job, herbs: set[str]) -> str:
    own = set(map(_as_classical, herbs))
    formulas = {name: set(map(_as_classical, listed)) for name, listed in job.references.classical_formulas().items()}
    likeness, name = max(
        ((2 * len(own & f) / (len(own) + len(f)), name) for name, f in formulas.items()), default=(0, "")
    )
    if likeness < LEAST_LIKENESS:
        return ""
    return job.say("core_formula", name, likeness, job.say.listed(sorted(own & formulas[name])), len(formulas[name]))


def formulas(job: Job) -> Table:
    selection, classical = job.selection, job.references.classical_formulas()
    names = [_as_classical(term.name) for term in selection.book.terms]
    codes = np.unique(names, return_inverse=True)
    rows, members = selection.herb_rows
    items = Items.count(selection.size, members, codes[1][selection.book.herbs["term"][rows]], codes[0].tolist())
    ranks = {name: rank for rank, name in enumerate(items.names)}
    best, likeness = np.full(items.size, -1), np.zeros(items.size)
    for number, listed in enumerate(classical.values()):
        herbs = set(map(_as_classical, listed))
        shared = items.held([ranks[herb] for herb in herbs if herb in ranks])
        # Two or three common herbs do not make a prescription a variant of a formula.
        own = np.where(shared * 3 >= len(herbs) * 2, 2 * shared / (items.lengths + len(herbs)), 0)
        nearer = (own > likeness) & (own >= LEAST_LIKENESS)
        best[nearer], likeness[nearer] = number, own[nearer]
    groups = sorted((np.flatnonzero(best == number) for number in distinct(best[best >= 0])), key=len, reverse=True)
    listed_formulas = list(classical.items())
    found = [
        {"formula": name, "count": len(group), "share": len(group) / items.size}
        | {"similarity": float(likeness[group].mean()), "herbs": list(herbs)}
        for group in groups
        for name, herbs in [listed_formulas[best[group[0]]]]
    ]
    own_table = job.references.formulas
    source = own_table.name if own_table else job.say("shipped_table")
    method = job.say.method("formulas", len(classical), source, LEAST_LIKENESS)
    notes = [job.say("no_formula", int((best < 0).sum()))] if (best < 0).any() else []
    return Table(("formula", "count", "share", "similarity", "herbs"), found, groups.__getitem__, method, notes)


def incompatible_members(selection: Selection) -> dict[tuple[str, str], Numbers]:
    """Both herbs must stand in one prescription, whatever is being counted."""
    single = selection if selection.unit == "prescriptions" else replace(selection, unit="prescriptions")
    items = single.pooled_herbs
    ranks = {name: rank for rank, name in enumerate(items.names)}
    found = {
        pair: items.holders_of_all([ranks[herb] for herb in pair]) for pair in conflicts() if ranks.keys() >= {*pair}
    }
    return {pair: distinct(selection.members[entries]) for pair, entries in found.items() if len(entries)}


def incompatible(job: Job) -> Table:
    found = sorted(incompatible_members(job.selection).items(), key=lambda entry: (-len(entry[1]), entry[0]))
    rows = [
        {
            "herbs": list(pair),
            "rule": conflicts()[pair],
            "count": len(members),
            "share": len(members) / job.selection.size,
        }
        for pair, members in found
    ]
    notes = [] if rows else [job.say("no_incompatible")]
    columns = "herbs", "rule", "count", "share"
    return Table(columns, rows, lambda row: found[row][1], job.say.method("incompatible"), notes)
