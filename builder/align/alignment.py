"""Groups the names in claims into concepts. The surest evidence goes first, and no later step undoes an earlier one."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from builder.align.decided import merge_decided, split_spellings
from builder.align.doubts import doubt_look_alikes, doubt_similar
from builder.align.embedding import stored_neighbours
from builder.align.groups import Candidate, Groups, TypedName
from builder.align.known import merge_known
from builder.align.naming import name_concepts
from builder.align.stated import definitions_in, mere_words, merge_stated, resolve_undefined
from builder.align.terms.decided import apply_mappings
from builder.align.terms.hierarchy import IS_A, hierarchy_of
from builder.align.terms.links import Link, apply_links, link_exact, mark_inversions, match_terms
from builder.align.terms.terminology import Terminology, terminologies_of
from kgqa.claims import StoredClaim, content_id
from kgqa.facts import Concept
from kgqa.ledger.decisions import Decision
from kgqa.ledger.ledger import Ledger
from kgqa.ledger.reviewed import REVIEWER
from kgqa.names import language_of
from kgqa.schema import SYNONYM, Schema

NAMES_IN_AN_IMPORT = 2000


@dataclass(frozen=True)
class Alignment:
    by_name: dict[TypedName, Concept]
    by_source: dict[tuple[str, str, str], Concept]  # type, name and source, where that source has its own meaning
    candidates: Sequence[Candidate]
    hierarchy: Sequence[StoredClaim]  # IS_A, from terminologies and reviewers
    terminologies: Sequence[Terminology]
    links: Sequence[Link]

    def concept_of(self, name: str, node_type: str, source: str) -> Concept:
        if self.by_source and (concept := self.by_source.get((node_type, name, source))):
            return concept
        return self.by_name[node_type, name]


def align(claims: Sequence[StoredClaim], ledger: Ledger, schema: Schema) -> Alignment:
    sources, decisions = ledger.sources(), ledger.decisions()
    synonyms = [claim for claim in claims if claim.relation == SYNONYM]
    definitions = definitions_in((claim for claim in synonyms if not claim.negated), sources)
    used = _names_by_source(claims)
    for node_type, alias, name, source, _ in definitions:
        used[source].update([(node_type, alias), (node_type, name)])
    _add_new_parents(used, decisions)
    verbatim = _take_verbatim(used, schema)
    definitions = [definition for definition in definitions if (definition.type, definition.name) not in verbatim]
    tables = {path for path, source in sources.items() if source.kind == "triples"}
    imports = {path for path in tables if len(used[path]) >= NAMES_IN_AN_IMPORT}
    labels = {path: source.label for path, source in sources.items()} | {REVIEWER: "a reviewer"}

    groups = Groups(used, [*split_spellings(decisions), *mere_words(definitions, chain(*used.values()))])
    merge_decided(groups, decisions)
    for denial in (claim for claim in synonyms if claim.negated):
        groups.keep_apart(denial.head_type, denial.head, denial.tail)
    merge_known(groups, imports)
    groups.settle()
    terminologies = terminologies_of(ledger.terms())
    kinds = [claim for claim in claims if claim.relation == IS_A and not claim.negated] if terminologies else []
    links = [link for own in terminologies for link in _link(groups, own, kinds, decisions, labels, schema)]
    groups.settle()
    described = (c for c in claims if c.source in imports and c.relation != SYNONYM) if synonyms else ()
    subjects = {(claim.head_type, claim.head, claim.source) for claim in described}
    resolve_undefined(groups, merge_stated(groups, definitions, labels, subjects), labels, tables)
    doubt_look_alikes(groups, imports)
    doubt_similar(groups, stored_neighbours(ledger, groups), "similar meaning")

    by_name, by_source = name_concepts(groups)
    hierarchy = hierarchy_of(links, groups, claims, ledger) if IS_A in schema.relations else []
    return Alignment(verbatim | by_name, by_source, groups.candidates(), hierarchy, terminologies, links)


def _link(
    groups: Groups,
    terminology: Terminology,
    kinds: Sequence[StoredClaim],
    decisions: Sequence[Decision],
    labels: dict[str, str],
    schema: Schema,
) -> list[Link]:
    links = match_terms(groups, terminology, schema)
    mark_inversions(links, groups, kinds)
    apply_mappings(links, groups, terminology, decisions)
    link_exact(links, labels)
    apply_links(links, groups, labels)
    return links


def _names_by_source(claims: Sequence[StoredClaim]) -> dict[str, Counter[TypedName]]:
    names: dict[str, list[TypedName]] = defaultdict(list)
    for claim in claims:
        names[claim.source] += (claim.head_type, claim.head), (claim.tail_type, claim.tail)
    return defaultdict(Counter, {source: Counter(own) for source, own in names.items()})


def _add_new_parents(used: dict[str, Counter[TypedName]], decisions: Sequence[Decision]) -> None:
    """A reviewer may put a concept under a term that no source names."""
    for decision in decisions:
        parent = decision.payload.get("parent_type", ""), decision.payload.get("parent", "")
        if decision.action == "reparent" and not any(parent in names for names in used.values()):
            used[REVIEWER][parent] += 1


def _take_verbatim(used: dict[str, Counter[TypedName]], schema: Schema) -> dict[TypedName, Concept]:
    """Removes the names of records and literals, which are concepts just as they are written."""
    aligned = {name for name, node_type in schema.types.items() if not (node_type.record or node_type.literal)}
    concepts = {}
    for names in used.values():
        for node_type, name in [typed for typed in names if typed[0] not in aligned]:
            del names[node_type, name]
            en, zh = (name, "") if language_of(name) == "en" else ("", name)
            concepts[node_type, name] = Concept(content_id(node_type, name), node_type, name, en, zh)
    return concepts
