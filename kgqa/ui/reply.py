"""An Answer as HTML. The wording is the Answer's own, so the chat says what `kgqa ask` says."""

import re
from dataclasses import replace
from datetime import date
from typing import NamedTuple
from urllib.parse import urlencode

from markupsafe import Markup, escape

from kgqa.answer.lines import Line
from kgqa.answer.model import Answer, Citation
from kgqa.answer.writing import ALARMING
from kgqa.facts import Fact
from kgqa.schema import Schema
from kgqa.ui.access import Access
from kgqa.ui.evidence import evidence_html
from kgqa.ui.picture import picture_html
from kgqa.ui.rendering import download_link, render
from kgqa.viewer import Viewer

# Citations close a line or a part of one. A quoted "[3]" elsewhere is the source's own reference.
CITATIONS = re.compile(r"(?<![^ ])(?:\[\d{1,6}\]){1,20}(?=$|[;；])")
FACTS_PICTURED = 10


class Row(NamedTuple):
    line: Line
    details: list[tuple[Line, bool]]  # each with whether its label is shown


def reply_html(viewer: Viewer, answer: Answer, access: Access) -> Markup:
    schema = viewer.kb.snapshot().schema
    facts = pictured(answer, schema)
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
        rows=rows_of(answer),
        sample=viewer.kb.is_sample,
        picture=picture_html(facts, schema, access, roots=roots, limit=FACTS_PICTURED) if facts else "",
        evidence=evidence,
        address=address_of,
        export=export_link(viewer, answer, access),
    )


def pictured(answer: Answer, schema: Schema) -> list[Fact]:
    """Of what is ruled out, only the reasons: "treats" beside the answer's own lines would read as one of them.
    A count over case records has no subgraph worth drawing."""
    reasons = [fact for item in answer.against for fact in item.facts if fact.negated or fact.relation in ALARMING]
    facts = [fact for item in answer.items for fact in item.facts] + reasons
    return [fact for fact in facts if fact.head.type not in schema.record_types]


def rows_of(answer: Answer) -> list[Row]:
    """Each heading or item with its details. A label that repeats the one above it is left out."""
    plain = answer.text.removesuffix("\n".join(answer.caveats))
    rows: list[Row] = []
    above = ""
    for line in answer.lines or [Line("heading", text) for text in plain.splitlines() if text.strip()]:
        shown = replace(line, text=linked(line.text, answer))
        if line.kind == "detail" and rows:
            rows[-1].details.append((shown, line.label != above))
            above = line.label
        else:
            rows.append(Row(shown, []))
            above = ""
    return rows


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
