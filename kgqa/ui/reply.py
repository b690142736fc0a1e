"""An Answer as HTML. The wording is the Answer's own text, so the chat says what `kgqa ask` says."""

import re
from dataclasses import dataclass, field
from datetime import date
from urllib.parse import urlencode

from markupsafe import Markup, escape

from kgqa.answer.model import Answer, Citation
from kgqa.ui.access import Access
from kgqa.ui.evidence import evidence_html
from kgqa.ui.picture import picture_html
from kgqa.ui.rendering import download_link, render
from kgqa.viewer import Viewer

CITATION = re.compile(r"\[(\d{1,6})\]")
BULLET = "- "
FACTS_PICTURED = 16


@dataclass
class Paragraph:
    text: Markup
    is_item: bool
    details: list[Markup] = field(default_factory=list)


def reply_html(viewer: Viewer, answer: Answer, access: Access) -> Markup:
    schema = viewer.kb.snapshot().schema
    facts = [fact for item in (*answer.items, *answer.against) for fact in item.facts]
    roots = [subject.id for subject in answer.subjects]
    # The first citation is open from the start. A search hit has no fact to be fetched by later.
    evidence = {
        citation.number: evidence_html(viewer, citation.facts, [citation.evidence], access)
        for citation in answer.citations
        if citation.number == 1 or not citation.facts
    }
    return render(
        "reply.html",
        access,
        answer=answer,
        paragraphs=paragraphs(answer),
        picture=picture_html(facts, schema, access, roots=roots, limit=FACTS_PICTURED) if facts else "",
        evidence=evidence,
        address=address_of,
        export=export_link(viewer, answer, access),
    )


def paragraphs(answer: Answer) -> list[Paragraph]:
    """The text without its closing caveats, which get a box of their own."""
    lines = [line for line in answer.text.splitlines() if line.strip()]
    for caveat in reversed(answer.caveats):
        if lines and caveat in lines[-1]:
            lines.pop()
    found: list[Paragraph] = []
    for line in lines:
        text = linked(line.strip().removeprefix(BULLET), len(answer.citations))
        if found and line[0].isspace():
            found[-1].details.append(text)
        else:
            found.append(Paragraph(text, line.startswith(BULLET)))
    return found


def linked(line: str, citations: int) -> Markup:
    def button(match: re.Match[str]) -> str:
        number = int(match[1])
        return (
            f'<button class="kg-cite" data-cite="{number}">{number}</button>' if 0 < number <= citations else match[0]
        )

    return Markup(CITATION.sub(button, escape(line)))


def address_of(citation: Citation) -> str:
    place = {"source": citation.evidence.source, "start": citation.evidence.start}
    return "parts/evidence?" + urlencode({"fact": [fact.id for fact in citation.facts], **place}, doseq=True)


def export_link(viewer: Viewer, answer: Answer, access: Access) -> Markup:
    """A page that stands alone, for printing or filing."""
    today = date.today().isoformat()
    page = render("export.html", access, answer=answer, today=today, sample=viewer.kb.is_sample)
    return download_link(f"answer-{today}.html", page.encode(), access.say("Export", "导出"))
