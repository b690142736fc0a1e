"""`kgqa eval cases` and `kgqa eval mining`."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from kgqa.console import print_json, tell

commands = typer.Typer()
LABELLED = Path(__file__).parent / "labelled"


@commands.command()
def cases(
    prescriptions: Annotated[
        list[Path] | None, typer.Option(help="JSON Lines with text and herbs. Default: the model-labelled sets.")
    ] = None,
    symptoms: Annotated[Path | None, typer.Option(help="JSON Lines with text and entities, as tcmeval-sdt.")] = None,
    extractor: Annotated[str | None, typer.Option(help="As for kgqa build; `none` scores the rules alone.")] = None,
    misses: Annotated[bool, typer.Option("--misses", help="List what was misread.")] = False,
) -> None:
    """Score the reading of prescriptions, and of symptoms in case records."""
    from builder.extract.choose import load_extractor
    from eval.cases.accuracy import score_prescriptions, score_symptoms
    from kgqa.schema import default_schema

    scores = {path.name: score_prescriptions(path) for path in prescriptions or sorted(LABELLED.glob("*.jsonl"))}
    if symptoms:
        model = None if extractor == "none" else load_extractor(extractor, default_schema())
        scores |= {f"{symptoms.name}, {way}": score for way, score in score_symptoms(symptoms, model).items()}
    for name, score in scores.items():
        print_json({"set": name, **score.to_json()})
        for miss in score.misses if misses else ():
            tell(miss)


@commands.command()
def mining(
    table: Annotated[Path, typer.Argument(help="A CSV file whose column 处方 holds herbs joined by 、.")],
    db: Annotated[Path | None, typer.Option(help="Keep the knowledge base here, or reuse it.")] = None,
    min_support: Annotated[float, typer.Option(min=0.0001, max=1)] = 0.005,
) -> None:
    """Time the build, top herbs and rules, and check them against pandas and mlxtend (the dev group has those)."""
    from eval.cases.speed import measure

    with TemporaryDirectory() as scratch:
        print_json(measure(table, db or Path(scratch) / "db", min_support, Path(scratch)))
