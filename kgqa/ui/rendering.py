"""HTML for the tabs. It all goes through auto-escaping templates, so text from documents and users stays text."""

import mimetypes
from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from kgqa.errors import KgqaError
from kgqa.ui.access import Access

STATIC = Path(__file__).parent / "static"
TEMPLATES = Environment(
    loader=PackageLoader("kgqa.ui"), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)


def render(template: str, access: Access, **values: Any) -> Markup:
    return Markup(TEMPLATES.get_template(template).render(access=access, say=access.say, **values))


def table_html(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> Markup:
    """Cells are escaped unless they are Markup."""
    return Markup(TEMPLATES.get_template("table.html").render(columns=columns, rows=rows))


def notice(text: str, *, warning: bool = False) -> Markup:
    return Markup('<p class="kg-notice{}">{}</p>').format(" warning" if warning else "", text)


def download_link(file_name: str, data: bytes, label: str) -> Markup:
    """The link holds the data itself, so no file is left on the server for someone else to fetch."""
    media_type = mimetypes.guess_type(file_name)[0] or "application/octet-stream"
    link = Markup('<a class="kg-button" download="{}" href="data:{};base64,{}">{}</a>')
    return link.format(file_name, media_type, b64encode(data).decode(), label)


@contextmanager
def reported() -> Iterator[None]:
    """Around an event handler's work, or as its decorator: shows a KgqaError to the user, without a traceback."""
    import gradio as gr

    try:
        yield
    except KgqaError as error:
        # Gradio reads the message as HTML.
        raise gr.Error(str(escape(error)), print_exception=False) from None
