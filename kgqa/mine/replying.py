"""A question about the case records → its Answer, each line with the visits that show it."""

import re
from typing import Any

from kgqa.answer.lines import Line, plain_text
from kgqa.answer.model import Answer, Citation, Item
from kgqa.answer.voice import Voice
from kgqa.errors import UsageError
from kgqa.facts import Fact
from kgqa.knowledge_base import KnowledgeBase
from kgqa.mine.casebook import casebook_of, id_text
from kgqa.mine.cells import row_names, shown_cell
from kgqa.mine.mining import mine
from kgqa.mine.questions import Statement
from kgqa.mine.request import Request, checked_request
from kgqa.mine.results import Result
from kgqa.mine.terms import FINDINGS, look_up, similar_names
from kgqa.mine.visits import rows_of
from kgqa.mine.wording import Words
from kgqa.names import language_of
from kgqa.schema import Language

SHOWN, MOST_SHOWN = 10, 200
VISITS_CITED = 3
RULE_SIZE = 3
_SINGLE = ("sex", "min_age", "max_age")
_DETAILS = {
    "doses": ("unit", "count", "median", "min", "max"),
    "pairs": ("count", "support", "lift", "caution"),
    "network": ("count", "support", "caution"),
    "rules": ("count", "support", "confidence", "lift", "caution"),
    "symptom-rules": ("count", "support", "confidence", "lift"),
    "compare": ("share_a", "share_b", "odds_ratio", "q"),
    "similar": ("similarity", "shared"),
    "cases": ("visits", "findings"),
}
_USUAL_DETAILS = ("aspect", "rule", "count", "share", "support", "caution")
_TYPES = {
    "findings": "Symptom",
    "formulas": "Formula",
    "cases": "CaseRecord",
    "similar": "CaseRecord",
    "profile": "Attribute",
}


def reply(kb: KnowledgeBase, question: str, statement: Statement) -> Answer:
    # A Chinese name in an English question does not make it Chinese.
    language: Language = "en" if re.search("[a-z]+ [a-z]+ ", question) else language_of(question)
    answer, say = Answer(question, "not_found", language=language), Words(language)
    if statement.unread:
        book = casebook_of(kb.snapshot())
        similar = [name for words in statement.unread for name in similar_names(book, words, (*FINDINGS, "herb"))]
        answer.text = say("not_understood", say.listed(statement.unread))
        answer.text += say("recorded", say.listed(dict.fromkeys(similar))) if similar else ""
        return answer
    try:
        result = mine(kb, _request(statement, say))
    except UsageError as error:
        answer.text = str(error)
        return answer
    _write(answer, result, statement)
    return answer


def _cohort(filters: list[tuple[str, Any]], say: Words) -> dict[str, Any]:
    cohort: dict[str, Any] = {}
    for name, value in filters:
        if name not in _SINGLE:
            cohort.setdefault(name, []).extend([value] if isinstance(value, str) else value)
        elif cohort.setdefault(name, value) != value:
            raise UsageError(say("contradictory"))
    return cohort


def _request(statement: Statement, say: Words) -> Request:
    assert statement.asked
    analysis, filters = statement.asked.analysis, statement.filters
    fields = {"analysis": analysis, "language": say.language, "max_size": RULE_SIZE} | statement.settings
    fields["limit"] = min(fields.get("limit", SHOWN), MOST_SHOWN)
    if analysis == "similar":
        described = [entry for entry in filters if entry[0] in ("symptoms", "herbs", "syndromes", "diseases")]
        fields.setdefault("like", "，".join(name for _, name in described) or None)
        filters = [entry for entry in filters if entry not in described]
    elif analysis == "compare":
        sides = [entry for entry in filters if [name for name, _ in filters].count(entry[0]) == 2]
        if len(sides) == 2:
            common = [entry for entry in filters if entry not in sides]
            filters, fields["versus"] = [*common, sides[0]], _cohort([*common, sides[1]], say)
    return checked_request(cohort=_cohort(filters, say), **fields)


def _wanted_rows(result: Result, statement: Statement) -> list[int]:
    """A question that names a herb asks for its dose, its partners or its rules."""
    assert statement.asked
    book, analysis, rows = result.selection.book, result.request.analysis, result.table.rows
    named = {
        book.terms[wanted.terms[0]].name
        for herb in result.request.cohort.herbs
        for wanted in look_up(book, herb, ["herb"])
    }
    places = [place for place, row in enumerate(rows) if row.get("kind", "") == statement.asked.kind]
    if named and analysis in ("herbs", "doses", "pairs", "itemsets", "rules"):
        plain = result.selection.plain_names
        return [p for p in places if named.isdisjoint(map(plain.get, row_names(rows[p]))) == (analysis == "herbs")]
    return places


