"""Decides whether a question is about patterns in the case records, and which."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from kgqa.mine.cues import analysis_asked, cue
from kgqa.names import fold

if TYPE_CHECKING:
    from kgqa.answer.model import Answer
    from kgqa.knowledge_base import KnowledgeBase
    from kgqa.mine.questions import Statement

REMEMBERED = 6


def answer_mining(kb: "KnowledgeBase", question: str, history: Sequence[str] = ()) -> "Answer | None":
    """None for a question that the graph should answer: what was prescribed is not what is recommended."""
    statement = _statement(kb, question, history[-REMEMBERED:])
    if statement is None:
        return None
    from kgqa.mine.replying import reply

    return reply(kb, question, statement)


def _statement(kb: "KnowledgeBase", question: str, history: Sequence[str]) -> "Statement | None":
    folded = fold(question).strip()
    asked = analysis_asked(folded)
    earlier = _statement(kb, history[-1], history[:-1]) if history and cue("follows").search(folded) else None
    explicit = bool(asked and (asked.strength == "always" or cue("records").search(folded)))
    commonest = bool(cue("commonest").search(folded))
    only_cases = all(source.kind in ("cases", "terms") for source in kb.ledger.sources().values())
    if not (explicit or earlier or (asked and (commonest or only_cases or asked.analysis in ("cases", "compare")))):
        return None
    from kgqa.mine.casebook import casebook_of, has_cases
    from kgqa.mine.questions import read_statement

    if not has_cases(snapshot := kb.snapshot()):
        return None
    statement = read_statement(casebook_of(snapshot), question, asked)
    if earlier and (not statement.unread or not asked):
        restated = {name for name, _ in statement.filters}
        restated |= {"min_age", "max_age"} if restated & {"min_age", "max_age"} else set()
        kept = [entry for entry in earlier.filters if entry[0] not in restated or _narrows(folded)]
        settings = earlier.settings | statement.settings
        return replace(statement, asked=asked or earlier.asked, filters=kept + statement.filters, settings=settings)
    if explicit or not asked:
        return statement if asked else None
    if statement.unread:
        return None
    fields = {name for name, _ in statement.filters}
    # A guideline speaks of a disease, a syndrome or an age group; only records speak of patients with given signs.
    of_patients = "symptoms" in fields and "患者" in folded or bool(fields & {"sex", "outcomes", "sources"})
    if asked.analysis == "doses" and "herbs" in fields and len(fields) == 1:
        return None
    ranked = asked.strength == "ranked" and commonest
    return (
        statement if only_cases or ranked or of_patients or "patients" in folded and asked.analysis == "cases" else None
    )


def _narrows(folded: str) -> bool:
    return "其中" in folded or "among" in folded
