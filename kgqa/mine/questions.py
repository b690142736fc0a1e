"""A question → the cohort and the settings that it states. What it says besides is listed, never ignored."""

import re
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from kgqa.mine.casebook import Casebook
from kgqa.mine.cues import Asked, cue, cues
from kgqa.mine.terms import FINDINGS, look_up
from kgqa.mine.visits import case_id
from kgqa.names import any_of, fold
from kgqa.prescriptions.doses import read_number
from kgqa.prescriptions.findings import degrees, sexes

LONGEST_NAME = 10  # in characters or in words
_USED = "\0"
_UNITS = re.compile(r"[a-z0-9]+(?:['-][a-z0-9]+)*|[^\W_]|\0")
_FIELDS = {"syndrome": "syndromes", "disease": "diseases", "herb": "herbs"}
_SEXES = "|".join(("男[性孩]?", "女[性孩]?", r"\b(?:(?:fe)?males?|(?:wo)?m[ae]n|boys?|girls?)\b"))


@dataclass
class Statement:
    asked: Asked | None
    filters: list[tuple[str, Any]] = field(default_factory=list)  # a Cohort's field and one value for it
    settings: dict[str, Any] = field(default_factory=dict)  # a Request's fields
    unread: list[str] = field(default_factory=list)


def read_statement(book: Casebook, question: str, asked: Asked | None) -> Statement:
    reader = _Reader(book, fold(question), Statement(asked))
    reader.read_sources()
    if asked and asked.analysis == "similar":
        reader.read_case()
    reader.read_settings()
    # 五味子 and 山药 are names before they hold a cue.
    reader.read_names(least=3)
    reader.read_patients()
    reader.read_names(least=2)
    if asked:
        reader.take(asked.words)
    reader.statement.filters = reader.joined()
    reader.take(cue("idle"))
    reader.statement.unread = [
        question[slice(*rest.span())] for rest in re.finditer(r"[^\W_]+(?: [^\W_]+)*", reader.text)
    ]
    return reader.statement


@cache
def _degree_patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    words = any_of(degrees().keys() - {"中", "微", "稍", "略", "减"})
    return re.compile(f"(?<![a-z])({words})的? ?$"), re.compile(rf" ?[(:]?(?:程度)?为?({words}|中(?=\)))\)?(?![a-z])")


