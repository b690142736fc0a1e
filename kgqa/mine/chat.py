"""Decides whether a question is about patterns in the case records, and which."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from kgqa.mine.cues import Asked, analysis_asked, cue
from kgqa.names import fold

if TYPE_CHECKING:
    from kgqa.answer.model import Answer
    from kgqa.knowledge_base import KnowledgeBase
    from kgqa.mine.questions import Statement

REMEMBERED = 6
COUNTING = ("cases", "compare")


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
    only_cases = all(source.kind in ("cases", "terms") for source in kb.ledger.sources().values())
    explicit = bool(asked and (asked.strength == "always" or cue("records").search(folded)))
    possible = asked and (only_cases or cue("commonest").search(folded) or asked.analysis in COUNTING)
    if not (explicit or earlier or possible):
        return None
    from kgqa.mine.casebook import casebook_of, has_cases
    from kgqa.mine.questions import read_statement

    if not has_cases(snapshot := kb.snapshot()):
        return None
    statement = read_statement(casebook_of(snapshot), question, asked)
    if earlier and not statement.unread:
        return _following(earlier, statement, narrows=bool(cue("narrows").search(folded)))
    if explicit:
        return statement
    if earlier and not asked:
        return replace(statement, asked=earlier.asked)
    if not asked or statement.unread:
        return None
    fields = {name for name, _ in statement.filters}
    if asked.analysis == "doses" and fields == {"herbs"}:
        return None
    return statement if only_cases or _is_beyond_guidelines(asked, fields, folded) else None


def _is_beyond_guidelines(asked: Asked, fields: set[str], folded: str) -> bool:
    """A guideline says what is usual in a disease. Only records say what was commonest in patients with given signs."""
    if asked.strength == "ranked":
        return bool(cue("commonest").search(folded))
    of_patients = bool(cue("patients").search(folded) and fields & {"symptoms", "without", "sex", "outcomes"})
    return "sources" in fields or (
        of_patients and bool(asked.analysis in COUNTING or cue("superlative").search(folded))
    )


def _following(earlier: "Statement", statement: "Statement", *, narrows: bool) -> "Statement":
    """那女性呢 replaces the filters of its kind, and 其中 adds to them."""
    restated = set() if narrows else {name.rpartition("_")[2] for name, _ in statement.filters}
    kept = [(name, value) for name, value in earlier.filters if name.rpartition("_")[2] not in restated]
    settings = earlier.settings | statement.settings
    return replace(
        statement, asked=statement.asked or earlier.asked, filters=kept + statement.filters, settings=settings
    )
