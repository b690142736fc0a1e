"""A prescription as it was read. Offsets point into the text that it was read from."""

from dataclasses import dataclass, field

from kgqa.claims import Qualifiers
from kgqa.documents import Span
from kgqa.prescriptions.doses import Dose, write_amount
from kgqa.prescriptions.herbs import PREPARATION_JOINER


@dataclass(slots=True, eq=False)
class Herb:
    name: str  # the standard name; as written where the table lacks it
    written: str
    name_span: Span
    start: int  # the name, its dose and its notes
    end: int
    known: bool = True
    dose: Dose = Dose()  # noqa: RUF009 (immutable)
    notes: tuple[str, ...] = ()

    @property
    def amount(self) -> float | None:
        return self.dose.amount

    @property
    def unit(self) -> str | None:
        return self.dose.unit

    @property
    def preparation(self) -> str:
        return PREPARATION_JOINER.join(dict.fromkeys(self.notes))

    def qualifiers(self) -> Qualifiers:
        values = {
            "amount": write_amount(self.dose) if self.amount else "",
            "unit": self.unit,
            "preparation": self.notes and self.preparation,
            "written": self.written if self.written != self.name else "",
        }
        return {key: value for key, value in values.items() if value}


@dataclass(slots=True)
class Prescription:
    herbs: list[Herb] = field(default_factory=list)  # listed, added, or given a new dose
    removed: list[Herb] = field(default_factory=list)
    swaps: list[tuple[Herb, Herb]] = field(default_factory=list)  # A易B, which authors use in both directions
    formulas: list[tuple[str, Span]] = field(default_factory=list)  # named, with no dose
    unread: list[Span] = field(default_factory=list)
    added: list[Herb] = field(default_factory=list)  # those of `herbs` that follow 加
    continues: bool = False  # it refers to the one before: 上方, 守方, 同前
    partial: bool = False  # it changes a list of herbs that it does not hold

    @property
    def names_something(self) -> bool:
        return bool(self.herbs or self.formulas or self.removed or self.swaps or self.continues)

    def move(self, offset: int) -> None:
        for herb in (*self.herbs, *self.removed, *(herb for pair in self.swaps for herb in pair)):
            herb.name_span = herb.name_span[0] + offset, herb.name_span[1] + offset
            herb.start += offset
            herb.end += offset
        self.formulas = [(name, (start + offset, end + offset)) for name, (start, end) in self.formulas]
        self.unread = [(start + offset, end + offset) for start, end in self.unread]
