"""A reply line by line, so that a page can lay out what a terminal prints."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from kgqa.answer.voice import Voice

Tone = Literal["", "against", "warning"]


@dataclass(frozen=True, slots=True)
class Line:
    # heading: opens a block. item: `label` is its name. detail: belongs to the item above; `label` says what it is.
    kind: Literal["heading", "item", "detail"]
    text: str  # it ends with its citations, such as [1][2]
    label: str = ""
    tone: Tone = ""


def plain_text(lines: Iterable[Line], voice: Voice) -> str:
    written = []
    for line in lines:
        if line.kind == "heading":
            written.append(f"\n{line.text}")
        elif line.kind == "item":
            written.append(f"- {line.label}{line.text}")
        else:
            written.append(f"    {voice.say('labelled', line.label, line.text) if line.label else line.text}")
    return "\n".join(written).strip()
