"""Reviewers' decisions on terms.

map       type, name, code, term, linked: ties a concept to a term, or with `linked` false forbids that link
reparent  type, name, parent, parent_type, inherit: puts a concept under another, in place of its terms' parents
"""

from collections.abc import Sequence

from builder.align.decided import shown_as
from builder.align.groups import Groups
from builder.align.terms.links import Link
from builder.align.terms.terminology import Terminology, identity_of
from kgqa.ledger.decisions import Decision


def apply_mappings(links: list[Link], groups: Groups, terminology: Terminology, decisions: Sequence[Decision]) -> None:
    """A concept has one term of a terminology, so choosing one settles its other matches there."""
    for decision in decisions:
        if decision.action != "map":
            continue
        payload = decision.payload
        group = shown_as(groups, payload["type"], payload["name"])
        term = terminology.by_identity.get(payload["code"])
        if group is None or term is None or term.name != payload["term"]:
            continue
        own = [link for link in links if link.type == group.type and link.name in group.names]
        if not any(link.term == term for link in own):
            links.append(Link(group.type, group.label, terminology, term, "partial", ""))
            own.append(links[-1])
        for link in own:
            if identity_of(link.term) == payload["code"]:
                link.linked, link.decided = payload["linked"], True
                link.reason = f"{'mapped' if link.linked else 'unlinked'} by {decision.who}"
            elif payload["linked"]:
                link.linked, link.decided = False, True
                link.reason = f"{decision.who} chose {payload['code']}"
