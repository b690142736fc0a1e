"""`kgqa facts`, `text` and `sources`."""

import sys
from collections import Counter
from typing import Annotated

import typer

from kgqa.claims import Status
from kgqa.console import DEFAULT_DB, DbOption, print_json
from kgqa.knowledge_base import KnowledgeBase

commands = typer.Typer()


@commands.command()
def facts(
    db: DbOption = DEFAULT_DB,
    status: Annotated[Status, typer.Option(help="Which facts.")] = "published",
    as_json: Annotated[bool, typer.Option("--json", hidden=True)] = True,
) -> None:
    """Print the facts with their evidence, as JSON Lines."""
    for fact in KnowledgeBase(db).facts(status):
        print_json(fact.to_json())


@commands.command()
def text(
    source: Annotated[str, typer.Argument(help="Its path, URL or unique file name.")], db: DbOption = DEFAULT_DB
) -> None:
    """Print a source's stored text, which evidence offsets point into."""
    sys.stdout.buffer.write(KnowledgeBase(db).text(source).encode())


@commands.command()
def sources(db: DbOption = DEFAULT_DB) -> None:
    """List the sources and how many claims each gave, as JSON Lines."""
    ledger = KnowledgeBase(db).ledger
    for source in ledger.sources().values():
        claims: Counter[str] = Counter()
        for status, _, count in ledger.tally(source):
            claims[status] += count
        details = {"path": source.path, "kind": source.kind, "title": source.title, "year": source.year}
        print_json({"source": source.label, **details, "claims": claims})
