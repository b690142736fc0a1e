"""A question → its Answer."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from kgqa.answer.model import Answer, Citation, Item
from kgqa.errors import InputError
from kgqa.names import language_of, name_keys

if TYPE_CHECKING:
    from kgqa.knowledge_base import KnowledgeBase

LONGEST_QUESTION = 1000
CUES = {
    "HAS_ADVERSE_EFFECT": "side effect|adverse|不良反应|副作用",
    "CONTRAINDICATED_IN": "contraindicat|avoid|禁|不能",
    "HAS_DOSE": "dos(e|age)|剂量|用量",
    "HAS_SYMPTOM": "symptom|症状|表现",
    "HAS_COMPLICATION": "complication|并发",
    "CONTAINS": "contain|组成",
    "TREATS": "treat|drug|治|药",
}


def ask(kb: "KnowledgeBase", question: str, history: Sequence[str] = (), *, records: bool = True) -> Answer:
    if len(question) > LONGEST_QUESTION:
        raise InputError(f"a question may have {LONGEST_QUESTION} characters; this one has {len(question)}")
    snapshot, language = kb.snapshot(), language_of(question)
    pieces = [question[start : start + size] for start in range(len(question)) for size in range(2, 30)]
    names = snapshot.catalog.named(name_keys(pieces))
    relation = next((name for name, cue in CUES.items() if re.search(cue, question, re.IGNORECASE)), None)
    if not (names and relation):
        return Answer(question, "clarify", "Name a disease or a drug, and what to find.", route="none")
    identity = max(names, key=lambda name: len(name.key)).concept
    subject = snapshot.catalog.concepts([identity])[identity]
    cypher = f"MATCH (s:{snapshot.graph.label(subject.type)} {{id: $id}})-[r:`{relation}`]-(x) RETURN r.id"
    facts = [f for f in snapshot.facts(row[0] for row in snapshot.graph.run(cypher, {"id": identity})) if not f.negated]
    items = [Item.of(f.tail if f.head.id == identity else f.head, [f], language) for f in facts]
    return Answer(
        question,
        "answered" if items else "not_found",
        "\n".join(f"- {item.name} [{number}]" for number, item in enumerate(items, 1)),
        f"{subject.name} {relation}",
        language=language,
        cypher=cypher,
        parameters={"id": identity},
        items=items,
        citations=[Citation(number, fact.evidence[0], [fact]) for number, fact in enumerate(facts, 1)],
        subjects=[subject],
    )
