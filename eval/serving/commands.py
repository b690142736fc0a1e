"""`kgqa eval serving`."""

from typing import Annotated

import typer

from kgqa.console import DEFAULT_DB, DbOption, print_json, progress_bars

commands = typer.Typer()


@commands.command()
def serving(
    db: DbOption = DEFAULT_DB,
    users: Annotated[int, typer.Option(min=2, max=200, help="How many ask at once, each without a pause.")] = 20,
    seconds: Annotated[int, typer.Option(min=1, max=3600)] = 300,
    builds: Annotated[int, typer.Option(min=0, help="How many times a source is added and published meanwhile.")] = 3,
) -> None:
    """Load-test a server of its own on a copy of the knowledge base: right answers a second, errors and memory."""
    from eval.serving.load import measure

    with progress_bars() as progress:
        figures = measure(db, users, seconds, builds, progress)
    print_json(figures)
