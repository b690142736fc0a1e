"""One match as HTML: the concept beside the term."""

from markupsafe import Markup

from builder.align.terms.desk import PASSAGES, Row, TermDesk
from builder.align.terms.links import Match
from kgqa.ui.access import Access
from kgqa.ui.evidence import evidence_html
from kgqa.viewer import Viewer

MATCHES: dict[Match, tuple[str, str]] = {
    "conflicting": ("Conflicting", "冲突"),
    "partial": ("Partial", "部分匹配"),
    "exact": ("Exact", "完全匹配"),
}
NAMES_SHOWN = 12
CARD = Markup(
    '<div class="kg-card" style="padding: 14px 18px"><h3><span class="kg-tag {tone}">{state}</span> {reason}</h3>'
    '<div style="display: grid; gap: 18px; grid-template-columns: repeat(auto-fit, minmax(260px, 1fr))">'
    "{concept}{term}</div></div>"
)


def state_of(row: Row, access: Access) -> str:
    if row.link.linked:
        return access.say("linked", "已关联")
    return access.say("awaits review", "待审核") if row.awaits_review else access.say("not linked", "不关联")


def summary(row: Row, access: Access) -> str:
    return f"{row.concept.name} → {row.link.term.code} {row.link.term.name} ({state_of(row, access)})"


def row_html(row: Row, desk: TermDesk, access: Access) -> Markup:
    concept, term, terminology, say = row.concept, row.link.term, row.link.terminology, access.say
    schema = desk.kb.ledger.schema()
    uninherited = say(" (nothing inherited)", "（不继承）")
    parents = [f.tail.name + uninherited * ("inherited" in f.qualifiers) for f in desk.parents(concept)]
    ours = _side(
        schema.wording(concept.type, access.language),
        concept.name,
        (desk.definitions(concept), list(concept.aliases), parents),
        access,
    )
    above = [f"{parent.code} {parent.name}" for parent in terminology.ancestors(term)]
    theirs = _side(
        desk.label(terminology),
        f"{term.code} {term.name}",
        ([term.definition] if term.definition else [], list(term.synonyms), above),
        access,
    )
    return CARD.format(
        tone="warning" if row.awaits_review else "",
        state=f"{say(*MATCHES[row.link.match])} · {state_of(row, access)}",
        reason=row.link.reason,
        concept=ours,
        term=theirs,
    )


def passages_html(row: Row, desk: TermDesk, access: Access) -> Markup:
    viewer, facts = Viewer(desk.kb, access.records), desk.facts(row.concept)[:PASSAGES]
    return Markup().join(evidence_html(viewer, [fact], fact.evidence[:1], access) for fact in facts)


def _side(origin: str, name: str, details: tuple[list[str], list[str], list[str]], access: Access) -> Markup:
    headings = access.say("Definition|Also called|Stands under", "定义|别名|上位概念").split("|")
    lines = (
        Markup("<p><b>{}</b> {}</p>").format(heading, "; ".join(values[:NAMES_SHOWN]) or access.say("none", "无"))
        for heading, values in zip(headings, details, strict=True)
    )
    return Markup('<div><p class="kg-quiet">{}</p><h2>{}</h2>{}</div>').format(origin, name, Markup().join(lines))
