"""Takes what was asked for out of a model's reply."""

import re
from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import Any, NamedTuple

THINKING = re.compile(r"<(?:think|thinking|reasoning)>", re.IGNORECASE)
THOUGHT = re.compile(r"</(?:think|thinking|reasoning)>", re.IGNORECASE)
LONGEST_TAG = len("<reasoning>")
QUERY_START = r"(?:OPTIONAL\s+MATCH|MATCH)\s*(?:\w+\s*=|\()|UNWIND\s*\["
CLAUSE = re.compile(r"\s*(?:MATCH|OPTIONAL|WITH|UNWIND|RETURN|UNION|ORDER|SKIP|LIMIT|WHERE|AND|OR)\b|\s+\S|[)}\]]")


class Reply(NamedTuple):
    text: str  # without the model's thinking
    cut_off: bool = False


def without_thinking(text: str) -> str:
    """Some chat templates open the block themselves, and a reply that is cut off never closes it."""
    return THINKING.split(THOUGHT.split(text)[-1])[0].strip()


def after_thinking(pieces: Iterable[str]) -> Iterator[str]:
    """A streamed reply, from the end of the think block that it opens with."""
    pieces, held = iter(pieces), ""
    for piece in pieces:
        held = (held + piece).lstrip()
        if THOUGHT.search(held) or (len(held) >= LONGEST_TAG and not THINKING.match(held)):
            break
    yield "" if THINKING.match(held) and not THOUGHT.search(held) else THOUGHT.split(held)[-1]
    yield from pieces


def last_block(text: str) -> str:
    """The last fenced block, or the whole text where there is none."""
    blocks = text.split("```")[1::2]
    return re.sub(r"\A(?:json|cypher|sql)\b", "", blocks[-1], flags=re.IGNORECASE).strip() if blocks else text


def json_in(text: str) -> Any:
    """The JSON in a reply, repaired if need be. None where there is none."""
    import json_repair

    try:
        value = json_repair.loads(last_block(text))
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict | list) else None


def query_in(text: str) -> str:
    """The final query of a reply, without the prose around it."""
    if "```" in text or not (start := re.search(QUERY_START, text, re.IGNORECASE)):
        return last_block(text).strip()
    query = text[start.start() :]
    if text[: start.start()].endswith("`"):
        return query.split("`")[0]
    first, *others = query.splitlines()
    return "\n".join([first, *takewhile(CLAUSE.match, others)]).strip()
