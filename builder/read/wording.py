"""The words of wording.yaml, compiled."""

import re
from pathlib import Path

from kgqa.datafiles import DataModel, load_data


class Wording(DataModel):
    back_matter: tuple[str, ...]
    imprint: tuple[str, ...]
    byline: tuple[str, ...]
    asides: tuple[str, ...]
    reference: tuple[str, ...]
    sections: tuple[str, ...]
    table_caption: tuple[str, ...]
    figure_caption: tuple[str, ...]
    continued: tuple[str, ...]
    note: tuple[str, ...]
    units: tuple[str, ...]
    columns: dict[str, tuple[str, ...]]
    negated: frozenset[str]
    affirmed: frozenset[str]
    empty_cells: frozenset[str]


def _any_of(patterns: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(f"(?i:{'|'.join(patterns)})")


WORDING = load_data(Path(__file__).with_name("wording.yaml"), Wording)
BACK_MATTER = _any_of(WORDING.back_matter)
IMPRINT = _any_of(WORDING.imprint)
BYLINE = _any_of(WORDING.byline)
ASIDE = _any_of(WORDING.asides)
REFERENCE = _any_of(WORDING.reference)
SECTION = _any_of(WORDING.sections)
TABLE_CAPTION = _any_of(WORDING.table_caption)
FIGURE_CAPTION = _any_of(WORDING.figure_caption)
CAPTION = _any_of(WORDING.table_caption + WORDING.figure_caption)
CONTINUED = _any_of(WORDING.continued)
NOTE = _any_of(WORDING.note)
UNIT = _any_of(WORDING.units).pattern
HAN = "\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003134f"
# 【禁忌证】, with or without its text after it.
LABEL = re.compile(rf"[【〔〖［\[]\s*([{HAN}][{HAN}、/ \u3000\d]{{0,14}}?)\s*[】〕〗］\]][:：]?\s*")
# Characters that are set with no space between them.
WIDE = re.compile(f"[{HAN}\u3000-\u303f\uff01-\uff60]")
