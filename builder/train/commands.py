"""`kgqa train`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from builder.extract.commands import SchemaOption, chosen_schema
from kgqa.console import print_json, progress_bars, tell
from kgqa.errors import InputError, UsageError
from kgqa.schema import Schema

if TYPE_CHECKING:
    from builder.train.examples import LabelledText

commands = typer.Typer()


@commands.command()
def train(
    files: Annotated[list[Path] | None, typer.Argument(help="JSON Lines with `text` and `triples`.")] = None,
    out: Annotated[Path, typer.Option(help="The new adapter's folder. An interrupted run resumes.")] = Path("adapter"),
    db: Annotated[Path | None, typer.Option(help="Also learn from this knowledge base's reviewed facts.")] = None,
    schema: SchemaOption = None,
    epochs: Annotated[int | None, typer.Option(min=1, help="Passes over the texts.")] = None,
    base_model: Annotated[str | None, typer.Option(help="Start anew from this Hugging Face model.")] = None,
    learning_rate: Annotated[float | None, typer.Option(min=1e-8, max=0.1)] = None,
    dev: Annotated[Path | None, typer.Option(help="Labelled texts to calibrate on; else a tenth of FILES.")] = None,
    precision: Annotated[float | None, typer.Option(min=0, max=1, help="Wanted of published triples.")] = None,
    generative: Annotated[bool, typer.Option("--generative", help="Tune a causal language model instead.")] = False,
    bits: Annotated[int | None, typer.Option(help="With --generative: 4, 8 or 16.")] = None,
    batch: Annotated[int | None, typer.Option(min=1, help="With --generative: examples a step.")] = None,
    reproduce: Annotated[Path | None, typer.Option(metavar="DATA", help="Train the shipped adapter anew.")] = None,
) -> None:
    """Fine-tune an extractor on your labelled texts or reviewed facts."""
    shared = _given(epochs=epochs, base_model=base_model, learning_rate=learning_rate)
    for_span, for_generative = _given(dev=dev, precision=precision), _given(bits=bits, batch=batch)
    if reproduce and (files or db or schema or generative or shared or for_span):
        raise UsageError("--reproduce follows the shipped recipe and takes only --out")
    if not (reproduce or files or db):
        raise UsageError("name a file of labelled texts, or a knowledge base with --db")
    if misplaced := for_span if generative else for_generative:
        raise UsageError(f"--{next(iter(misplaced))} {'does not go with' if generative else 'needs'} --generative")

    from builder.train.examples import read_labelled

    vocabulary = _schema(schema, db)
    examples = [example for file in files or [] for example in read_labelled(file, vocabulary)]
    examples += _reviewed(db) if db else []
    if dev:
        for_span["dev"] = read_labelled(dev, vocabulary)
    with progress_bars() as progress:
        if generative:
            from builder.train.generative.plan import Plan
            from builder.train.generative.training import train_generative

            print_json(train_generative(examples, out, vocabulary, Plan(**shared, **for_generative), progress))
            return

        from builder.train import training

        if reproduce:
            uncalibrated = training.reproduce(reproduce / "data", out, progress)
        else:
            uncalibrated = training.train(examples, out, vocabulary, **shared, **for_span, progress=progress)
    for language in uncalibrated:
        tell(f"note: too few held-out triples in {language} to calibrate on, so confidences may be off")
    tell(f"Trained {out}. Use it with --extractor {out}")


def _given(**options: Any) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


def _schema(path: Path | None, db: Path | None) -> Schema:
    from kgqa.ledger.ledger import Ledger

    return Ledger(db).schema() if db and not path else chosen_schema(path)


def _reviewed(db: Path) -> list["LabelledText"]:
    from builder.review.export import training_examples
    from builder.train.examples import LabelledText

    if not (examples := training_examples(db)):
        raise InputError(f"{db} has no reviewed claims from prose; accept or reject some with `kgqa review`")
    return [LabelledText.model_validate(example) for example in examples]
