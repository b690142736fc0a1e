"""Undoes what spreadsheets and exports do to a cell."""

import re
import unicodedata
from collections.abc import Collection
from datetime import date, datetime, timedelta
from html import unescape

from kgqa.names import fold

LONGEST_NUMBER = 20
_MARKUP = re.compile(
    r"\x1b\[[0-9;]*m|</?[a-zA-Z]{1,6}(?: [^<>]{0,200})?/?>|\*\*(?=\w)(?!\d)|(?<=[^\s\d*])\*\*(?![\d*])"
)
_UNSEEN = re.compile("[\x00-\x08\x0b-\x1f\x7f\u200b-\u200d\u2060\ufeff]")
_NUMBER = re.compile(r"[+]?\d{1,9}(?:\.\d+(?:e[+-]?\d\d?)?|e[+-]\d\d?|,\d\d?)")
_NO_VALUE = re.compile(r"#(?:div/0!|n/a|name\?|null!|num!|ref!|value!)|nan|n/a|null|-?inf(?:inity)?")
_DATE_FORMATS = ("%Y %m %d", "%Y%m%d", "%d %m %Y", "%m %d %Y", "%d %b %Y", "%b %d %Y", "%d %B %Y", "%B %d %Y")
_TIME = re.compile(r"[ T]\d\d?:\d\d.*")
_FIRST_SERIAL_DAY = date(1899, 12, 30)
_SERIALS = range(20_000, 70_000)  # the years 1954 to 2091


def plain_cell(cell: str) -> str:
    """12.0, １２ and 1.2e+01 are 12, and 1,5 is 1.5. An error value is no value."""
    if "<" in cell or "&" in cell or "*" in cell or not cell.isprintable():
        cell = _UNSEEN.sub("", unescape(_MARKUP.sub("", re.sub(r"<br ?/?>", "\n", cell)))).strip()
    cell = unicodedata.normalize("NFC", cell)
    if len(cell) > LONGEST_NUMBER:
        return cell
    folded = fold(cell)
    if _NUMBER.fullmatch(folded):
        return f"{float(folded.replace(',', '.')):.12g}"
    return "" if _NO_VALUE.fullmatch(folded) else folded if folded.isdecimal() else cell


def iso_dates(values: Collection[str]) -> dict[str, str]:
    """A column's dates as 2024-03-05. Where day and month cannot be told apart they stay as written."""
    readings = [{value: day for value in values if (day := _read_date(value, form))} for form in _DATE_FORMATS]
    most = max(map(len, readings))
    best = [reading for reading in readings if len(reading) == most]
    serials = {
        value: _FIRST_SERIAL_DAY + timedelta(int(value))
        for value in values
        if len(value) == 5 and value.isdecimal() and int(value) in _SERIALS
    }
    agreed = best[0] if all(reading == best[0] for reading in best) else {}
    return {value: day.isoformat() for value, day in (agreed | serials).items()}


def _read_date(value: str, form: str) -> date | None:
    words = " ".join(re.findall("[0-9]+|[a-z]+", fold(_TIME.sub("", value))))
    try:
        return datetime.strptime(words, form).date() if len(words) >= 8 else None
    except ValueError:
        return None
