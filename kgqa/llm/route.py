"""A question that the templates could not read → Cypher by the LLM → an Answer that rests on facts alone."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import prompts
from kgqa.answer.model import Answer, Item
from kgqa.answer.voice import Voice
from kgqa.answer.writing import write_items
from kgqa.datafiles import DataModel, load_data
from kgqa.facts import Concept, Fact
from kgqa.graph.snapshot import Snapshot
from kgqa.guard.syntax import QueryError, RefusedError
from kgqa.llm.backing import Findings, find
from kgqa.llm.choose import configured_llm
from kgqa.llm.demands import Demands
from kgqa.llm.model import Llm
from kgqa.llm.prompting import describe_graph, nearest_examples, request
from kgqa.llm.replies import query_in
from kgqa.llm.screening import screen
from kgqa.parse.conversation import Reading
from kgqa.parse.plan import Patient, Plan
from kgqa.parse.situation import read_situation
from kgqa.schema import Worded

QUERY_TOKENS = 200
ATTEMPTS = 2


class Phrases(DataModel):
    reading: Worded
    generated: Worded
    interpreted: Worded
    limited: Worded
    truncated: Worded


@cache
def phrases() -> Phrases:
    return load_data(Path(__file__).with_name("phrases.yaml"), Phrases)


def answer_by_llm(
    snapshot: Snapshot,
    question: str,
    reading: Reading,
    history: Sequence[str] = (),
    *,
    records: bool = True,
    llm: Llm | None = None,
) -> Answer | None:
    """None where no LLM is set or it finds nothing; an LlmError where it is down."""
    llm, demands = llm or configured_llm(), Demands.of(question, reading)
    if not (llm and demands.can_be_met({shape.relation for shape in snapshot.catalog.shapes})):
        return None
    findings = search(llm, snapshot, demands, history, records=records)
    if not findings or not (findings.affirmed or findings.denied):
        return None
    voice = Voice(reading.language, snapshot.schema)
    answer = Answer(question, "answered", route="llm", language=voice.language, cypher=findings.query)
    answer.subjects = demands.concepts
    answer.items, answer.against = (
        [Item.of(concept, list(facts.values()), voice.language) for concept, facts in found.items()]
        for found in (findings.affirmed, findings.denied)
    )
    explain(answer, findings, voice)
    if reading.plan.unread:
        answer.caveats.append(voice.fill(phrases().interpreted, voice.quoted(reading.plan.unread)))
    patient = reading.plan.patient if isinstance(reading.plan, Plan) else Patient(read_situation(question))
    screen(answer, patient, snapshot, voice)
    answer.status = "answered" if answer.items else "not_found"
    write_items(answer, answer.reading, snapshot)
    return answer


def search(llm: Llm, snapshot: Snapshot, demands: Demands, history: Sequence[str], *, records: bool) -> Findings | None:
    system = prompts.render("cypher/system", schema=describe_graph(snapshot, records=records))
    turns = list(nearest_examples(snapshot, demands.question, demands.concepts))
    user = request(demands.question, demands.concepts, history)
    for _ in range(ATTEMPTS):
        reply = llm.complete(system, user, turns=turns, max_tokens=QUERY_TOKENS)
        query = query_in(reply.text)
        if query.upper().startswith("NONE"):
            return None
        # Half a query can be a whole query with a condition missing.
        problem = "the reply was too long, and was cut off"
        if not reply.cut_off:
            try:
                return find(snapshot, query, demands, records=records)
            except QueryError as error:
                # The database's own message can quote a value, which may be a case record's.
                problem = str(error) if llm.local or isinstance(error, RefusedError) else "the query failed as it ran"
        turns.append((user, query))
        user = prompts.render("cypher/repair", problem=problem)
    return None


def explain(answer: Answer, findings: Findings, voice: Voice) -> None:
    """Says what was looked up, and in which direction, from the facts found and not from the model's account."""

    def end(concept: Concept) -> str:
        named = concept in answer.subjects
        return voice.name(concept) if named else f"[{voice.schema.wording(concept.type, voice.language)}]"

    def pattern(fact: Fact) -> str:
        return voice.say(
            "statement", end(fact.head), voice.schema.wording(fact.relation, voice.language), end(fact.tail)
        )

    query, facts = findings.translation, [fact for item in (*answer.items, *answer.against) for fact in item.facts]
    parts = list(dict.fromkeys(map(pattern, facts)))
    if query.excludes:
        unmatched = sorted(query.relations - {fact.relation for fact in facts})
        parts += [voice.say("not", voice.schema.wording(relation, voice.language)) for relation in unmatched]
        answer.caveats.append(voice.say("not_safe"))
    answer.reading = voice.fill(phrases().reading, voice.say("semicolon").join(parts))
    if query.top is not None:
        answer.caveats.append(voice.fill(phrases().limited, query.top))
    if findings.truncated:
        answer.caveats.append(voice.fill(phrases().truncated))
    answer.caveats.append(voice.fill(phrases().generated))
