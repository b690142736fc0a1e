"""`kgqa eval reading`."""

from pathlib import Path
from typing import Annotated

import typer

from kgqa.console import print_json

commands = typer.Typer()


@commands.command()
def reading(
    pdfs: Annotated[list[Path], typer.Argument(help="PDFs with a text layer.", exists=True, dir_okay=False)],
    ocr_page: Annotated[int | None, typer.Option(min=1, help="Score OCR on this page against its text.")] = None,
) -> None:
    """Time the PDF reader against pdfplumber, or OCR against RapidOCR's defaults. One JSON line a file."""
    from eval.reading.comparisons import compare_ocr, compare_text_layer

    for path in pdfs:
        print_json({"file": path.name} | (compare_ocr(path, ocr_page) if ocr_page else compare_text_layer(path)))
