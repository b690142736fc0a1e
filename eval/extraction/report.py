"""The results as one HTML page that needs no network, and as JSON."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path

from markupsafe import Markup
from plotly import graph_objects
from plotly.offline import get_plotlyjs

from eval.extraction.benchmark import EXTRACTOR, Result
from eval.extraction.scoring import Score

MEASURES = ("precision", "recall", "f1")
PAGE = Markup("""<!doctype html><html lang="en"><meta charset="utf-8"><title>Extraction</title>
<style>body{{font:15px system-ui;max-width:60em;margin:2em auto}}
td,th{{padding:.2em 1em;text-align:left}}td{{white-space:pre}}</style>
<script>{}</script><h1>Extraction</h1><p>Exact names, in any case. Brackets and bars are 95% intervals.</p>{}</html>""")


def write_report(folder: Path, results: Sequence[Result]) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    figures = json.dumps([asdict(result) for result in results], ensure_ascii=False, indent=1)
    (folder / "extraction.json").write_text(figures, encoding="utf-8")
    body = Markup().join(part for result in results for part in _section(result))
    page = folder / "extraction.html"
    page.write_text(PAGE.format(Markup(get_plotlyjs()), body), encoding="utf-8")
    return page


def _section(result: Result) -> Iterator[Markup]:
    scores = result.systems[EXTRACTOR]
    yield Markup("<h2>{} ({} texts)</h2>").format(result.name, result.texts)
    yield _table(
        {name: each.triples for name, each in result.systems.items()} | {f"{EXTRACTOR}, published": scores.published}
    )
    if result.speed:
        yield Markup(
            "<p>{0.tokens_a_second} tokens a second: {0.ratio} times the same weights run plainly."
            " F1 {0.f1}, plainly {0.plain_f1}.</p>"
        ).format(result.speed)
    curves = [
        graph_objects.Scatter(
            x=[recall for _, _, recall in each.curve],
            y=[precision for _, precision, _ in each.curve],
            text=[f"confidence {confidence}" for confidence, _, _ in each.curve],
            name=name,
        )
        for name, each in result.systems.items()
    ]
    yield _plot("Precision and recall", curves, xaxis_title="recall", yaxis_title="precision", yaxis_range=[0, 1.02])
    for title, parts in (("By relation", scores.relations), ("Names in triples, by type", scores.types)):
        yield _plot(title, [_bars(parts, measure) for measure in MEASURES], yaxis_range=[0, 1.02])
        yield _table(parts)
    yield _plot("Errors by kind", [graph_objects.Bar(x=list(scores.errors), y=list(scores.errors.values()))])


def _bars(parts: Mapping[str, Score], measure: str) -> graph_objects.Bar:
    values = [(getattr(score, measure), *score.intervals[measure]) for score in parts.values()]
    errors = {
        "array": [high - value for value, _, high in values],
        "arrayminus": [value - low for value, low, _ in values],
    }
    return graph_objects.Bar(x=list(parts), y=[value for value, _, _ in values], error_y=errors, name=measure)


def _plot(title: str, traces: Sequence[object], **layout: object) -> Markup:
    figure = graph_objects.Figure(traces).update_layout(title=title, template="simple_white", height=440, **layout)
    return Markup(figure.to_html(full_html=False, include_plotlyjs=False))


def _table(parts: Mapping[str, Score]) -> Markup:
    cell = Markup("<td>{:.3f} [{:.2f}, {:.2f}]")
    rows = (
        Markup("<tr><th>{}{}<td>{}").format(
            name,
            Markup().join(cell.format(getattr(score, each), *score.intervals[each]) for each in MEASURES),
            score.labelled,
        )
        for name, score in parts.items()
    )
    return Markup("<table><tr><th><th>Precision<th>Recall<th>F1<th>Labelled{}</table>").format(Markup().join(rows))
