"""Records of labelled cells, as spreadsheets and JSON give them. Nothing here is de-identified yet."""

from dataclasses import dataclass, field
from typing import NamedTuple

from builder.cases.wording import Role

CLINICAL: tuple[Role, ...] = (
    "symptoms", "story", "history", "record", "prescription", "formula", "disease", "syndrome", "tongue",
)  # fmt: skip


class Cell(NamedTuple):
    role: Role
    heading: str
    value: str


@dataclass(slots=True)
class Record:
    line: int  # in its sheet; 0 where there is none
    cells: list[Cell]
    parent: int | None = None  # visits of one case in a JSON file share it

    def value(self, role: Role) -> str:
        return next((cell.value for cell in self.cells if cell.role == role), "")


@dataclass
class Records:
    rows: list[Record] = field(default_factory=list)
    left_out: dict[str, None] = field(default_factory=dict)  # headings
    notes: list[str] = field(default_factory=list)
