"""`kgqa eval extraction`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from builder.extract.commands import ExtractorOption, SchemaOption, chosen_schema
from kgqa.console import print_json, progress_bars, tell
from kgqa.errors import UsageError

commands = typer.Typer()


@commands.command()
def extraction(
    file: Annotated[Path | None, typer.Argument(help="Your labelled JSON Lines, in place of the public sets.")] = None,
    data: Annotated[Path | None, typer.Option(envvar="KGQA_DATA", help="The folder of public data.")] = None,
    only: Annotated[list[str] | None, typer.Option(help="One public set's name; may be repeated.")] = None,
    extractor: ExtractorOption = None,
    compare: Annotated[list[str] | None, typer.Option(help="Another extractor, such as an untuned LLM.")] = None,
    schema: SchemaOption = None,
    limit: Annotated[int | None, typer.Option(min=1, help="Score only so many texts of each set.")] = None,
    speed: Annotated[bool, typer.Option("--speed", help="Also time it against plain transformers.")] = False,
    baselines: Annotated[int, typer.Option(min=0, metavar="EPOCHS", help="Also train and score the baselines.")] = 0,
    train: Annotated[Path | None, typer.Option(help="With FILE: what the baselines learn from.")] = None,
    out: Annotated[Path, typer.Option(help="The report's folder.")] = Path("reports"),
) -> None:
    """Score an extractor, and write a report with plots."""
    from builder.extract.choose import load_extractor
    from builder.train.examples import read_labelled
    from builder.train.recipe import Corpus
    from eval.extraction.benchmark import LabelledSet, benchmark, public_sets
    from eval.extraction.report import write_report

    vocabulary = chosen_schema(schema)
    if file:
        if baselines and not train:
            raise UsageError("the baselines need labelled texts to learn from: give --train")
        taught = read_labelled(train, vocabulary) if train else ()
        sets = [LabelledSet(file.name, Corpus(), read_labelled(file, vocabulary), taught)]
    elif data and not schema:
        sets = public_sets(data / "data")
    else:
        raise UsageError("name a file of labelled texts, or the public data with --data and no --schema")
    names = [labelled.name for labelled in sets]
    if unknown := set(only or ()) - set(names):
        raise UsageError(f"there is no set {unknown.pop()}; choose from {', '.join(names)}")
    chosen, results = load_extractor(extractor, vocabulary), []
    rivals = {spec: load_extractor(spec, vocabulary) for spec in compare or ()}
    with progress_bars() as progress:
        for labelled in sets:
            if labelled.name in (only or names):
                results.append(
                    benchmark(
                        labelled,
                        chosen,
                        vocabulary,
                        rivals=rivals,
                        limit=limit,
                        baseline_epochs=baselines,
                        speed=speed,
                        progress=progress,
                    )
                )
    for result in results:
        for system, scores in result.systems.items():
            figures = {"triples": asdict(scores.triples), "published": asdict(scores.published)}
            print_json({"set": result.name, "system": system, **figures})
        if result.speed:
            print_json({"set": result.name, "speed": asdict(result.speed)})
    tell(f"Report: {write_report(out, results)}")
