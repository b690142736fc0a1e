"""A Cohort → its Selection."""

from collections.abc import Collection, Iterator, Sequence
from functools import reduce
from pathlib import PurePath

import numpy as np

from kgqa.errors import UsageError
from kgqa.mine.casebook import Casebook, Numbers
from kgqa.mine.request import Cohort, Request
from kgqa.mine.selection import Selection, Unit, marked
from kgqa.mine.terms import FINDINGS, Wanted, narrower_names, required
from kgqa.mine.wording import Words
from kgqa.names import fold
from kgqa.prescriptions.findings import degrees, years_of

NARROWER_NAMED = 8
# These describe patients, whether or not anything was prescribed.
OF_VISITS = ("findings", "cases", "similar")


class Filters:
    """Makes selections, and gathers what the user should know of how names were matched."""

    def __init__(self, book: Casebook, request: Request) -> None:
        self.book, self.request, self.say = book, request, Words(request.language)
        self.notes: list[str] = []

    def select(self, cohort: Cohort) -> Selection:
        request, book, say = self.request, self.book, self.say
        of_visits = request.analysis in OF_VISITS
        unit: Unit = "visits" if of_visits and request.per == "prescriptions" else request.per
        selection = Selection.everything(book, unit, pool=request.pool)
        if not of_visits:
            has_herbs = selection.of_prescriptions(marked(len(book.prescriptions), book.herbs["prescription"]), False)
            selection = selection if has_herbs.all() else selection.keep(has_herbs, say("with_herbs"))
        if request.first_visits:
            selection = selection.keep(book.visits["sequence"][selection.visits] == 1, say("first_visits"))
        for reason, visits, prescriptions in self._conditions(cohort):
            holds = (
                visits[selection.visits]
                if prescriptions is None
                else selection.of_prescriptions(prescriptions, False) | visits[selection.visits]
            )
            selection = selection.keep(holds, reason)
        if request.distinct:
            firsts = np.unique(_fingerprints(selection), return_index=True)[1]
            selection = selection.keep(marked(len(selection.visits), firsts), say("distinct"))
        return selection

    def _conditions(self, cohort: Cohort) -> Iterator[tuple[str, Numbers, Numbers | None]]:
        """Each filter's wording, the visits that pass it, and any further prescriptions that do."""
        book, say = self.book, self.say
        if cohort.sources:
            yield say("source", say.listed(cohort.sources)), self._from(cohort.sources), None
        for kind, names in (("disease", cohort.diseases), ("syndrome", cohort.syndromes), ("outcome", cohort.outcomes)):
            if names:
                yield say(kind, say("or").join(names)), self._having(names, [kind]), None
        if cohort.sex:
            yield say("sex", cohort.sex), self._having([cohort.sex], ["sex"]), None
        if cohort.min_age is not None or cohort.max_age is not None:
            yield self._aged(cohort.min_age, cohort.max_age)
        for written in cohort.symptoms:
            yield (
                say("with", say("or").join(map(self._graded, written.split("|")))),
                self._having(written.split("|"), FINDINGS),
                None,
            )
        for written in cohort.herbs:
            yield say("given", written), np.zeros(len(book.visits), bool), self._giving(written)
        for written in cohort.without:
            if book.terms[required(book, written, (*FINDINGS, "herb"), say)[0].terms[0]].kind == "herb":
                yield (
                    say("not_given", written),
                    ~marked(len(book.visits), book.prescriptions["visit"]),
                    ~self._giving(written),
                )
            else:
                yield say("without", written), ~self._having([written], FINDINGS), None

    def _graded(self, written: str) -> str:
        name, _, degree = fold(written).partition(":")
        standard = degrees().get(degree.strip())
        return self.say("graded", written[: len(name)], self.say.column(standard)) if standard else written

    def _having(self, alternatives: Sequence[str], kinds: Collection[str]) -> Numbers:
        options = [required(self.book, name, kinds, self.say) for name in alternatives]
        terms = {term for parts in options for part in parts for term in part.terms}
        if narrower := narrower_names(self.book, terms):
            named = self.say.listed(narrower[:NARROWER_NAMED]) + "…" * (len(narrower) > NARROWER_NAMED)
            self.notes.append(self.say("narrower", self.say.listed(alternatives), named))
        return reduce(np.logical_or, (reduce(np.logical_and, map(self._visits, parts)) for parts in options))

    def _visits(self, wanted: Wanted) -> Numbers:
        book = self.book
        found = book.present[np.isin(book.present["term"], wanted.terms)]
        if wanted.degree:
            found = found[found["detail"] == book.place_of(wanted.degree)]
        return marked(len(book.visits), found["visit"])

    def _giving(self, written: str) -> Numbers:
        book = self.book
        each = []
        for wanted in required(book, written, ["herb"], self.say):
            rows = np.isin(book.herbs["term"], wanted.terms)
            if wanted.form:
                rows &= book.herbs["form"] == book.place_of(wanted.form)
            each.append(marked(len(book.prescriptions), book.herbs["prescription"][rows]))
        return reduce(np.logical_and, each)

    def _from(self, spellings: Sequence[str]) -> Numbers:
        sources, labels = self.book.cases["source"], self.book.sources
        wanted = []
        for spelling in spellings:
            found = [
                place
                for label, place in labels.items()
                if PurePath(spelling).match(label) or PurePath(label).stem == spelling
            ]
            if not found:
                raise UsageError(self.say("unknown_source", spelling, self.say.listed(labels)))
            wanted += found
        return np.isin(sources, wanted)[self.book.visits["case"]]

    def _aged(self, least: float | None, most: float | None) -> tuple[str, Numbers, None]:
        years = np.floor(ages(self.book))
        limits = "age_to" if least is None else "age_from" if most is None else "age_between"
        return (
            self.say(limits, least, most),
            (years >= (least or 0)) & (years <= (np.inf if most is None else most)),
            None,
        )


def ages(book: Casebook) -> Numbers:
    """In years, for each visit; NaN where none is recorded."""
    found = book.of_kinds(["age"])
    of_terms = np.array([years_of(term.name) if term.kind == "age" else None for term in book.terms], float)
    years = np.full(len(book.visits), np.nan)
    years[found["visit"]] = of_terms[found["term"]]
    return years


def _fingerprints(selection: Selection) -> Numbers:
    """Equal for entries with the same findings, herbs and doses, in any order and on any date."""
    book = selection.book
    findings, herbs = book.findings[book.term_kinds[book.findings["term"]] != "date"], book.herbs
    of_visits, of_prescriptions = np.zeros(len(book.visits), np.uint64), np.zeros(len(book.prescriptions), np.uint64)
    np.add.at(of_visits, findings["visit"], _hashed(findings["term"], findings["detail"], findings["negated"]))
    amounts = np.nan_to_num(herbs["amount"]).view(np.uint64)
    np.add.at(of_prescriptions, herbs["prescription"], _hashed(herbs["term"], herbs["form"], amounts, herbs["unit"]))
    return of_visits[selection.visits] + selection.of_prescriptions(of_prescriptions, 0)


def _hashed(*columns: Numbers) -> Numbers:
    hashes = np.ones(len(columns[0]), np.uint64)
    for column in columns:
        hashes = (hashes + column.astype(np.uint64)) * np.uint64(0x9E3779B97F4A7C15)
        hashes = (hashes ^ (hashes >> np.uint64(32))) * np.uint64(0xBF58476D1CE4E5B9)
        hashes ^= hashes >> np.uint64(29)
    return hashes
