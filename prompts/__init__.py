"""Every prompt and few-shot example, as files."""

from functools import cache
from pathlib import Path
from string import Template

FOLDER = Path(__file__).parent


@cache
def _template(name: str) -> Template:
    return Template((FOLDER / f"{name}.txt").read_text(encoding="utf-8").strip())


def render(prompt: str, /, **values: object) -> str:
    """A prompt's file with its $names filled in. The values are never read as templates themselves."""
    return _template(prompt).substitute(values)
