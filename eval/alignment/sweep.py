"""What merging by two similarity thresholds would do, for every pair of thresholds."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from builder.align.embedding import embed
from builder.align.similarity import jaccard
from eval.alignment.pairs import Pair
from kgqa.console import Progress

BASELINE = 0.85
JACCARDS = (0, 0.2, 0.4, 0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.95)
COSINES = (0, 0.5, 0.6, 0.7, 0.75, 0.8, 0.85, 0.9, 0.95, 0.98)


class Outcome(NamedTuple):
    synonyms_merged: float
    look_alikes_merged: float


def outcome_of(merged: Sequence[bool] | np.ndarray, pairs: Sequence[Pair]) -> Outcome:
    merged, same = np.asarray(merged), np.array([pair.same for pair in pairs])
    return Outcome(*(round(float(merged[own].sum() / max(own.sum(), 1)), 3) for own in (same, ~same)))


def sweep(pairs: Sequence[Pair], cache: Path, progress: Progress) -> np.ndarray:
    """An Outcome for each of `JACCARDS` and each of `COSINES`, where a merge needs both."""
    vectors = embed([name for pair in pairs for name in (pair.first, pair.second)], cache, progress)
    cosines = np.maximum((vectors[0::2] * vectors[1::2]).sum(1), 0)
    jaccards = np.array([jaccard(pair.first.lower(), pair.second.lower()) for pair in pairs])
    return np.array([[outcome_of((jaccards >= j) & (cosines >= c), pairs) for c in COSINES] for j in JACCARDS])


def baseline_of(grid: np.ndarray) -> Outcome:
    return Outcome(*grid[JACCARDS.index(BASELINE), COSINES.index(BASELINE)].tolist())


def draw(grids: Mapping[str, tuple[np.ndarray, Outcome]], path: Path) -> None:
    """A row of two heat maps for each set of pairs. Each title gives what a build achieves."""
    figure = Figure(figsize=(13, 5.2 * len(grids)), layout="constrained")
    for row, (name, (grid, ours)) in zip(figure.subplots(len(grids), 2, squeeze=False), grids.items(), strict=True):
        for measure, (axes, colours) in enumerate(zip(row, ("Greens", "Reds"), strict=True)):
            axes.imshow(grid[:, :, measure], cmap=colours, vmin=0, vmax=1.4, origin="lower", aspect="auto")
            for (j, c), share in np.ndenumerate(grid[:, :, measure]):
                axes.text(c, j, f"{100 * share:.0f}", ha="center", va="center", fontsize=9)
            corner = COSINES.index(BASELINE) - 0.5, JACCARDS.index(BASELINE) - 0.5
            axes.add_patch(Rectangle(corner, 1, 1, fill=False, linewidth=2))
            axes.set_xticks(range(len(COSINES)), map(str, COSINES))
            axes.set_yticks(range(len(JACCARDS)), map(str, JACCARDS))
            axes.set(xlabel="least SBERT cosine (boxed: the baseline)", ylabel="least character Jaccard")
            axes.set_title(
                f"{name}: {Outcome._fields[measure].replace('_', ' ')}, % (a build: {100 * ours[measure]:.1f})"
            )
    figure.savefig(path, dpi=110)