def _write(answer: Answer, result: Result, statement: Statement) -> None:
    say, analysis = result.say, result.request.analysis
    filters = [step.filter for step in result.selection.steps]
    answer.reading = say("semicolon").join([say("in_records", result.title), *filters])
    places = _wanted_rows(result, statement)
    shown = places[: None if analysis == "profile" else result.request.limit]
    counted = [Line("heading", _opening(result)), *(Line("detail", line) for line in result.exclusions)]
    # These say their finding in their notes; the rows are the detail.
    leading = analysis in ("network", "compare") or not shown
    notes = [Line("heading" if leading else "detail", note) for note in result.table.notes]
    heading = result.title + (say("colon") + say("showing", len(shown), len(places))) * (len(shown) < len(places))
    listed = [Line("heading", heading), *(_line(answer, result, place) for place in shown)] if shown else []
    answer.lines = (
        counted + notes + (listed or [Line("heading", say("no_rows"))] * bool(result.table.rows or not notes))
    )
    if shown:
        answer.status, answer.caveats = "answered", [say("no_advice")]
    text = plain_text(answer.lines, Voice(answer.language, result.snapshot.schema))
    answer.text = "\n\n".join([text, *answer.caveats])


def _opening(result: Result) -> str:
    selection = result.selection
    if result.request.analysis != "cases":
        return result.denominator
    return result.say("matching", selection.case_count, selection.size, len(selection.book.cases))


def _line(answer: Answer, result: Result, place: int) -> Line:
    say, row = result.say, result.table.rows[place]
    item, numbers = _item(answer, result, place)
    keys = [key for key in _DETAILS.get(result.request.analysis, _USUAL_DETAILS) if row.get(key) not in (None, "", [])]
    details = {key: f"{say.column(key)} {shown_cell(key, row[key], say)}" for key in keys}
    if "count" in details and (share := next((key for key in ("share", "support") if key in details), None)):
        details["count"] = say("counted", row["count"], row[share])
        del details[share]
    item.notes = [say("semicolon").join(details.values())]
    answer.items.append(item)
    english = f" ({item.aliases[0]})" if say.language == "en" and item.aliases else ""
    cited = "".join(f"[{number}]" for number in numbers)
    return Line(
        "item", f"{english}{say('colon')}{item.notes[0]} {cited}", item.name, "warning" if row.get("caution") else ""
    )


def _item(answer: Answer, result: Result, place: int) -> tuple[Item, list[int]]:
    """The row as an item, and the numbers of the citations that it adds to the answer."""
    row, book, analysis = result.table.rows[place], result.selection.book, result.request.analysis
    names = row_names(row)
    name = row.get("formula") or row.get("case") or row.get("value") or "、".join(names)
    if "antecedent" in row:
        name = " → ".join("、".join(row[side]) for side in ("antecedent", "consequent"))
    english = [term.en for term in book.terms if term.name == name and term.en][:1]
    item = Item(name, row.get("kind", "").title() or _TYPES.get(analysis, "Herb"), english)
    numbers = []
    for visits in result.selection.visits_of(result.table.members(place)[:VISITS_CITED]):
        record, facts = _facts(result, visits[0], set(names))
        source = book.words[book.cases["source"][book.visits["case"][visits[0]]]]
        passage = next(passage for passage in record.evidence if passage.source == source)
        citation = next((known for known in answer.citations if known.evidence == passage), None)
        if citation is None:
            answer.citations.append(citation := Citation(len(answer.citations) + 1, passage, [record]))
        citation.facts.extend(fact for fact in facts if fact not in citation.facts)
        item.facts += facts or [record]
        numbers.append(citation.number)
    return item, list(dict.fromkeys(numbers))


def _facts(result: Result, visit: int, names: set[str]) -> tuple[Fact, list[Fact]]:
    """The visit itself, and its facts about these herbs and findings."""
    book, catalog = result.selection.book, result.snapshot.catalog
    findings, _, herbs = rows_of(book, visit)
    ids = [row["fact"] for row in findings if not row["negated"] and book.terms[row["term"]].name in names]
    ids += (
        row["fact"]
        for row in herbs
        if (book.terms[row["term"]].name if result.request.pool else book.words[row["form"]]) in names
    )
    return catalog.facts([id_text(book.visits["fact"][visit])])[0], catalog.facts(map(id_text, ids))
