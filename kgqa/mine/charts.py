"""What each analysis draws."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from kgqa.mine.results import Result, Row

TEAL, ORANGE, PALE, GREY = "#0f766e", "#c2570c", "#cfe8e4", "#94a3b8"
CLUSTER_COLOURS = (TEAL, ORANGE, "#1d4ed8", "#a21caf", "#4d7c0f", "#b91c1c", "#7c3aed", "#a16207")
LONGEST_LABEL = 22
SIGNIFICANT = 0.05
ROW_HEIGHT = 0.23  # inches


def _label(row: Row) -> str:
    label = row.get("herb") or row.get("formula") or row.get("finding") or row.get("value") or "–".join(row["herbs"])
    return str(label if len(label) <= LONGEST_LABEL else label[: LONGEST_LABEL - 1] + "…")


def _listing(figure: Figure, labels: Sequence[str]) -> Axes:
    figure.set_figheight(0.9 + ROW_HEIGHT * len(labels))
    axes = figure.subplots()
    axes.set_yticks(range(len(labels)), labels)
    axes.set_ylim(len(labels) - 0.4, -0.6)
    return axes


def _bars(axes: Axes, rows: Sequence[Row]) -> None:
    bars = axes.barh(range(len(rows)), [row["count"] for row in rows], color=TEAL, height=0.7)
    axes.bar_label(
        bars, [f"{row['count']:,} ({row.get('share') or row['support']:.1%})" for row in rows], padding=3, size=8
    )
    axes.set_yticks(range(len(rows)), list(map(_label, rows)))
    axes.set_ylim(len(rows) - 0.4, -0.6)
    axes.xaxis.set_major_locator(MaxNLocator(5, integer=True))
    axes.margins(x=0.28)


def frequencies(figure: Figure, result: Result) -> None:
    rows = result.table.rows[: result.request.top]
    axes = _listing(figure, list(map(_label, rows)))
    _bars(axes, rows)
    if "en" in result.table.columns:
        axes.set_yticks(range(len(rows)), [f"{row['en']} {_label(row)}".strip() for row in rows])
    axes.margins(x=0.14)
    axes.set_xlabel(f"{result.say.column('count')} (n = {result.selection.size:,})")


def findings(figure: Figure, result: Result) -> None:
    groups = {
        kind: rows
        for kind in ("symptom", "syndrome", "tongue", "pulse")
        if (rows := [row for row in result.table.rows if row["kind"] == kind][:10])
    } or {
        result.table.rows[0]["kind"]: [
            row for row in result.table.rows[:10] if row["kind"] == result.table.rows[0]["kind"]
        ]
    }
    lines = (len(groups) + 1) // 2
    figure.set_figheight(3 * lines)
    for number, (kind, rows) in enumerate(groups.items(), 1):
        axes = figure.add_subplot(lines, min(len(groups), 2), number, title=result.say.column(kind))
        _bars(axes, rows)
        axes.margins(x=0.42)
    figure.supxlabel(f"{result.say.column('count')} (n = {result.selection.size:,})", size=10)


def doses(figure: Figure, result: Result) -> None:
    """In the commonest unit only: 钱 and grams share no axis."""
    rows, unit = result.table.rows, max(result.table.rows, key=lambda row: row["count"])["unit"]
    places = [place for place, row in enumerate(rows) if row["unit"] == unit][: result.request.top]
    labels = [f"{rows[place]['herb']} ({rows[place]['count']:,})" for place in places]
    axes = _listing(figure, labels)
    axes.boxplot(
        [result.table.drawn["amounts"][place] for place in places],
        positions=range(len(places)),
        orientation="horizontal",
        manage_ticks=False,
        widths=0.6,
        patch_artist=True,
        boxprops={"facecolor": PALE, "edgecolor": TEAL},
        medianprops={"color": ORANGE, "linewidth": 2},
        flierprops={"markersize": 3, "markeredgecolor": GREY},
    )
    axes.set_xlim(left=0)
    axes.set_xlabel(result.say.column("dose") + (f" ({unit})" if unit else ""))


def profile(figure: Figure, result: Result) -> None:
    """The three radar charts that papers print."""
    aspects = list(dict.fromkeys(row["aspect"] for row in result.table.rows))
    figure.set_size_inches(3 * len(aspects), 3.3)
    for number, aspect in enumerate(aspects, 1):
        rows = [row for row in result.table.rows if row["aspect"] == aspect]
        angles = np.linspace(0, 2 * np.pi, len(rows), endpoint=False)
        axes = figure.add_subplot(1, len(aspects), number, polar=True, theta_offset=np.pi / 2, theta_direction=-1)
        axes.fill(angles, [row["share"] for row in rows], facecolor=f"{TEAL}40", edgecolor=TEAL, linewidth=1.5)
        axes.set_xticks(angles, [f"{row['value']}\n{row['share']:.0%}" for row in rows], size=8.5)
        axes.set_ylim(0, rows[0]["share"] * 1.05)
        axes.set_yticklabels([])
        axes.tick_params(pad=4)
        axes.grid(color="#dde3ea")
        axes.spines["polar"].set_color(GREY)
        axes.set_title(result.say.column(aspect), pad=14)


def rules(figure: Figure, result: Result) -> None:
    rows, say = result.table.rows[: result.request.top], result.say
    axes = _listing(figure, [f"{'、'.join(row['antecedent'])} → {'、'.join(row['consequent'])}" for row in rows])
    places, supports, confidences = (
        range(len(rows)),
        [row["support"] for row in rows],
        [row["confidence"] for row in rows],
    )
    axes.hlines(places, supports, confidences, color=PALE, linewidth=3, zorder=0)
    axes.scatter(supports, places, color=TEAL, label=say.column("support"))
    axes.scatter(confidences, places, color=ORANGE, marker="D", s=24, label=say.column("confidence"))
    lifts = axes.secondary_yaxis("right", ylabel=say.column("lift"))
    lifts.set_yticks(places, [f"{row['lift']:.2f}" for row in rows], size=8)
    axes.set_xlim(0, 1.03)
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    figure.legend(loc="outside lower center", ncols=2, frameon=False)


def symptom_rules(figure: Figure, result: Result) -> None:
    """The strongest rules from one symptom, as a grid."""
    single = [row for row in result.table.rows if len(row["antecedent"]) == 1]
    strongest = sorted(single or result.table.rows, key=lambda row: -row["lift"])
    cells = {("、".join(row["antecedent"]), row["consequent"][0]): row["lift"] for row in strongest}
    symptoms, herbs = (list(dict.fromkeys(names))[: result.request.top] for names in zip(*cells, strict=True))
    axes = _listing(figure, symptoms)
    figure.set_figheight(1.4 + 0.28 * len(symptoms))
    grid = np.array([[cells.get((symptom, herb), np.nan) for herb in herbs] for symptom in symptoms])
    mesh = axes.pcolormesh(range(len(herbs)), range(len(symptoms)), grid, cmap="YlGnBu", vmin=0, edgecolor="white")
    axes.set_xticks(range(len(herbs)), herbs, rotation=60, ha="right", rotation_mode="anchor")
    figure.colorbar(mesh, label=result.say.column("lift"), aspect=30)


def dendrogram(figure: Figure, result: Result) -> None:
    from scipy.cluster import hierarchy

    tree, names = result.table.drawn["tree"], result.table.drawn["names"]
    cluster_of = {herb: row["cluster"] for row in result.table.rows for herb in row["herbs"]}
    clusters = [cluster_of[name] for name in names]
    for left, right, *_ in tree.astype(int).tolist():
        clusters.append(clusters[left] if clusters[left] == clusters[right] else 0)

    def colour(node: int) -> str:
        return CLUSTER_COLOURS[(clusters[node] - 1) % len(CLUSTER_COLOURS)] if clusters[node] else GREY

    axes = _listing(figure, names)
    hierarchy.dendrogram(tree, labels=names, orientation="right", ax=axes, link_color_func=colour, leaf_font_size=10)
    axes.invert_yaxis()
    axes.set_xlabel(result.say.column("distance"))


def network(figure: Figure, result: Result) -> None:
    """The core formula on an inner ring and the other herbs on an outer one, so that no label hides another."""
    rows, core, counts = result.table.rows, result.table.drawn["core"], result.table.drawn["counts"]
    others = [herb for herb in counts if herb not in core and any(herb in row["herbs"] for row in rows)]
    places = {
        herb: radius * np.exp(2j * np.pi * (0.25 - (number + turn) / len(ring)))
        for ring, radius, turn in ((core, 0.52 if others else 1, 0), (others, 1, 0.5))
        for number, herb in enumerate(ring)
    }
    figure.set_size_inches(6.6, 6.6)
    axes = figure.add_subplot(aspect=1, xlim=(-1.16, 1.16), ylim=(-1.16, 1.16))
    axes.set_axis_off()
    for row in reversed(rows):
        ends = np.array([places[herb] for herb in row["herbs"]])
        colour = ORANGE if set(row["herbs"]) <= set(core) else GREY
        axes.plot(
            ends.real, ends.imag, color=colour, alpha=0.55, linewidth=4.5 * row["count"] / rows[0]["count"], zorder=1
        )
    crowding = min(1, 24 / max(len(others), 2 * len(core)))
    for herb, place in places.items():
        face, edge = ("#fde3c8", ORANGE) if herb in core else (PALE, TEAL)
        size = (1000 + 1100 * counts[herb] / max(counts.values())) * crowding**2
        axes.scatter(place.real, place.imag, size, face, edgecolors=edge, zorder=2)
        axes.text(place.real, place.imag, herb, ha="center", va="center", size=max(9.5 * crowding, 6.5))


def comparison(figure: Figure, result: Result) -> None:
    rows, say = result.table.rows[: result.request.top], result.say
    axes = _listing(figure, [row["herb"] + " *" * (row["q"] < SIGNIFICANT) for row in rows])
    for key, shift, colour in (("share_a", -0.2, TEAL), ("share_b", 0.2, ORANGE)):
        axes.barh(np.arange(len(rows)) + shift, [row[key] for row in rows], 0.4, color=colour, label=say.column(key))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    figure.legend(loc="outside lower center", ncols=2, frameon=False)
    axes.set_xlabel(f"* q < {SIGNIFICANT}")
