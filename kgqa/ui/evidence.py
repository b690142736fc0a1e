"""Facts and their passages as HTML."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise, zip_longest
from urllib.parse import urlencode

from markupsafe import Markup, escape

from kgqa.answer.voice import Voice
from kgqa.documents import Document, Span
from kgqa.facts import Evidence, Fact
from kgqa.ledger.sources import Source
from kgqa.quotes import document_behind, has_markup
from kgqa.ui import words
from kgqa.ui.access import Access
from kgqa.ui.rendering import render
from kgqa.viewer import NotFoundError, Viewer

CONTEXT = 160
PASSAGES_SHOWN = 20
Mention = tuple[int, int, str]  # start, end, and "head" or "tail"


def fact_html(viewer: Viewer, fact: Fact, access: Access) -> Markup:
    """The statement with its qualifiers, then the passages that state it."""
    return evidence_html(viewer, [fact], fact.evidence, access)


def evidence_html(viewer: Viewer, facts: Sequence[Fact], places: Sequence[Evidence], access: Access) -> Markup:
    passages = [passage_html(viewer, place, facts, access) for place in places[:PASSAGES_SHOWN]]
    voice = Voice(access.language, viewer.kb.snapshot().schema)
    return render("evidence.html", access, facts=facts, passages=passages, total=len(places), voice=voice, words=words)


def passage_html(viewer: Viewer, place: Evidence, facts: Sequence[Fact], access: Access) -> Markup:
    """The quote with the facts' names highlighted; for prose, under its headings and with its page's picture."""
    source, document = prose_behind(viewer, place)
    quote = highlighted(place.quote, place.start, mentions(place, facts), document if has_markup(place) else None)
    before, after, is_heading = "", "", False
    headings, cells, pages = [], [], []
    if source and document:
        above, start, end = surroundings(document, place)
        before = "…" * (place.start - start > CONTEXT) + document.passage(start, place.start).text[-CONTEXT:]
        after = document.passage(place.end, end).text[:CONTEXT] + "…" * (end - place.end > CONTEXT)
        headings = [highlighted(document.text[a:b], a, mentions(place, facts, search=False)) for a, b in above]
        is_heading = any(b.kind == "heading" and b.start < place.end <= b.end for b in document.blocks)
        cells = [
            (heading, highlighted(document.text[a:b], a, mentions(place, facts, search=False)))
            for heading, (a, b) in row_of(document, place)
        ]
        if source.original:
            pages = pages_of(document, place)
    around = {
        "is_heading": is_heading,
        "before": before,
        "after": after,
        "headings": headings,
        "cells": cells,
        "pages": pages,
    }
    return render("passage.html", access, place=place, quote=quote, **around)


def row_of(document: Document, place: Evidence) -> list[tuple[str, Span]]:
    """Where a quote lies in one row of a table, its cells under their columns' names: the unit is often there."""
    for table in (table for table in document.tables if table.start <= place.start and place.end <= table.end):
        header, body = table.rows[: table.header_rows], table.rows[table.header_rows :]
        # A cell that is merged down the table belongs to several rows, so the quote's last cell decides.
        last = max((cell for row in body for cell in row if cell and cell[0] < place.end), default=None)
        rows = [row for row in body if last and last in row]
        if header and len(rows) == 1 and holds_all(rows[0], place):
            names = [
                " ".join(dict.fromkeys(document.passage(*cell).text for cell in column if cell))
                for column in zip_longest(*header)
            ]
            return [(name or "", cell) for name, cell in zip_longest(names, rows[0]) if cell]
    return []


def holds_all(row: Iterable[Span | None], place: Evidence) -> bool:
    """A quote may also take in a row above that limits this one, and that must not be hidden."""
    shown = {offset for cell in row if cell for offset in range(*cell)}
    return all(offset in shown for offset, sign in enumerate(place.quote, place.start) if sign.isalnum())


def pages_of(document: Document, place: Evidence) -> list[tuple[int, str, int]]:
    """Each page that the quote is on: its number, its picture's address, and how far down the quote is, in percent."""
    tops = {line.page: line.box[1] for line in reversed(document.lines_in(place.start, place.end))}
    span = {"source": place.source, "start": place.start, "end": place.end}
    return [
        (number, "parts/page?" + urlencode(span | {"number": number}), round(100 * top))
        for number, top in sorted(tops.items())
    ]


def prose_behind(viewer: Viewer, place: Evidence) -> tuple[Source | None, Document | None]:
    try:
        source = viewer.source(place.source)
    except NotFoundError:
        return None, None
    return source, document_behind(viewer.kb.ledger, source, place)


def surroundings(document: Document, place: Evidence) -> tuple[list[Span], int, int]:
    """The headings above a quote, and the ends of the paragraph around it."""
    for (headings, block), following in zip_longest(document.sections(), document.blocks[1:]):
        if block.start <= place.start < block.end:
            above = [(heading.start, heading.end) for heading in headings]
            if block.kind == "table":
                return above, place.start, place.end
            # A heading says little without the text under it.
            end = following.end if block.kind == "heading" and following and following.kind != "table" else block.end
            return above, block.start, max(end, place.end)
    return [], place.start, place.end


def mentions(place: Evidence, facts: Iterable[Fact], *, search: bool = True) -> list[Mention]:
    """Where the facts' names are written. A claim that does not say (a table's row) has its quote searched."""
    found = []
    for fact in facts:
        own = next((e for e in fact.evidence if (e.source, e.start) == (place.source, place.start)), place)
        for role, concept, span in (("head", fact.head, own.head_span), ("tail", fact.tail, own.tail_span)):
            if span:
                found.append((*span, role))
            elif search:
                names = sorted(filter(None, (concept.name, *concept.aliases)), key=len, reverse=True)
                if match := re.search("|".join(map(re.escape, names)), place.quote, re.IGNORECASE):
                    found.append((place.start + match.start(), place.start + match.end(), role))
    return found


def highlighted(text: str, offset: int, marked: Iterable[Mention], cleaned: Document | None = None) -> Markup:
    """`text`, which starts at `offset` of its document, with the mentions that fall inside it marked.
    With that document as `cleaned`, its markup is written out."""
    inside = [(max(start - offset, 0), min(end - offset, len(text)), role) for start, end, role in marked]
    inside = [mention for mention in inside if mention[0] < mention[1]]
    cuts = sorted({0, len(text), *(edge for start, end, _ in inside for edge in (start, end))})

    def role_of(stretch: Span) -> str | None:
        return next((role for start, end, role in inside if start <= stretch[0] < end), None)

    pieces = []
    for role, stretches in groupby(pairwise(cuts), role_of):
        run = list(stretches)
        left, right = run[0][0], run[-1][1]
        piece = cleaned.passage(offset + left, offset + right).text if cleaned else text[left:right]
        pieces.append(Markup('<mark class="{}">{}</mark>').format(role, piece) if role else escape(piece))
    return Markup().join(pieces)
