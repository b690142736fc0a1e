"""Joins the packages. `kgqa` runs a command; `python app.py` opens the app."""

import io
import sys

import typer

import builder.align.commands
import builder.check.commands
import builder.commands
import builder.extract.commands
import builder.review.commands
import builder.train.commands
import builder.ui.commands
import eval.commands
import kgqa.answer.commands
import kgqa.commands
import kgqa.export.commands
import kgqa.guard.commands
import kgqa.mine.commands
from kgqa.console import tell
from kgqa.errors import KgqaError, UsageError

cli = typer.Typer(
    help="Build a clinical knowledge graph and ask it questions. A research tool, not medical advice.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
cli.add_typer(builder.ui.commands.commands)
cli.add_typer(builder.commands.commands)
cli.add_typer(builder.extract.commands.commands)
cli.add_typer(builder.train.commands.commands)
cli.add_typer(builder.check.commands.commands)
cli.add_typer(builder.align.commands.commands)
cli.add_typer(kgqa.answer.commands.commands)
cli.add_typer(kgqa.commands.commands)
cli.add_typer(kgqa.guard.commands.commands)
cli.add_typer(kgqa.mine.commands.commands)
cli.add_typer(kgqa.export.commands.commands)
cli.add_typer(builder.review.commands.commands, name="review")
cli.add_typer(eval.commands.commands, name="eval")


def main(arguments: list[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        # A redirected stream on Windows would otherwise take the legacy code page.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        cli(arguments, prog_name="kgqa")
    except (KgqaError, OSError) as error:
        tell(f"error: {error}")
        sys.exit(2 if isinstance(error, UsageError) else 1)


if __name__ == "__main__":
    main(sys.argv[1:] or ["serve"])
