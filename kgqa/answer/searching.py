"""Passages to offer where the graph has no answer."""

import re

from kgqa.answer.applying import names_any
from kgqa.facts import Evidence
from kgqa.ledger.ledger import Ledger
from kgqa.names import fold, language_of
from kgqa.parse.conversation import Reading
from kgqa.parse.grammar import Grammar
from kgqa.parse.plan import Plan, Unclear

PASSAGES = 4
SEARCHED_BY_TITLE = 60


def passages_for(reading: Reading, grammar: Grammar, ledger: Ledger) -> list[Evidence]:
    """Those that have every subject and the question's own words first; a source's title can stand for the subject."""
    plan = reading.plan
    topics = [c.topic for q in plan.queries for c in q.constraints] if isinstance(plan, Plan) else [plan.topic]
    unread = [word for words in plan.unread for word in _search_words(words)]
    phrases = [fold(token.text) for token in reading.tokens if token.kind in ("patient", "cue") and len(token.text) > 1]
    wordings = [word for topic in topics if topic for word in grammar.search_words(topic)]
    asked = [*phrases, *(word for word in wordings if any(word in phrase for phrase in phrases))]
    preferred = [*unread, *asked, *wordings]
    required = [mention.spellings for mention in reading.subjects]
    if unread and (not required or (isinstance(plan, Unclear) and plan.lacks == "unknown")):
        required.append(unread)
    if not required:
        return []
    found: list[Evidence] = []
    if own := unread or asked:
        found += ledger.search([*required, own], preferred, PASSAGES)
        hits = ledger.search([*required[1:], own], preferred, SEARCHED_BY_TITLE)
        found[1:1] = [hit for hit in hits if names_any(hit.title, required[0])][:2]
    found += ledger.search(required, preferred, PASSAGES)
    return list({(hit.source, hit.start): hit for hit in found}.values())[:PASSAGES]


def _search_words(words: str) -> list[str]:
    """Chinese has no spaces: pairs of characters stand in for its words."""
    if language_of(words) == "en":
        return re.findall(r"\w{3,}", words)
    return [words[start : start + 2] for start in range(len(words) - 1)] if len(words) > 4 else [words]
