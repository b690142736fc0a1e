"""`kgqa eval documents`."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from kgqa.console import print_json, progress_bars

commands = typer.Typer()


@commands.command()
def documents(
    file: Annotated[Path, typer.Argument(help="JSON Lines of cases: sources, ask, expect, together, never...")],
    root: Annotated[Path, typer.Option(help="The folder that the cases' sources are relative to.")] = Path(),
    keep: Annotated[Path | None, typer.Option(help="Keep the knowledge bases here; a rerun reuses them.")] = None,
) -> None:
    """Build each case's sources and ask its questions. Prints each case that is not met, then the totals."""
    from eval.documents.cases import read_cases
    from eval.documents.scoring import score_all, summary

    cases = read_cases(file)
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch, progress_bars() as progress:
        scored = list(score_all(cases, root, keep or Path(scratch), progress))
    for one in scored:
        if one.faults:
            print_json(one._asdict())
    print_json(summary(scored))
