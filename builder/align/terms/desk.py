"""A knowledge base's concepts against its terminologies, and a reviewer's decisions on them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any

from builder.align.alignment import Alignment, align
from builder.align.similarity import covers
from builder.align.terms.hierarchy import IS_A
from builder.align.terms.links import Link, Match
from builder.align.terms.terminology import Terminology, identity_of, labels_of
from builder.align.vetoes import coding_veto
from kgqa.errors import InputError, UsageError
from kgqa.facts import Concept, Fact
from kgqa.knowledge_base import KnowledgeBase
from kgqa.ledger.reviewed import reviewed_claims
from kgqa.ledger.terms import Term
from kgqa.names import language_of, name_key

LEAST_PARTIAL = 0.3
PASSAGES = 3


@dataclass(frozen=True)
class Row:
    concept: Concept
    link: Link

    @property
    def awaits_review(self) -> bool:
        return not (self.link.linked or self.link.decided)


class TermDesk:
    """It shows the ledger as it was when the desk was opened. Its decisions return their ids, for `undo`."""

    def __init__(self, kb: KnowledgeBase) -> None:
        self.kb, self.revision = kb, kb.ledger.revision

    @cached_property
    def alignment(self) -> Alignment:
        ledger = self.kb.ledger
        with ledger.frozen():
            return align(reviewed_claims(ledger, "published"), ledger, ledger.schema())

    @cached_property
    def _degrees(self) -> dict[str, int]:
        return dict(self.kb.snapshot().catalog.select("SELECT id, degree FROM concepts"))

    @cached_property
    def _matched(self) -> list[Row]:
        rows = [Row(self.alignment.by_name[link.type, link.name], link) for link in self.alignment.links]
        once = {(row.concept.id, row.link.terminology, row.link.term): row for row in reversed(rows)}
        shown = [row for row in once.values() if row.concept.id in self._degrees]
        return sorted(shown, key=lambda row: (not row.awaits_review, -self._degrees[row.concept.id], row.concept.name))

    def count(self, match: Match) -> int:
        """Without the matcher's proposals, which are worked out only when they are listed."""
        return sum(row.link.match == match for row in self._matched)

    def rows(self, match: Match, search: str = "", limit: int | None = None) -> list[Row]:
        """Those that await review first, then by how much is said of the concept."""
        rows = (row for row in self._matched if row.link.match == match and _has_name(row.concept, search))
        found = list(islice(rows, limit))
        if match == "partial":
            return list(islice(self._proposed(search), limit and limit - len(found))) + found
        return found

    def _proposed(self, search: str) -> Iterator[Row]:
        """The matcher's best term for each concept that a terminology has no name for."""
        from builder.align.terms.coding import Coder  # SciPy would slow the app's start

        schema = self.kb.ledger.schema()
        concepts = {c.id: c for c in self.alignment.by_name.values() if c.id in self._degrees and _has_name(c, search)}
        for terminology in (own for own in self.alignment.terminologies if own.is_coded):
            matched = {row.concept.id for row in self._matched if row.link.terminology is terminology}
            waiting = [
                concept
                for concept in sorted(concepts.values(), key=lambda c: (-self._degrees[c.id], c.name))
                if concept.id not in matched
                and not (schema.types[concept.type].record or schema.types[concept.type].literal)
                and terminology.fits(Term("", ""), concept.type, schema)
            ]
            language = language_of(terminology.terms[0].name)
            codings = Coder(terminology).code([concept.name_in(language) for concept in waiting], top=1)
            for concept, coding in zip(waiting, codings, strict=True):
                for term, score in coding.candidates:
                    alike = (label for label in labels_of(term) if covers(name_key(coding.name), name_key(label)))
                    plausible = any(not coding_veto(coding.name, label) for label in alike)
                    if score >= LEAST_PARTIAL and plausible and terminology.fits(term, concept.type, schema):
                        reason = f"the matcher's best term ({score:.2f})"
                        yield Row(concept, Link(concept.type, concept.name, terminology, term, "partial", reason))

    def facts(self, concept: Concept) -> list[Fact]:
        """Those that the sources state, without the terminologies' own."""
        sources = self.kb.ledger.sources().values()
        listed = {source.label for source in sources if source.kind == "terms"}
        return [fact for fact in self.kb.snapshot().facts_about(concept.id) if fact.evidence[0].source not in listed]

    def definitions(self, concept: Concept) -> list[str]:
        return [fact.tail.name for fact in self.facts(concept) if fact.qualifiers.get("attribute") == "definition"]

    def parents(self, concept: Concept) -> list[Fact]:
        about = self.kb.snapshot().facts_about(concept.id)
        return [fact for fact in about if fact.relation == IS_A and fact.head.id == concept.id and not fact.negated]

    def label(self, terminology: Terminology) -> str:
        return self.kb.ledger.sources()[terminology.sources[0]].label

    def to_json(self, row: Row) -> dict[str, Any]:
        link, facts = row.link, self.facts(row.concept)
        places = {(place.source, place.start): place for fact in facts for place in fact.evidence}
        return {
            **{"name": row.concept.name, "type": link.type, "match": link.match, "linked": link.linked},
            **{"terminology": self.label(link.terminology), "code": link.term.code, "term": link.term.name},
            "reason": link.reason,
            "term_definition": link.term.definition,
            "xrefs": link.term.xrefs,
            "definitions": self.definitions(row.concept),
            "passages": [place.to_json() for place in islice(places.values(), PASSAGES)],
        }

    def map(self, who: str, name: str, code: str, node_type: str | None = None, *, linked: bool = True) -> list[int]:
        """Ties a concept to the term with this code or name, or forbids that link."""
        concept = self._concept(name, node_type)
        terms = self._terms(code)
        if len(terms) != 1:
            choices = f"could be {', '.join(f'{term.code} {term.name}' for term in terms)}"
            raise InputError(f"{code} {choices if terms else 'is not the code or name of a term'}")
        payload = {"code": identity_of(terms[0]), "term": terms[0].name, "linked": linked}
        decided = {"type": concept.type, "name": concept.name} | payload
        return self.kb.ledger.decide(who, [("map", f"{concept.name} {'=' if linked else '≠'} {code}", decided)])

    def reparent(self, who: str, name: str, parent: str, node_type: str | None = None, *, inherit: bool) -> list[int]:
        """Puts a concept under another concept, or under a term given by its code or name."""
        concept, schema = self._concept(name, node_type), self.kb.ledger.schema()
        terms = self._terms(parent)
        parent = labels_of(terms[0])[0] if len(terms) == 1 and not self._concepts(parent) else parent
        named = sorted(self._concepts(parent), key=lambda other: other.type != concept.type)
        if not named and len(terms) != 1:
            raise InputError(f"{parent} is neither a concept of the graph nor one term of a terminology")
        parent_type = named[0].type if named else concept.type
        if not schema.allows(concept.type, IS_A, parent_type):
            raise InputError(f"the schema has no {IS_A} from {concept.type} to {parent_type}")
        line = named[:1]
        for member in line:
            if member.id == concept.id:
                raise InputError(f"{parent} is {name} or stands under it, so it cannot be its parent")
            line += [fact.tail for fact in self.parents(member) if fact.tail not in line]
        above = {"parent": named[0].name if named else parent, "parent_type": parent_type, "inherit": inherit}
        decided = {"type": concept.type, "name": concept.name} | above
        return self.kb.ledger.decide(who, [("reparent", f"{concept.name} → {parent}", decided)])

    def _terms(self, code_or_name: str) -> list[Term]:
        terminologies = self.alignment.terminologies
        coded = [own.by_identity[code_or_name] for own in terminologies if code_or_name in own.by_identity]
        return coded or [term for own in terminologies for term in own.named(name_key(code_or_name))]

    def _concepts(self, name: str) -> list[Concept]:
        catalog = self.kb.snapshot().catalog
        return list(catalog.concepts(match.concept for match in catalog.named([name_key(name)])).values())

    def _concept(self, name: str, node_type: str | None) -> Concept:
        found = [concept for concept in self._concepts(name) if node_type in (None, concept.type)]
        if not found:
            raise InputError(f"the graph has no {node_type or 'concept'} named {name}")
        if len(found) > 1:
            raise UsageError(f"{name} could be {' or '.join(f'{c.name} ({c.type})' for c in found)}; say which")
        return found[0]


def _has_name(concept: Concept, search: str) -> bool:
    return not search or any(name_key(search) in name_key(name) for name in (concept.name, *concept.aliases))
