"""`kgqa cypher`."""

from typing import Annotated

import typer

from kgqa.console import DEFAULT_DB, DbOption, JsonOption, print_json, tell
from kgqa.knowledge_base import KnowledgeBase

commands = typer.Typer()


@commands.command()
def cypher(
    query: Annotated[str, typer.Argument(help="One reading query.")],
    db: DbOption = DEFAULT_DB,
    as_json: JsonOption = False,
    rows: Annotated[int, typer.Option(min=1, max=1_000_000, help="Return at most so many rows.")] = 1000,
    seconds: Annotated[float, typer.Option(min=0.1, max=3600, help="Stop the query after so long.")] = 10,
) -> None:
    """Run a read-only Cypher query, within limits of time, memory and rows."""
    from kgqa.guard.guarded import run_guarded
    from kgqa.guard.values import as_text
    from kgqa.guard.workers import Limits

    result = run_guarded(KnowledgeBase(db).snapshot(), query, limits=Limits(seconds=seconds, rows=rows))
    if as_json:
        print_json(result.to_json())
        return
    for row in (result.columns, *result.rows):
        print("\t".join(" ".join(as_text(value).split()) for value in row))
    for note in result.notes + [f"only the first {rows} rows are shown; --rows shows more"] * result.truncated:
        tell(f"note: {note}")
