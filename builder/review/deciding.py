"""A reviewer's decisions. Each is checked, then appended to the ledger; `publish` brings them into the graph."""

from collections.abc import Mapping, Sequence
from typing import Any

from builder.publish.publishing import publish
from kgqa.claims import Claim, StoredClaim, claim_id
from kgqa.errors import InputError, UsageError
from kgqa.knowledge_base import KnowledgeBase
from kgqa.ledger.decisions import Action
from kgqa.ledger.reviewed import find_claims
from kgqa.names import name_key

EDITABLE = ("head", "head_type", "relation", "tail", "tail_type", "negated", "qualifiers")


class Reviewer:
    """Every method returns the ids of the decisions that it made, for `undo`."""

    def __init__(self, kb: KnowledgeBase, who: str) -> None:
        if not who.strip():
            raise UsageError("a decision needs the reviewer's name")
        self._kb, self._ledger, self._who = kb, kb.ledger, who.strip()

    def publish(self) -> None:
        publish(self._ledger)

    def claims(self, ids: Sequence[str]) -> list[StoredClaim]:
        """The claims behind the ids of claims or of published facts."""
        behind = {fact.id: [str(place.claim) for place in fact.evidence] for fact in self._kb.snapshot().facts(ids)}
        wanted = {claim for given in ids for claim in behind.get(given, [given])}
        claims = {claim.id: claim for claim in find_claims(self._ledger, wanted)}
        if missing := wanted - claims.keys():
            raise InputError(f"no claim or fact has the id {', '.join(sorted(missing))}")
        return list(claims.values())

    def accept(self, ids: Sequence[str]) -> list[int]:
        claims = self.claims(ids)
        for claim in claims:
            self._check(fields_of(claim))
        return self._ledger.decide(self._who, [("accept", claim.id, {}) for claim in claims])

    def reject(self, ids: Sequence[str]) -> list[int]:
        return self._ledger.decide(self._who, [("reject", claim.id, {}) for claim in self.claims(ids)])

    def edit(self, identity: str, changes: Mapping[str, Any]) -> list[int]:
        """Change some of a claim's `EDITABLE` fields, which also accepts it."""
        if unknown := changes.keys() - set(EDITABLE):
            raise UsageError(f"{', '.join(sorted(unknown))} cannot be edited; these can: {', '.join(EDITABLE)}")
        decisions: list[tuple[Action, str, dict[str, Any]]] = []
        for claim in self.claims([identity]):
            before = fields_of(claim)
            self._check(before | dict(changes))
            changed = {name: value for name, value in changes.items() if value != before[name]}
            moved = {f"{end}_span": None for end in ("head", "tail") if end in changed}
            decisions.append(("edit", claim.id, changed | moved))
        return self._ledger.decide(self._who, decisions)

    def add(self, source: str, quote: str, fields: Mapping[str, Any], near: int = 0) -> list[int]:
        """State a fact that a passage gives. `near` tells which passage is meant where its words are repeated."""
        document = self._ledger.document(self._ledger.source(source))
        start = document.text.find(quote, near)
        if not quote.strip() or (start < 0 and (start := document.text.find(quote)) < 0):
            raise InputError(f"{source} does not hold that passage; copy it exactly from `kgqa text`")
        claim = Claim(**fields, start=start, end=start + len(quote), extractor="")
        self._check(fields_of(claim))
        payload = {"source": document.source, "quote": quote, "start": start, "claim": fields_of(claim)}
        return self._ledger.decide(self._who, [("add", claim_id(claim, quote), payload)])

    def merge(self, first: str, second: str, node_type: str | None = None) -> list[int]:
        return self._align("merge", first, second, node_type)

    def split(self, first: str, second: str, node_type: str | None = None) -> list[int]:
        return self._align("split", first, second, node_type)

    def undo(self, decisions: Sequence[int]) -> list[int]:
        if missing := set(decisions) - {decision.id for decision in self._ledger.decisions()}:
            raise InputError(f"no decision in force has the number {', '.join(map(str, sorted(missing)))}")
        return self._ledger.decide(self._who, [("undo", str(number), {}) for number in decisions])

    def _align(self, action: Action, first: str, second: str, node_type: str | None) -> list[int]:
        shared = self._types_of(first) & self._types_of(second)
        if not shared or (node_type and node_type not in shared):
            raise InputError(f"{first} and {second} are not both of the type {node_type or 'that the other has'}")
        if len(shared) > 1 and not node_type:
            raise UsageError(f"both names are of several types; choose one of {', '.join(sorted(shared))}")
        payload = {"type": node_type or shared.pop(), "names": [first, second]}
        return self._ledger.decide(self._who, [(action, "", payload)])

    def _types_of(self, name: str) -> set[str]:
        catalog = self._kb.snapshot().catalog
        concepts = catalog.concepts(match.concept for match in catalog.named([name_key(name)]))
        if not concepts:
            raise InputError(f"the graph has no concept named {name}")
        return {concept.type for concept in concepts.values()}

    def _check(self, fields: Mapping[str, Any]) -> None:
        schema = self._ledger.schema()
        head_type, relation, tail_type = fields["head_type"], fields["relation"], fields["tail_type"]
        if not (fields["head"].strip() and fields["tail"].strip()):
            raise InputError("a fact needs both a head and a tail")
        if relation not in schema.relations:
            raise InputError(f"{relation} is not a relation; these are: {', '.join(schema.relations)}")
        if not schema.allows(head_type, relation, tail_type):
            heads, tails = "/".join(schema.head_types[relation]), "/".join(schema.tail_types[relation])
            raise InputError(f"{relation} runs from {heads} to {tails}, not from {head_type} to {tail_type}; edit it")
        if unknown := fields["qualifiers"].keys() - schema.qualifiers.keys():
            raise InputError(
                f"{', '.join(sorted(unknown))}: no such qualifier; these are: {', '.join(schema.qualifiers)}"
            )


def fields_of(claim: Claim) -> dict[str, Any]:
    return {name: getattr(claim, name) for name in EDITABLE}


def parse_qualifiers(lines: Sequence[str]) -> dict[str, str]:
    """From `name=value` lines."""
    pairs = [line.partition("=") for line in lines if line.strip()]
    if wrong := [name for name, sign, _ in pairs if not sign]:
        raise UsageError(f"write a qualifier as name=value, not as {wrong[0]}")
    return {name.strip(): value.strip() for name, _, value in pairs}
