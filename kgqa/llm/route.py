"""A question that the templates could not read → Cypher by the LLM → an Answer that rests on facts alone."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import prompts
from kgqa.answer.model import Answer, Item
from kgqa.answer.writing import write_items
from kgqa.datafiles import DataModel, load_data
from kgqa.facts import Concept
from kgqa.graph.snapshot import Snapshot
from kgqa.guard.syntax import QueryError
from kgqa.llm.backing import Backed, Findings, find
from kgqa.llm.choose import configured_llm
from kgqa.llm.model import Llm
from kgqa.llm.prompting import describe_graph, nearest_examples, request
from kgqa.llm.replies import query_in
from kgqa.names import fold, language_of
from kgqa.schema import Language, Schema

QUERY_TOKENS = 200
ATTEMPTS = 2
CONTRAINDICATION = "CONTRAINDICATED_IN"


class Phrases(DataModel):
    reading: str
    generated: str
    unused: str
    truncated: str
    unrecorded: str
    contraindicated: str


class AllPhrases(DataModel):
    en: Phrases
    zh: Phrases


@cache
def phrases(language: Language) -> Phrases:
    both = load_data(Path(__file__).with_name("phrases.yaml"), AllPhrases)
    return both.en if language == "en" else both.zh


def answer_by_llm(
    snapshot: Snapshot,
    question: str,
    concepts: Sequence[Concept],
    history: Sequence[str] = (),
    *,
    records: bool = True,
    llm: Llm | None = None,
) -> Answer | None:
    """None where no LLM is set or it finds nothing; an LlmError where it is down. `concepts` are the linked names."""
    llm = llm or configured_llm()
    findings = llm and search(llm, snapshot, question, concepts, history, records=records)
    if not findings or not (findings.affirmed or findings.denied):
        return None
    # With no name to hold it to, a query could be about anything.
    if not concepts and not asks_for_type(question, findings.affirmed, snapshot.schema):
        return None
    language = language_of(question)
    answer = Answer(question, "answered", route="llm", language=language, cypher=findings.query)
    answer.subjects = list(concepts)
    answer.items, answer.against = as_items(findings.affirmed, language), as_items(findings.denied, language)
    set_aside_contraindicated(answer, snapshot)
    explain(answer, findings, snapshot.schema)
    write_items(answer, answer.reading, snapshot.schema)
    return answer


def search(
    llm: Llm, snapshot: Snapshot, question: str, concepts: Sequence[Concept], history: Sequence[str], *, records: bool
) -> Findings | None:
    system = prompts.render("cypher/system", schema=describe_graph(snapshot, records=records))
    turns, user = list(nearest_examples(snapshot, question, concepts)), request(question, concepts, history)
    for _ in range(ATTEMPTS):
        reply = llm.complete(system, user, turns=turns, max_tokens=QUERY_TOKENS)
        query = query_in(reply.text)
        if query.upper().startswith("NONE"):
            return None
        # Half a query can be a whole query with a condition missing.
        problem = "the reply was too long, and was cut off"
        if not reply.cut_off:
            try:
                return find(snapshot, query, question, concepts, records=records)
            except QueryError as error:
                problem = str(error)
        turns.append((user, query))
        user = prompts.render("cypher/repair", problem=problem)
    return None


def asks_for_type(question: str, found: Backed, schema: Schema) -> bool:
    wording, types = fold(question), {concept.type for concept in found}
    return any(
        fold(schema.wording(name, "en")) in wording or any(sign in wording for sign in schema.types[name].zh)
        for name in types
    )


def as_items(found: Backed, language: Language) -> list[Item]:
    return [Item.of(concept, list(facts.values()), language) for concept, facts in found.items()]


def set_aside_contraindicated(answer: Answer, snapshot: Snapshot) -> None:
    """Whatever the query left out, nothing is offered that a source rules out for what the question named."""
    barred: dict[str, list[Item]] = {}
    for item in answer.items:
        if item.concept and all(fact.relation != CONTRAINDICATION for fact in item.facts):
            barred.setdefault(item.concept.id, []).append(item)
    for subject in answer.subjects:
        for fact in snapshot.facts_about(subject.id):
            if fact.relation == CONTRAINDICATION and not fact.negated and fact.tail.id == subject.id:
                for item in barred.get(fact.head.id, ()):
                    item.applies = "no"
                    item.facts.insert(0, fact)
                    item.notes.append(phrases(answer.language).contraindicated.format(subject.name_in(answer.language)))
    answer.against += [item for item in answer.items if item.applies == "no"]
    answer.items = [item for item in answer.items if item.applies != "no"]


def explain(answer: Answer, findings: Findings, schema: Schema) -> None:
    """Says what was looked up, from the query itself and not from the model's account of it."""
    language, say = answer.language, phrases(answer.language)
    used = [concept.name_in(language) for concept in answer.subjects if findings.uses(concept)]
    facts = [fact for item in (*answer.items, *answer.against) for fact in item.facts]
    relations = dict.fromkeys([*sorted(findings.translation.relations), *(fact.relation for fact in facts)])
    parts = [*used, *(schema.wording(relation, language) for relation in relations)]
    answer.reading = say.reading.format(" · ".join(parts))
    unused = [concept.name_in(language) for concept in answer.subjects if concept.name_in(language) not in used]
    answer.caveats += [say.unused.format(name) for name in unused]
    for item in answer.items:
        if unused or any("condition" in fact.qualifiers for fact in item.facts):
            item.applies = "unknown"
    if findings.translation.excludes:
        answer.caveats.append(say.unrecorded)
    if findings.truncated:
        answer.caveats.append(say.truncated)
    answer.caveats.append(say.generated)
