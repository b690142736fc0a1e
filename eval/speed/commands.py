"""`kgqa eval speed`."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

import typer

from kgqa.console import JsonOption, print_json, progress_bars
from kgqa.errors import UsageError

commands = typer.Typer()
GROWTH = 10


@commands.command()
def speed(
    parts: Annotated[list[str] | None, typer.Argument(help="Of graph, documents and cases; by default all.")] = None,
    scale: Annotated[int, typer.Option(min=1, max=100, help="1 is 30,000 triples, and 1,000 cases.")] = 1,
    as_json: JsonOption = False,
) -> None:
    """Time each feature on generated input and on ten times as much, with peak memory and the ratio to a baseline."""
    from eval.speed.features import PARTS

    if unknown := set(parts or ()) - PARTS.keys():
        raise UsageError(f"{', '.join(sorted(unknown))}: no such part; these are: {', '.join(PARTS)}")
    rows: list[dict[str, Any]] = []
    with progress_bars() as progress:
        for done, part in enumerate(chosen := parts or list(PARTS)):
            progress("Timing", done, len(chosen))
            with TemporaryDirectory() as one, TemporaryDirectory() as other:
                runs = list(PARTS[part](Path(one), scale)), list(PARTS[part](Path(other), scale * GROWTH))
            for small, large in zip(*runs, strict=True):
                seconds, megabytes = large.timing
                rows.append(
                    {
                        "feature": large.feature,
                        "interface": large.interface,
                        "seconds": round(small.timing.seconds, 4),
                        "seconds_at_10x": round(seconds, 4),
                        "growth": round(seconds / small.timing.seconds, 1),
                        "peak_mb": megabytes and round(megabytes),
                        "times_baseline": large.baseline_seconds and round(large.baseline_seconds / seconds, 1),
                    }
                )
    if as_json:
        for row in rows:
            print_json(row)
    else:
        show(rows)


def show(rows: list[dict[str, Any]]) -> None:
    from rich.console import Console
    from rich.table import Table

    table = Table(*(name.replace("_", " ") for name in rows[0]), box=None)
    for row in rows:
        table.add_row(*("" if value is None else str(value) for value in row.values()))
    Console(width=120).print(table)
