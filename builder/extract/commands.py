"""`kgqa extract`."""

from pathlib import Path
from typing import Annotated

import typer
from pydantic import BaseModel

from kgqa.console import print_json, progress_bars, tell
from kgqa.datafiles import load_data
from kgqa.decoding import read_bytes, read_json_lines
from kgqa.errors import InputError
from kgqa.ledger.terms import Term
from kgqa.schema import Schema, default_schema

commands = typer.Typer()
ExtractorOption = Annotated[str | None, typer.Option(help="A trained adapter's folder, or an LLM.")]
SchemaOption = Annotated[Path | None, typer.Option(help="Your own schema file.")]


class Line(BaseModel):
    id: str | int | None = None
    text: str


def chosen_schema(path: Path | None) -> Schema:
    return load_data(path, Schema) if path else default_schema()


def _terms(path: Path) -> list[Term]:
    from builder.align.terms.reading import read_terms
    from builder.read.sources import RawSource

    source = RawSource(str(path), path.name, read_bytes(path))
    try:
        return read_terms(source)[1]
    except InputError as error:
        raise InputError(f"{path}: {error}") from error


@commands.command()
def extract(
    file: Annotated[Path, typer.Argument(help="JSON Lines with `id` and `text`.")],
    extractor: ExtractorOption = None,
    schema: SchemaOption = None,
    terms: Annotated[list[Path] | None, typer.Option(help="A terminology whose names back up the model.")] = None,
) -> None:
    """Print each text's triples, with the names as written."""
    from builder.extract import extracting
    from builder.extract.choose import load_extractor

    read = list(read_json_lines(file, Line))
    if not read:
        raise InputError(f"{file} is empty")
    lines = [line for line in read if isinstance(line, Line)]
    chosen = load_extractor(extractor, chosen_schema(schema), [term for path in terms or () for term in _terms(path)])
    with progress_bars() as progress:
        extractions = extracting.extract([line.text for line in lines], chosen, progress)
    for line, extraction in zip(lines, extractions, strict=True):
        triples = [extracting.triple_json(triple) for triple in extraction.triples]
        print_json({"id": line.id, "triples": triples, "ungrounded": extraction.ungrounded})
    for error in read:
        if isinstance(error, InputError):
            tell(f"error: {error}")
    if len(lines) < len(read):
        raise typer.Exit(1)
