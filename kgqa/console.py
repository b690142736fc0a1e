"""What every command shares. Results go to standard output; progress and messages go to standard error."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

DEFAULT_DB = Path("knowledge-base")
DbOption = Annotated[Path, typer.Option("--db", envvar="KGQA_DB", help="The knowledge base's folder.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON, one result a line.")]

# Told what is being done, how much of it is done, and how much there is.
Progress = Callable[[str, int, int], None]


def no_progress(label: str, done: int, total: int) -> None:
    """The Progress of callers who want none."""


def print_json(value: Any) -> None:
    print(json.dumps(value, ensure_ascii=False))


def tell(message: str) -> None:
    print(message, file=sys.stderr)


@contextmanager
def progress_bars() -> Iterator[Progress]:
    """One bar per label; a finished bar disappears."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, TaskID, TextColumn, TimeRemainingColumn
    from rich.progress import Progress as Bars

    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    console = Console(stderr=True)
    tasks: dict[str, TaskID] = {}
    with Bars(
        *columns, console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal
    ) as bars:

        def show(label: str, done: int, total: int) -> None:
            if label not in tasks:
                tasks[label] = bars.add_task(label)
            bars.update(tasks[label], completed=done, total=total)
            if done >= total:
                bars.remove_task(tasks.pop(label))

        yield show
