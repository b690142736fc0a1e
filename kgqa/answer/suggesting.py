"""Questions that the graph can answer."""

from collections.abc import Iterator
from itertools import islice

from kgqa.answer.voice import Voice
from kgqa.facts import Concept
from kgqa.graph.catalog import as_list
from kgqa.graph.snapshot import Snapshot
from kgqa.link.mentions import meanings
from kgqa.names import name_key
from kgqa.parse.grammar import grammar_of
from kgqa.parse.wording import Side, opposite
from kgqa.schema import Language

GENERAL = """NOT negated AND NOT instr(coalesce(qualifiers, ''), '"kind":"case"')"""
RELATIONS = f"""
SELECT DISTINCT relation FROM facts JOIN concepts ON concepts.id = {{other}}
WHERE {{own}} = ? AND {GENERAL} AND type NOT IN (SELECT value FROM json_each(?))
"""
BEST_KNOWN = "SELECT id FROM concepts WHERE type = ? ORDER BY degree DESC, id LIMIT 20"
EXAMPLE_TYPES = ("Disease", "Drug", "Formula", "Syndrome")


def questions_about(snapshot: Snapshot, concept: Concept, language: Language) -> list[str]:
    """In the order of the topics."""
    voice, records = Voice(language, snapshot.schema), as_list(snapshot.schema.record_types)
    held: set[tuple[str, Side]] = set()
    sides: tuple[Side, ...] = ("head", "tail")
    for side in sides:
        rows = snapshot.catalog.select(RELATIONS.format(own=opposite(side), other=side), concept.id, records)
        held |= {(relation, "head" if snapshot.schema.relations[relation].symmetric else side) for (relation,) in rows}
    grammar = grammar_of(snapshot)
    return [
        voice.fill(question, voice.name(concept))
        for relation, name in grammar.topic_of.items()
        for side in sides
        if (relation, side) in held and (question := grammar.topics[name].asked(side).question).en
    ]


def example_questions(snapshot: Snapshot, language: Language, limit: int = 6) -> list[str]:
    """About the best-known things of several types, each on another topic where it can be."""
    voice, types = Voice(language, snapshot.schema), snapshot.schema.types
    present = {node_type for shape in grammar_of(snapshot).shapes for node_type in (shape.head_type, shape.tail_type)}
    chosen = [name for name in EXAMPLE_TYPES if name in present] or [
        n for n in types if n in present and not types[n].literal
    ]
    examples: dict[str, str] = {}
    for node_type in chosen:
        for concept, questions in islice(_askable(snapshot, node_type, language), 3 if node_type == chosen[0] else 2):
            forms = {question.replace(voice.name(concept), ""): question for question in questions}
            if form := next((form for form in forms if form not in examples), None):
                examples[form] = forms[form]
    return list(examples.values())[:limit]


def _askable(snapshot: Snapshot, node_type: str, language: Language) -> Iterator[tuple[Concept, list[str]]]:
    catalog = snapshot.catalog
    ids = [identity for (identity,) in catalog.select(BEST_KNOWN, node_type)]
    concepts = catalog.concepts(ids)
    for concept in (concepts[identity] for identity in ids):
        namesakes = catalog.concepts(name.concept for name in catalog.named([name_key(concept.name)])).values()
        if len(meanings(namesakes)) == 1 and (questions := questions_about(snapshot, concept, language)):
            yield concept, questions
