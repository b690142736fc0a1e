"""A result as a figure for a paper."""

from collections.abc import Callable
from functools import cache
from io import BytesIO
from threading import Lock

import matplotlib as mpl
import numpy as np
from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager

from kgqa.errors import KgqaError, UsageError
from kgqa.mine import charts
from kgqa.mine.results import Result

# Windows, macOS and Linux each have one of these. Noto's regional faces share a file that goes by the name JP.
CHINESE_FONTS = (
    *("Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans SC", "Microsoft YaHei", "PingFang SC", "Hiragino Sans GB"),
    *("SimHei", "Heiti TC", "WenQuanYi Micro Hei", "WenQuanYi Zen Hei", "Noto Sans CJK JP", "Arial Unicode MS"),
)
DOTS_PER_INCH = 300
CHARTS: dict[str, Callable[[Figure, Result], None]] = {
    "findings": charts.findings,
    "herbs": charts.frequencies,
    "doses": charts.doses,
    "profile": charts.profile,
    "pairs": charts.frequencies,
    "itemsets": charts.frequencies,
    "rules": charts.rules,
    "symptom-rules": charts.symptom_rules,
    "clusters": charts.dendrogram,
    "network": charts.network,
    "formulas": charts.frequencies,
    "compare": charts.comparison,
}
_settings_in_use = Lock()  # Matplotlib's are global


@cache
def installed_fonts() -> list[str]:
    names = {font.name for font in fontManager.ttflist}
    return [name for name in CHINESE_FONTS if name in names]


def has_figure(result: Result) -> bool:
    return result.request.analysis in CHARTS and bool(result.table.rows)


def figure_file(result: Result, kind: str) -> bytes:
    """`kind` is svg or png. An SVG keeps its labels as text, so they can be edited and need no font here."""
    if not has_figure(result):
        raise UsageError(result.say("no_figure"))
    if kind == "png" and not installed_fonts():
        raise KgqaError(result.say("no_font"))
    settings = {
        "font.family": "sans-serif",
        "font.sans-serif": [*installed_fonts()[:1], *CHINESE_FONTS, "DejaVu Sans"],
        "font.size": 10,
        "svg.fonttype": "none",
        "svg.hashsalt": "kgqa",
        "text.parse_math": False,
        "axes.unicode_minus": False,
        "axes.spines.top": False,
        "axes.spines.right": False,
    }
    with _settings_in_use, mpl.rc_context(settings), np.errstate(all="ignore"):
        figure = Figure((7, 4.6), layout="constrained")
        CHARTS[result.request.analysis](figure, result)
        figure.savefig(
            file := BytesIO(), format=kind, dpi=DOTS_PER_INCH, metadata={"Date": None} if kind == "svg" else None
        )
    return file.getvalue()
