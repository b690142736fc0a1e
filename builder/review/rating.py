"""A blinded sheet on which experts rate random subgraphs, and the statistics of the sheets that come back."""

import random
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy

from builder.read.grids import read_grids
from builder.read.sources import RawSource
from builder.review.wording import describe
from kgqa.decoding import read_bytes
from kgqa.errors import InputError, UsageError
from kgqa.knowledge_base import KnowledgeBase
from kgqa.spreadsheets import write_csv

SUBGRAPHS = 50
FACTS_SHOWN = 8
CRITERIA = ("accuracy", "usability", "clinical relevance")
SHEET, KEY = "sheet.csv", "key.csv"


def write_sheet(graphs: Mapping[str, KnowledgeBase], folder: Path, seed: int = 0) -> None:
    """Raters get sheet.csv, in which the graphs are shuffled together. key.csv says which item is whose."""
    if (folder / KEY).exists():
        raise UsageError(f"{folder / KEY} exists, and sheets that were handed out depend on it; name another folder")
    chance = random.Random(seed)
    items = [(name, *subgraph) for name, kb in graphs.items() for subgraph in subgraphs(kb, chance)]
    chance.shuffle(items)
    folder.mkdir(parents=True, exist_ok=True)
    header = ["item", "concept", "facts", *(f"{criterion} (1-10)" for criterion in CRITERIA)]
    write_csv(folder / SHEET, header, ([number, *item[1:], "", "", ""] for number, item in enumerate(items, 1)))
    write_csv(folder / KEY, ["item", "graph"], ([number, item[0]] for number, item in enumerate(items, 1)))


def subgraphs(kb: KnowledgeBase, chance: random.Random) -> Iterator[tuple[str, str]]:
    snapshot = kb.snapshot()
    named = [identity for (identity,) in snapshot.catalog.select("SELECT DISTINCT concept FROM names ORDER BY 1")]
    for concept in snapshot.catalog.concepts(chance.sample(named, min(SUBGRAPHS, len(named)))).values():
        facts = snapshot.facts_about(concept.id)
        shown = chance.sample(facts, min(FACTS_SHOWN, len(facts)))
        yield concept.name, "\n".join(f"{describe(fact)}  «{fact.evidence[0].quote}»" for fact in shown)


def score_sheets(key: Path, sheets: Sequence[Path]) -> list[dict[str, Any]]:
    """Per graph and criterion: the mean, and the raters' consistency where there are two or more."""
    graph_of = {row["item"]: row["graph"] for _, row in read_rows(key, ["item", "graph"])}
    scores = numpy.array([read_scores(sheet, list(graph_of)) for sheet in sheets])  # rater, item, criterion
    results = []
    for graph in sorted(set(graph_of.values())):
        of_graph = scores[:, [owner == graph for owner in graph_of.values()]]
        for position, criterion in enumerate(CRITERIA):
            ratings = of_graph[:, :, position].T
            figures = {"mean": round(float(ratings.mean()), 2), "icc3k": icc_3k(ratings)}
            results.append(
                {"graph": graph, "criterion": criterion, "items": len(ratings), "raters": len(sheets), **figures}
            )
    return results


def icc_3k(ratings: numpy.ndarray) -> float | None:
    """Shrout and Fleiss's ICC(3,k) of an items × raters matrix, which equals Cronbach's alpha."""
    items, raters = ratings.shape
    if items < 2 or raters < 2 or (between := ratings.sum(axis=1).var(ddof=1)) == 0:
        return None
    return round(float(raters / (raters - 1) * (1 - ratings.var(axis=0, ddof=1).sum() / between)), 3)


def read_scores(sheet: Path, items: list[str]) -> list[list[float]]:
    scores: dict[str, list[float]] = {}
    for number, row in read_rows(sheet, ["item", *CRITERIA]):
        for criterion in CRITERIA:
            try:
                score = float(row[criterion])
            except ValueError:
                score = 0
            if not 1 <= score <= 10:
                raise InputError(f"{sheet}, row {number}: {criterion} is “{row[criterion]}”, not a score from 1 to 10")
            scores.setdefault(row["item"], []).append(score)
    if wrong := [item for item in items if len(scores.get(item, ())) != len(CRITERIA)]:
        raise InputError(f"{sheet} must rate every item once, but does not rate item {wrong[0]} once")
    return [scores[item] for item in items]


def read_rows(path: Path, columns: list[str]) -> list[tuple[int, dict[str, str]]]:
    rows = iter(read_grids(RawSource(str(path), path.name, read_bytes(path)))[0].rows)
    for header in rows:
        names = [cell.partition("(")[0].strip().lower() for cell in header.cells]
        if set(columns) <= set(names):
            empty = dict.fromkeys(columns, "")
            return [(row.number, empty | dict(zip(names, row.cells, strict=False))) for row in rows]
    raise InputError(f"{path} has no row that names the columns {', '.join(columns)}")
