"""A question → its Answer: by templates, else by the LLM if one is set, else with what can be offered instead."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from kgqa.answer.answering import Answering, source_filter
from kgqa.answer.declining import Declining
from kgqa.answer.model import Answer
from kgqa.answer.reading import describe_plan
from kgqa.answer.resolving import AmbiguousNameError, UnknownNameError
from kgqa.answer.searching import passages_for
from kgqa.answer.suggesting import example_questions, questions_about
from kgqa.answer.voice import Voice
from kgqa.answer.walking import Walker
from kgqa.answer.writing import SHOWN, Section, write_sections
from kgqa.errors import InputError, KgqaError
from kgqa.facts import Evidence
from kgqa.graph.snapshot import Snapshot
from kgqa.link.linker import Linker
from kgqa.parse.conversation import Reading, read_question
from kgqa.parse.grammar import grammar_of
from kgqa.parse.plan import Plan, Unclear

if TYPE_CHECKING:
    from kgqa.knowledge_base import KnowledgeBase

LONGEST_QUESTION = 1000
SUGGESTIONS = 4
SHOWN_IN_OUTLINE = 5

_linkers: WeakKeyDictionary[Snapshot, dict[frozenset[str], Linker]] = WeakKeyDictionary()


def ask(
    kb: "KnowledgeBase",
    question: str,
    history: Sequence[str] = (),
    *,
    records: bool = True,
    limit: int | None = SHOWN,
) -> Answer:
    """`history` holds the user's earlier questions, oldest first. Without `records`, nothing that only case records
    state is used. The text writes out `limit` items, or all for None; `Answer.items` is complete either way."""
    if len(question) > LONGEST_QUESTION:
        raise InputError(f"a question may have {LONGEST_QUESTION} characters; this one has {len(question)}")
    question = _encodable(question)
    snapshot = kb.snapshot()
    if records and any(shape.head_type in snapshot.schema.record_types for shape in snapshot.catalog.shapes):
        from kgqa.mine.chat import answer_mining

        if mined := answer_mining(kb, question, history):
            return mined
    case_sources = frozenset(source.label for source in kb.ledger.sources().values() if source.kind == "cases")
    hidden = frozenset() if records else case_sources
    linker = _linkers.setdefault(snapshot, {}).setdefault(hidden, Linker(snapshot, hidden))
    # An earlier question that was refused for its length gave the conversation nothing.
    asked = [_encodable(earlier) for earlier in history if len(earlier) <= LONGEST_QUESTION]
    return _Turn(kb, snapshot, linker, case_sources, question, asked, records, limit).answer()


def _shown(plan: Plan, limit: int | None) -> int | None:
    if plan.complete or limit is None:
        return None
    return {"outline": SHOWN_IN_OUTLINE, "compare": SHOWN_IN_OUTLINE, "rank": plan.top}.get(plan.form, limit)


def _encodable(text: str) -> str:
    """Bytes that a terminal sent in another encoding arrive as lone surrogates, which SQLite and JSON refuse."""
    return text.encode(errors="replace").decode()


@dataclass
class _Turn:
    kb: "KnowledgeBase"
    snapshot: Snapshot
    linker: Linker
    case_sources: frozenset[str]
    question: str
    history: Sequence[str]
    records: bool
    limit: int | None

    def answer(self) -> Answer:
        reading = read_question(self.question, self.history, grammar_of(self.snapshot), self.linker)
        voice = Voice(reading.language, self.snapshot.schema)
        answer = Answer(self.question, "not_found", language=reading.language)
        answer.subjects = list(dict.fromkeys(concept for mention in reading.subjects for concept in mention.concepts))
        answer.caveats = [voice.say("respelt", voice.quoted([slip.written]), slip.name) for slip in reading.respelt]
        declining = Declining(answer, reading, self.linker, voice)
        sections: list[Section] = []
        opening, limit, plan = "", self.limit, reading.plan
        try:
            if isinstance(plan, Unclear):
                opening = declining.unclear(plan)
            else:
                answer.reading = describe_plan(plan, voice)
                if plan.source and not any(map(source_filter(plan.source), self._sources())):
                    opening = voice.say("unknown_source", voice.quoted([plan.source]))
                else:
                    walker = Walker(self.snapshot, self.case_sources)
                    sections = Answering(plan, self.snapshot, self.linker, walker, voice).fill(answer)
                limit = _shown(plan, limit)
        except UnknownNameError as error:
            opening = declining.unknown(error.mention)
        except AmbiguousNameError as error:
            opening = declining.ambiguous(error.mention, error.options)
        if self._is_for_llm(reading, answer) and (by_llm := self._ask_llm(reading, answer, voice)):
            return by_llm
        if answer.status != "answered":
            answer.passages = passages_for(reading, grammar_of(self.snapshot), self.kb.ledger)
        if sections or not answer.suggestions:
            answer.suggestions += self._next_questions(answer, reading)
        write_sections(answer, sections, self.snapshot, limit, opening)
        return answer

    def _sources(self) -> Iterator[Evidence]:
        for source in self.kb.ledger.sources().values():
            if source.label not in self.case_sources:
                yield Evidence(source.label, None, 0, 0, 0, "", source.title, source.year)

    def _next_questions(self, answer: Answer, reading: Reading) -> list[str]:
        if isinstance(reading.plan, Unclear) and not (reading.plan.names or reading.plan.topic):
            return example_questions(self.snapshot, answer.language, SUGGESTIONS)
        voice = Voice(answer.language, self.snapshot.schema)
        queries = reading.plan.queries if isinstance(reading.plan, Plan) and reading.plan.form == "find" else ()
        asked = {
            voice.fill(query.main.topic.asked(query.main.side).question, voice.name(concept))
            for query in queries
            for concept in answer.subjects
            if not query.check
        }
        found = (q for concept in answer.subjects[:3] for q in questions_about(self.snapshot, concept, answer.language))
        return [question for question in dict.fromkeys(found) if question not in asked][:SUGGESTIONS]

    def _is_for_llm(self, reading: Reading, answer: Answer) -> bool:
        """Templates could not read all of it, and found nothing."""
        if not os.environ.get("KGQA_LLM") or answer.status == "answered" or answer.against:
            return False
        return isinstance(reading.plan, Unclear) or bool(reading.plan.unread)

    def _ask_llm(self, reading: Reading, answer: Answer, voice: Voice) -> Answer | None:
        from kgqa.llm.route import answer_by_llm

        try:
            return answer_by_llm(self.snapshot, self.question, reading, self.history, records=self.records)
        except KgqaError as error:
            answer.caveats.append(voice.say("llm_failed", error))
            return None
