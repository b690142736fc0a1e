"""Cypher text to a tree, and names and strings back to text."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from lark import Lark, Tree, UnexpectedInput, UnexpectedToken

from kgqa.errors import KgqaError

Syntax = Tree[Any]

LONGEST_QUERY = 5000
DEEPEST_TREE = 60
ONLY_READING = "only one reading query is allowed, made of MATCH, WHERE, WITH, UNWIND, RETURN and UNION"
ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "\\": "\\", "'": "'", '"': '"'}
UNWRITABLE = re.compile(r"[\x00\ud800-\udfff]")


class QueryError(KgqaError):
    """The query was refused, was stopped or failed. The message tells its author what to change."""


class RefusedError(QueryError):
    def __init__(self, reason: str) -> None:
        super().__init__(f"the query was refused: {reason}")


@cache
def parser() -> Lark:
    grammar = Path(__file__).with_name("cypher.lark").read_text(encoding="utf-8")
    return Lark(grammar, start="query", parser="lalr", propagate_positions=True)


def parse(query: str) -> Syntax:
    if len(query) > LONGEST_QUERY:
        raise RefusedError(f"it has {len(query):,} characters, and the limit is {LONGEST_QUERY:,}")
    try:
        return shallow(parser().parse(writable(query)))
    except UnexpectedInput as error:
        if isinstance(error, UnexpectedToken) and error.token.type == "$END":
            raise RefusedError(f"it is unfinished or has no RETURN; {ONLY_READING}") from error
        unexpected = query[error.pos_in_stream :].split()[0][:30]
        advice = "write values in place of parameters" if unexpected.startswith("$") else ONLY_READING
        raise RefusedError(
            f"unexpected “{unexpected}” at line {error.line}, column {error.column}; {advice}"
        ) from error


def shallow(tree: Syntax) -> Syntax:
    level = [tree]
    for _ in range(DEEPEST_TREE):
        level = [child for parent in level for child in parent.children if isinstance(child, Tree)]
    if level:
        raise RefusedError("it is nested too deeply")
    return tree


def writable(text: str) -> str:
    if UNWRITABLE.search(text):
        raise RefusedError("it holds a null character or a broken one")
    return text


def name_of(name: Syntax) -> str:
    text = str(name.children[0]).strip("`")
    if text.startswith("_"):
        raise RefusedError(f"names that start with an underscore, such as {text}, are the database's own")
    return text


def text_of(string: Syntax) -> str:
    def unescape(escape: re.Match[str]) -> str:
        return chr(int(escape[1], 16)) if escape[1] else ESCAPES.get(escape[2], escape[0])

    return writable(re.sub(r"\\(?:u([0-9a-fA-F]{4})|(.))", unescape, str(string.children[0])[1:-1]))


def as_name(name: str) -> str:
    """Always quoted, so that `order` and `desc` are names like any other."""
    return f"`{name}`"


def as_string(text: str) -> str:
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'"
