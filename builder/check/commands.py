"""`kgqa train-verifier`."""

from pathlib import Path
from typing import Annotated

import typer

from kgqa.console import print_json
from kgqa.errors import UsageError

commands = typer.Typer()


@commands.command()
def train_verifier(
    out: Annotated[Path, typer.Argument(help="A new file, to pass to `kgqa build --rules`.")],
    db: Annotated[Path | None, typer.Option(help="Learn from this knowledge base's reviewed claims too.")] = None,
    precision: Annotated[
        float | None,
        typer.Option(min=0.5, max=0.99, help="The share of published claims to be right; 0.89 unless given."),
    ] = None,
) -> None:
    """Train the verifier, and print its precision and recall on sources that it was not trained on."""
    from builder.check import training
    from kgqa.ledger.ledger import Ledger

    if out.exists():
        raise UsageError(f"{out} exists; name a new file")
    reviewed = list(training.reviewed_examples(Ledger(db))) if db else []
    verifier, figures = training.train([*training.shipped_examples(), *reviewed], precision or training.PRECISION)
    training.write(verifier, out)
    print_json(figures | {"reviewed": len(reviewed)})
