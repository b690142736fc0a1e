"""The review queue and its history as HTML."""

from markupsafe import Markup

from builder.review.desk import Desk
from builder.review.queue import Entry, Kind
from builder.review.wording import describe
from kgqa.knowledge_base import KnowledgeBase
from kgqa.ledger.decisions import Decision
from kgqa.ledger.reviewed import find_claims
from kgqa.names import name_key
from kgqa.ui.access import Access
from kgqa.ui.evidence import fact_html
from kgqa.ui.rendering import notice, table_html
from kgqa.viewer import Viewer

DECISIONS_SHOWN = 50
KINDS: dict[Kind, tuple[str, str]] = {
    "flag": ("Flagged", "用户标记"),
    "claim": ("Doubtful", "存疑陈述"),
    "conflict": ("Conflict", "相互矛盾"),
    "merge": ("Same thing?", "是否同义"),
    "chain": ("Broken chain", "决策链中断"),
    "published": ("Published", "已发布"),
}
CARD = Markup(
    '<div class="kg-card kg-entry"><p class="kg-quiet">{place} · <span class="kg-tag warning">{kind}</span> {reason}'
    '</p><div class="kg-sides">{sides}</div></div>'
)


def desk_html(desk: Desk, viewer: Viewer, access: Access) -> Markup:
    if (entry := desk.current) is None:
        return notice(access.say("Nothing awaits review here.", "此处没有待审核的内容。"))
    waiting = desk.waiting
    place = access.say("{} of {:,} waiting", "第 {} 条，共 {:,} 条待审")
    return CARD.format(
        place=place.format(waiting.index(desk.position) + 1, len(waiting)),
        kind=access.say(*KINDS[entry.kind]),
        reason=entry.reason,
        sides=Markup().join(Markup("<div>{}</div>").format(side) for side in sides(entry, viewer, access)),
    )


def sides(entry: Entry, viewer: Viewer, access: Access) -> list[Markup]:
    return [fact_html(viewer, fact, access) for fact in entry.facts] + [
        Markup("<h2>{}</h2>{}").format(name, usage_html(name, entry.type, viewer, access)) for name in entry.names
    ]


def usage_html(name: str, node_type: str, viewer: Viewer, access: Access) -> Markup:
    """A passage that uses the name."""
    snapshot = viewer.kb.snapshot()
    concepts = snapshot.catalog.concepts(match.concept for match in snapshot.catalog.named([name_key(name)]))
    facts = (fact for c in concepts.values() if c.type == node_type for fact in snapshot.facts_about(c.id))
    return next((fact_html(viewer, fact, access) for fact in facts), Markup())


def history_html(kb: KnowledgeBase, access: Access) -> Markup:
    latest = kb.ledger.decisions()[-DECISIONS_SHOWN:][::-1]
    claims = find_claims(kb.ledger, {decision.target for decision in latest})
    statements = {claim.id: describe(kb.as_fact(claim)) for claim in claims}

    def subject(decision: Decision) -> str:
        return statements.get(decision.target) or " / ".join(decision.payload.get("names", [decision.target]))

    return table_html(
        access.say("Number|Decision|On|Who|When (UTC)", "编号|决定|对象|审核人|时间（UTC）").split("|"),
        [(str(d.id), d.action, subject(d), d.who, d.at[:16].replace("T", " ")) for d in latest],
    )
