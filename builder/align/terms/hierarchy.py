"""The IS_A claims that terminologies and reviewers add to those of the sources."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from builder.align.decided import shown_as
from builder.align.groups import Group, Groups
from builder.align.terms.links import Link
from builder.align.terms.terminology import Terminology
from kgqa.claims import Claim, StoredClaim, content_id
from kgqa.documents import Document
from kgqa.ledger import rows
from kgqa.ledger.decisions import Decision
from kgqa.ledger.ledger import Ledger
from kgqa.ledger.reviewed import REVIEWER
from kgqa.names import name_key

IS_A = "IS_A"
NOT_INHERITED = {"inherited": "no"}
# A national extension of ICD-10 is filed under its parent without always being a kind of it: 反酸 under 胃灼热.
_EXTENSION = re.compile(r"[A-Z]\d\d[.x][\dx]{2}")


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
    """Each linked concept under its nearest linked ancestors. The evidence is the term's own entry.

    Nothing passes down such a link until a reviewer chooses so.
    """
    holders: dict[tuple[Terminology, str, str], Link] = {}
    linked = [link for link in links if link.linked and link.term.code]
    for link in (link for link in linked if link.match == "exact"):
        holders.setdefault((link.terminology, link.type, link.term.code), link)
    for link in linked:
        for parent in _nearest_above(link, holders, groups):
            if not _EXTENSION.match(link.term.code) or name_key(parent.term.name) in name_key(link.term.name):
                source, number = link.terminology.places[link.term.code]
                _, start, end, _ = document(source).blocks[number]
                claim = Claim(link.name, link.type, IS_A, parent.name, link.type, start, end, "terminology")
                claim.qualifiers = dict(NOT_INHERITED)
                yield rows.stored_claim(rows.claim_row(claim, document(source)), source)


def _nearest_above(link: Link, holders: dict[tuple[Terminology, str, str], Link], groups: Groups) -> Iterator[Link]:
    passed = set()
    for term in link.terminology.ancestors(link.term):
        parent = holders.get((link.terminology, link.type, term.code))
        if parent and term not in passed and parent.name not in groups.by_name[link.type, link.name].names:
            passed.update(link.terminology.ancestors(term))
            yield parent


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
            qualifiers = {"placed_by": moved[group].who} | ({} if payload["inherit"] else NOT_INHERITED)
            yield StoredClaim(
                name, group.type, IS_A, parent.label, parent.type, claim.start, claim.end, REVIEWER,
                qualifiers=qualifiers, id=content_id(IS_A, str(moved[group].id)),
                source=claim.source, quote=claim.quote, page=claim.page, line=claim.line,
            )  # fmt: skip
