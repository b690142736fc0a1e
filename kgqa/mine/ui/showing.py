"""Results and the records behind them as HTML."""

import re
from base64 import b64encode
from time import monotonic

from jinja2 import PackageLoader
from markupsafe import Markup

from kgqa.mine.cells import row_names, shown_table
from kgqa.mine.figures import figure_file, has_figure
from kgqa.mine.results import Result
from kgqa.ui.access import Access
from kgqa.ui.evidence import highlighted
from kgqa.ui.rendering import TEMPLATES

ROWS_SHOWN = 300
RECORDS_A_PAGE = 20
_TEMPLATES = TEMPLATES.overlay(loader=PackageLoader("kgqa.mine.ui"), cache_size=10)


def result_html(result: Result, access: Access) -> Markup:
    headings, rows = shown_table(result, ROWS_SHOWN)
    figure = b64encode(figure_file(result, "svg")).decode() if has_figure(result) else ""
    page = _TEMPLATES.get_template("mined.html")
    return Markup(page.render(result=result, headings=headings, rows=rows, figure=figure, say=access.say))


def records_html(result: Result, row: int, skip: int, access: Access) -> Markup:
    skip = max(skip, 0)
    found = result.cases_json(row, RECORDS_A_PAGE, skip)
    names = row_names(result.table.rows[row])
    for visit in found["visits"]:
        spellings = {*names, *(herb["written"] for herb in visit["herbs"] if herb["name"] in names)}
        quote = visit["evidence"]["quote"]
        marks = [(*match.span(), "tail") for name in spellings for match in re.finditer(re.escape(name), quote)]
        visit["marked"] = highlighted(quote, 0, marks)
        visit["inherits"] = any(herb["written"] not in "".join(quote.split()) for herb in visit["herbs"])
    page = _TEMPLATES.get_template("records.html")
    # A new value makes the browser show the list again after it was closed.
    found["opened"] = monotonic()
    return Markup(page.render(found, names=names, row=row, skip=skip, page=RECORDS_A_PAGE, say=access.say))
