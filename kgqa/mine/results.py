"""What an analysis is given, and what it gives."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from kgqa.errors import UsageError
from kgqa.graph.snapshot import Snapshot
from kgqa.mine.casebook import Numbers
from kgqa.mine.cohorts import Filters
from kgqa.mine.references import References
from kgqa.mine.request import Request
from kgqa.mine.selection import Selection
from kgqa.mine.visits import visit_json
from kgqa.mine.wording import Words

Row = dict[str, Any]


@dataclass(frozen=True)
class Job:
    request: Request
    selection: Selection
    filters: Filters
    references: References
    say: Words


@dataclass
class Table:
    columns: Sequence[str]
    rows: list[Row]
    members: Callable[[int], Numbers]  # behind the row at an index
    method: str
    notes: list[str] = field(default_factory=list)
    drawn: dict[str, Any] = field(default_factory=dict)  # what its figure needs besides the rows
    selection: Selection | None = None  # where it counts over another than its job's

    def ordered(self, column: str) -> "Table":
        places = sorted(range(len(self.rows)), key=lambda place: -(self.rows[place][column] or 0))
        return replace(self, rows=[self.rows[place] for place in places], members=lambda row: self.members(places[row]))


@dataclass(frozen=True)
class Result:
    request: Request
    snapshot: Snapshot
    selection: Selection
    table: Table

    @property
    def say(self) -> Words:
        return Words(self.request.language)

    @property
    def title(self) -> str:
        return self.say.title(self.request.analysis)

    @property
    def rows(self) -> list[Row]:
        return self.table.rows[: self.request.limit]

    @property
    def denominator(self) -> str:
        selection = self.selection
        return self.say(f"of_{selection.unit}", selection.size, selection.case_count)

    @property
    def exclusions(self) -> list[str]:
        return [self.say("step", *step) for step in self.selection.steps]

    def to_json(self) -> dict[str, Any]:
        return {
            "analysis": self.request.analysis,
            "title": self.title,
            "method": self.table.method,
            "denominator": self.selection.size,
            "unit": self.selection.unit,
            "filters": [step._asdict() for step in self.selection.steps],
            "notes": self.table.notes,
            "total": len(self.table.rows),
            "rows": self.rows,
        }

    def cases_json(self, row: int, limit: int | None = None, skip: int = 0) -> dict[str, Any]:
        """The records that a row counts, from 0, each with its passage."""
        if not 0 <= row < len(self.table.rows):
            raise UsageError(self.say("no_row", len(self.table.rows)))
        members = self.table.members(row)
        shown = self.selection.visits_of(members[skip:][:limit])
        visits = [visit_json(self.snapshot, self.selection.book, visit) for visits in shown for visit in visits]
        return {"total": len(members), "unit": self.selection.unit, "visits": visits}
