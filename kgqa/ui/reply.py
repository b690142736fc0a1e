"""An Answer as HTML. The wording is the Answer's own text, so the chat says what `kgqa ask` says."""

import re
from dataclasses import dataclass, field
from datetime import date
from urllib.parse import urlencode

from markupsafe import Markup, escape

from kgqa.answer.model import Answer, Citation
from kgqa.answer.voice import Voice
from kgqa.schema import Schema
from kgqa.ui.access import Access
from kgqa.ui.evidence import evidence_html
from kgqa.ui.picture import picture_html
from kgqa.ui.rendering import download_link, render
from kgqa.viewer import Viewer

# Citations close a line or a part of one. A quoted "[3]" elsewhere is the source's own reference.
CITATIONS = re.compile(r"(?<= )(?:\[\d{1,6}\]){1,20}(?=$|[;；])")
BULLET = "- "
LONGEST_BOLD = 80
FACTS_PICTURED = 12


@dataclass
class Paragraph:
    text: Markup
    classes: str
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
        paragraphs=paragraphs(answer, schema),
        picture=picture_html(facts, schema, access, roots=roots, limit=FACTS_PICTURED) if facts else "",
        evidence=evidence,
        address=address_of,
        export=export_link(viewer, answer, access),
    )


def paragraphs(answer: Answer, schema: Schema) -> list[Paragraph]:
    """The text without its closing caveats, which get a box of their own."""
    text = answer.text.removesuffix("\n".join(answer.caveats))
    against = Voice(answer.language, schema).say("against")
    names = {" ".join(item.name.split()) for item in (*answer.items, *answer.against)}
    found: list[Paragraph] = []
    for block in text.split("\n\n"):
        tone = " against" if block.startswith(against) else ""
        for line in filter(str.strip, block.split("\n")):
            if found and line[0].isspace():
                found[-1].details.append(linked(line.strip(), answer))
            elif line.startswith(BULLET):
                item = line.removeprefix(BULLET)
                ends = (end for end in range(min(len(item), LONGEST_BOLD), 0, -1) if item[:end] in names)
                end = next(ends, 0) if not answer.passages else 0
                found.append(
                    Paragraph(Markup("<b>{}</b>{}").format(item[:end], linked(item[end:], answer)), f"kg-item{tone}")
                )
            else:
                found.append(Paragraph(linked(line, answer), f"kg-line{tone}"))
    return found


def linked(line: str, answer: Answer) -> Markup:
    def buttons(match: re.Match[str]) -> str:
        numbers = [int(number) for number in match[0][1:-1].split("][")]
        if not all(0 < number <= len(answer.citations) for number in numbers):
            return match[0]
        return "".join(f'<button class="kg-cite" data-cite="{number}">{number}</button>' for number in numbers)

    return Markup(CITATIONS.sub(buttons, escape(line)))


def address_of(citation: Citation) -> str:
    place = {"source": citation.evidence.source, "start": citation.evidence.start}
    return "parts/evidence?" + urlencode({"fact": [fact.id for fact in citation.facts], **place}, doseq=True)


def export_link(viewer: Viewer, answer: Answer, access: Access) -> Markup:
    """A page that stands alone, for printing or filing."""
    today = date.today().isoformat()
    page = render("export.html", access, answer=answer, today=today, sample=viewer.kb.is_sample)
    return download_link(f"answer-{today}.html", page.encode(), access.say("Export", "导出"))
