"""A result's values as people read them."""

from kgqa.mine.results import Result, Row
from kgqa.mine.wording import Words

SHARES = frozenset(("share", "share_a", "share_b", "support", "antecedent_support", "confidence"))
_FIXED = {
    "lift": 3,
    "phi": 3,
    "similarity": 2,
    "odds_ratio": 2,
    "low": 2,
    "high": 2,
    "mean": 2,
    "sd": 2,
    "p": 3,
    "q": 3,
}
SMALLEST_P = 0.001
_NAMING = ("herb", "herbs", "antecedent", "consequent", "finding")


def plain_cell(column: str, value: object, say: Words) -> object:
    """Numbers stay numbers, for a spreadsheet."""
    if isinstance(value, list):
        return "、".join(map(str, value))
    return say.column(str(value)) if column in ("aspect", "kind") else value


def shown_cell(column: str, value: object, say: Words) -> str:
    if not isinstance(value, float):
        return "" if value is None else str(plain_cell(column, value, say))
    if column in SHARES:
        return f"{value:.2%}"
    if column in ("p", "q") and value < SMALLEST_P:
        return f"<{SMALLEST_P}"
    return f"{value:.{_FIXED[column]}f}" if column in _FIXED else f"{value:g}"


def row_names(row: Row) -> list[str]:
    return [name for key in _NAMING for name in ([row[key]] if isinstance(row.get(key), str) else row.get(key, ()))]


def used_columns(result: Result, most: int | None) -> list[str]:
    """Without a column of cautions that has none."""
    rows = result.table.rows[:most]
    return [column for column in result.table.columns if column != "caution" or any(row[column] for row in rows)]


def shown_table(result: Result, most: int) -> tuple[list[str], list[list[str]]]:
    """The headings and the first rows."""
    columns, say = used_columns(result, most), result.say
    rows = [[shown_cell(column, row[column], say) for column in columns] for row in result.table.rows[:most]]
    return list(map(say.column, columns)), rows
