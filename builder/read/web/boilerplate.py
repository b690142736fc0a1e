"""Strips a page of what surrounds its content: menus, banners, scripts, reference lists."""

import re

from lxml.html import HtmlElement

_NEVER_CONTENT = (
    *("head", "script", "style", "noscript", "template", "svg", "canvas", "iframe", "object"),
    *("button", "select", "textarea", "rt", "rp"),
)
_FURNITURE_TAGS = frozenset(("nav", "footer", "dialog"))
_FURNITURE_ROLES = frozenset(("navigation", "banner", "contentinfo", "search", "dialog", "menu"))
# Whole class names or ids, or their first word.
_FURNITURE = re.compile(
    r"(?:^|\s)(?:(?:site|page|global|top|main|side)[-_]?)?"
    r"(?:nav(?:box|bar|igation)?|vertical-navbox|menu|breadcrumbs?|crumbs?|footer|sidebar|cookies?|share|social"
    r"|advert\w*|ads?|comments?|related|toc|catalog\w*|catlinks|reflist|references?|refbegin|hatnote|ambox|metadata"
    r"|noprint|printfooter|sr-only|visually-hidden|mw-editsection|mw-jump|sortkey|edit-?(?:icon|lemma)|title-prefix"
    r"|ttsBtn|audio-play|sup--normal|supWrap)(?:$|[\s_-])",
    re.IGNORECASE,
)
_HIDDEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden")
_MAIN = ("//*[@id='mw-content-text']", "//main | //*[@role='main']", "//article")


def main_content(root: HtmlElement) -> HtmlElement:
    for element in list(root.iter(*_NEVER_CONTENT)):
        element.drop_tree()
    declared = next((found[0] for path in _MAIN if len(found := root.xpath(path)) == 1 and _length(found[0])), None)
    content = root if declared is None else declared
    _prune(content, _length(content), by_links=declared is None)
    return content


def _length(element: HtmlElement) -> int:
    return len("".join(element.text_content().split()))


def _prune(parent: HtmlElement, whole: int, by_links: bool) -> None:
    for element in list(parent):
        # A wrapper round most of the page is kept whatever it is called: <body class="sidebar-left">.
        if (_is_furniture(element) and _length(element) < 0.6 * whole) or (by_links and _is_menu(element)):
            element.drop_tree()
        else:
            _prune(element, whole, by_links)


def _is_furniture(element: HtmlElement) -> bool:
    if element.tag in _FURNITURE_TAGS or element.get("role") in _FURNITURE_ROLES:
        return True
    if _HIDDEN.search(element.get("style", "")) or element.get("hidden") not in (None, "until-found"):
        return element.get("role") != "tabpanel"
    # A heading's id is its own words: "Related conditions".
    is_anchor = element.tag in ("h1", "h2", "h3", "h4", "h5", "h6", "span", "section")
    return bool(_FURNITURE.search(f"{element.get('class', '')} {'' if is_anchor else element.get('id', '')}"))


def _is_menu(element: HtmlElement) -> bool:
    """Little but links, and not a list that a heading or a sentence introduces."""
    if element.tag not in ("ul", "div", "header", "aside") or len(links := element.findall(".//a")) < 2:
        return False
    before = element.getprevious()
    if before is not None and (
        before.tag in ("h2", "h3", "h4") or before.text_content().rstrip().endswith((":", "："))
    ):
        return False
    has_heading = element.tag != "header" and element.xpath(".//h2 | .//h3 | .//table")
    return not has_heading and sum(map(_length, links)) > 0.75 * _length(element)
