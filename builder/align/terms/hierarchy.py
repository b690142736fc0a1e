"""The IS_A claims that terminologies and reviewers add to those of the sources."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from builder.align.decided import shown_as
from builder.align.groups import Group, Groups
from builder.align.terms.links import Link
from builder.align.terms.terminology import Terminology, identity_of
from kgqa.claims import Claim, StoredClaim, content_id
from kgqa.documents import Document
from kgqa.ledger import rows
from kgqa.ledger.decisions import Decision
from kgqa.ledger.ledger import Ledger
from kgqa.ledger.reviewed import REVIEWER

IS_A = "IS_A"


def hierarchy_of(
    links: Sequence[Link], groups: Groups, claims: Sequence[StoredClaim], ledger: Ledger
) -> list[StoredClaim]:
    @cache
    def document(source: str) -> Document:
        return ledger.document(ledger.sources()[source])

    moved: dict[Group, Decision] = {}
    for decision in ledger.decisions():
        payload = decision.payload
        if decision.action == "reparent" and (group := shown_as(groups, payload["type"], payload["name"])):
            moved[group] = decision
    listed = [
        claim for claim in _listed(links, groups, document) if groups.by_name[claim.head_type, claim.head] not in moved
    ]
    return listed + list(_decided(moved, groups, claims))


def _listed(links: Sequence[Link], groups: Groups, document: Callable[[str], Document]) -> Iterator[StoredClaim]:
    """Each linked concept under its nearest linked ancestors. The evidence is the term's own entry."""
    holders: dict[tuple[Terminology, str, str], Link] = {}
    below: dict[Group, list[Link]] = defaultdict(list)
    for link in links:
        if link.linked and link.term.code:
            below[groups.by_name[link.type, link.name]].append(link)
            if link.match == "exact":
                holders.setdefault((link.terminology, link.type, link.term.code), link)
    for group, own in below.items():
        for link in own:
            terminology = link.terminology
            line = terminology.ancestors(link.term)
            passed = set()
            for term in line if link.match == "exact" else [link.term, *line]:
                parent = holders.get((terminology, link.type, term.code))
                if parent and term not in passed and groups.by_name[parent.type, parent.name] is not group:
                    passed.update(terminology.ancestors(term))
                    source, number = terminology.places[identity_of(link.term)]
                    _, start, end, _ = document(source).blocks[number]
                    claim = Claim(link.name, link.type, IS_A, parent.name, link.type, start, end, "terminology")
                    yield rows.stored_claim(rows.claim_row(claim, document(source)), source)


def _decided(moved: dict[Group, Decision], groups: Groups, claims: Sequence[StoredClaim]) -> Iterator[StoredClaim]:
    """No passage states it, so each cites one that uses the concept, and says who placed it."""
    wanted = {(group.type, name): group for group in moved for name in group.names}
    cited: dict[Group, tuple[str, StoredClaim]] = {}
    for claim in claims if moved else ():
        for typed in ((claim.head_type, claim.head), (claim.tail_type, claim.tail)):
            if typed in wanted:
                cited.setdefault(wanted[typed], (typed[1], claim))
    for group, (name, claim) in cited.items():
        payload = moved[group].payload
        if parent := shown_as(groups, payload["parent_type"], payload["parent"]):
            qualifiers = {"placed_by": moved[group].who} | ({} if payload["inherit"] else {"inherited": "no"})
            yield StoredClaim(
                name, group.type, IS_A, parent.label, parent.type, claim.start, claim.end, REVIEWER,
                qualifiers=qualifiers, id=content_id(IS_A, str(moved[group].id)),
                source=claim.source, quote=claim.quote, page=claim.page, line=claim.line,
            )  # fmt: skip
