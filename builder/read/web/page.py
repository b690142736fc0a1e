"""A web page's main text."""

import json
import re
from dataclasses import replace

from lxml import etree, html
from lxml.html import HtmlElement

from builder.read.compose import Composer
from builder.read.flow import Text, write_flow
from builder.read.reading import Reading
from builder.read.sources import RawSource
from builder.read.titles import leading_title, title_from_name, year_of
from builder.read.web.boilerplate import main_content
from builder.read.web.elements import flow_of, text_of
from builder.read.web.infobox import infobox_claims, take_infobox_rows
from kgqa.errors import InputError
from kgqa.schema import Schema

_DATES = (
    "//meta[@name='citation_publication_date' or @name='citation_date' or @name='dc.date' or @name='PubDate'"
    " or @property='article:modified_time' or @property='article:published_time']/@content"
)


def parse(markup: str) -> HtmlElement:
    # As bytes, since lxml refuses a string that declares an encoding.
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    try:
        root = html.document_fromstring(markup.encode(errors="replace"), parser=parser)
    except etree.ParserError as error:
        raise InputError("it holds no HTML") from error
    if any(entry.level_name == "FATAL" for entry in parser.error_log):
        raise InputError(f"its HTML cannot be read to the end: {parser.error_log.last_error.message.strip()}")
    return root


def read_html(source: RawSource, markup: str, schema: Schema) -> Reading:
    root = parse(markup)
    window_title = " ".join((root.findtext(".//title") or "").split())
    dates = " ".join(f"published {date[:4]}" for date in root.xpath(_DATES))
    headlines = [text for headline in root.iter("h1") if (text := text_of(headline))]
    content = main_content(root)
    rows = take_infobox_rows(content)
    parts = flow_of(content)
    own = [part.text for part in parts if isinstance(part, Text) and part.kind == "heading" and part.level == 1]
    # A site's name is often an <h1> too, but only the page's own headline starts the window's title.
    named = [text for text in (*own, *headlines) if window_title.startswith(text)]
    title = next(iter(named or own), "") or re.split(r" [|–—-] |[_|｜]", window_title)[0].strip()

    composer = Composer()
    if title and title not in own:
        parts.insert(0, Text(title, "heading", 1))
    write_flow(composer, parts)
    claims, notes = infobox_claims(composer, title, rows, schema)
    document = composer.document(source.id, title, None)
    if not (claims or any(block.kind != "heading" for block in document.blocks)):
        notes.append("it has no text of its own: it holds only links, or fills itself in with JavaScript")
    title = title or leading_title(document) or title_from_name(source.stem)
    year = year_of(title, "", f"{dates}\n{document.text[:600]}")
    return Reading(replace(document, title=title, year=year), claims, notes)


def markup_in_json(text: str) -> str | None:
    """An entry as a site's API returns it, a JSON object with HTML in its fields, as one page."""
    if not re.match(r"\s*\{", text):
        return None
    try:
        entry = json.loads(text)
    except (ValueError, RecursionError):
        return None
    fields = [value for value in entry.values() if isinstance(value, str) and re.search(r"</(?:p|div|dd|li)>", value)]
    if not fields:
        return None
    headline = html.Element("h1")
    headline.text = re.sub(r"[\x00-\x1f]", " ", str(entry.get("title") or entry.get("name") or ""))
    # The empty heading keeps a field that has none of its own out of the last section of the field before.
    return html.tostring(headline, encoding="unicode") + "<h2>§</h2>".join(fields)