class _Reader:
    """Blanks out what it has read."""

    def __init__(self, book: Casebook, text: str, statement: Statement) -> None:
        self.book, self.text, self.statement = book, text, statement
        self.placed: list[tuple[int, tuple[str, Any]]] = []

    def blank(self, start: int, end: int) -> None:
        self.text = self.text[:start] + _USED * (end - start) + self.text[end:]

    def take(self, pattern: re.Pattern[str] | str) -> list[re.Match[str]]:
        matches = list(re.finditer(pattern, self.text))
        for match in matches:
            self.blank(*match.span())
        return matches

    def numbers(self, name: str) -> list[float]:
        written = [group for match in self.take(cue(name))[:1] for group in match.groups() if group]
        return [read_number(number) or 0 for number in written]

    def read_sources(self) -> None:
        for label in self.book.sources:
            self.placed += ((match.start(), ("sources", label)) for match in self.take(re.escape(fold(label))))

    def read_case(self) -> None:
        labels = {fold(label): label for case in range(len(self.book.cases)) if (label := case_id(self.book, case))}
        for word in re.finditer(r"(?:编号|第|case |#)?([a-z0-9][a-z0-9_#-]*)[号例]?", self.text):
            if word[1] in labels and not cue("top").search(self.text[max(word.start() - 4, 0) : word.end() + 1]):
                self.statement.settings["like"] = labels[word[1]]
                self.blank(*word.span())
                return

    def read_settings(self) -> None:
        settings = self.statement.settings
        for name in ("support", "confidence"):
            for match in self.take(cue(name)):
                written = next(filter(None, match.groups())).rstrip(".")
                number = float(written.rstrip("%")) if re.fullmatch(r"\d*\.?\d+%?", written) else -1
                settings[f"min_{name}"] = round(number / 100, 8) if written.endswith("%") or number > 1 else number
        settings |= {name: True for name in ("first_visits", "distinct") if self.take(cue(name))}
        settings |= {"pool": False} if self.take(cue("apart")) else {}
        limits = dict(zip(("min_age", "max_age"), self.numbers("age_between"), strict=False))
        for name, key, shift in (("from", "min", 0), ("to", "max", 0), ("above", "min", 1), ("below", "max", -1)):
            limits |= {f"{key}_age": years + shift for years in self.numbers(f"age_{name}")}
        self.placed += ((0, limit) for limit in limits.items())
        settings.update(("limit", int(number)) for number in self.numbers("top"))

    def read_patients(self) -> None:
        stated = {name for _, (name, _) in self.placed}
        for match in self.take(f"(?<![a-z])(?:{any_of(cues().ages)})(?![a-z])"):
            limits = zip(("min_age", "max_age"), cues().ages[match[0]], strict=True)
            self.placed += ((match.start(), limit) for limit in limits if limit[1] and limit[0] not in stated)
        if not re.search("男女比例", self.text):
            self.placed += ((match.start(), ("sex", sexes()[match[0]])) for match in self.take(_SEXES))
        recorded = {term.name for term in self.book.terms if term.kind == "outcome"}
        for match in self.take(f"(?<![a-z])(?:{any_of(cues().outcomes)})(?![a-z])"):
            covered = cues().outcomes[match[0]]
            self.placed.append(
                (match.start(), ("outcomes", [name for name in covered if name in recorded] or covered[:1]))
            )

    def read_names(self, least: int) -> None:
        """Leftmost and longest. `least` is in characters."""
        spans = [unit.span() for unit in _UNITS.finditer(self.text)]
        for first, (start, _) in enumerate(spans):
            for _, end in reversed(spans[first : first + LONGEST_NAME]):
                name = self.text[start:end]
                plain = _USED not in name and not re.search(r"[^\w '-]|[且和与及的或]", name)
                if plain and len(name) >= least and (wanted := look_up(self.book, name, (*FINDINGS, "herb"))):
                    self._name(start, end, self.book.terms[wanted[0].terms[0]].kind)
                    break

    def _name(self, start: int, end: int, kind: str) -> None:
        name, (before, after) = self.text[start:end], _degree_patterns()
        if kind == "symptom" and (degree := before.search(self.text, 0, start) or after.match(self.text, end)):
            name += f":{degrees()[degree[1]]}"
            start, end = min(start, degree.start()), max(end, degree.end())
        denial = cue("denies").search(self.text, 0, start)
        # The 没有 of 有没有 asks; it does not deny.
        denial = None if denial and self.text[: denial.start()].endswith("有") else denial
        self.blank(denial.start() if denial else start, end)
        self.placed.append((start, ("without" if denial else _FIELDS.get(kind, "symptoms"), name)))

    def joined(self) -> list[tuple[str, Any]]:
        """鼻塞或流涕 is one filter, and 无鼻塞、流涕 denies both. An "or" that joins other things stays unread."""
        filters: list[tuple[str, Any]] = []
        previous = 0
        for start, (name, value) in sorted(self.placed, key=lambda placed: placed[0]):
            gap, last = self.text[previous:start].replace(_USED, "").strip(), filters[-1][0] if filters else ""
            either = cue("either").fullmatch(gap)
            if last == "without" and name in ("symptoms", "herbs") and (either or gap in ("、", "和", "及")):
                name = last
            if either and name == last and name != "herbs":
                self.blank(previous, start)
            if either and name == last == "symptoms":
                value = f"{filters.pop()[1]}|{value}"
            filters.append((name, value))
            previous = start
        return filters
