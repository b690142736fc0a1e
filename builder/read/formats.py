"""Chooses the reader for a source. Each is imported when it is needed, since their libraries are slow to load."""

from builder.read.archives import unpacked
from builder.read.grids import Grid, read_grids
from builder.read.reading import Reading, ReadOptions
from builder.read.sources import GRID_SUFFIXES, HTML_SUFFIXES, JSON_SUFFIXES, TEXT_SUFFIXES, RawSource
from kgqa.decoding import decode
from kgqa.errors import InputError
from kgqa.schema import Schema

SUPPORTED = "PDF, DOCX, HTML, Markdown, text, CSV, TSV, XLSX, JSON and N-Triples are"
SAVE_AS = {
    ".doc": "DOCX",
    ".wps": "DOCX",
    ".rtf": "DOCX",
    ".odt": "DOCX",
    ".caj": "PDF",
    ".ttl": "N-Triples",
    ".owl": "N-Triples",
}


def read(source: RawSource, schema: Schema, options: ReadOptions) -> Reading:
    """Raises InputError with the cause, which does not repeat the source's name."""
    source = unpacked(source, options)
    if not source.data or source.data.isspace():
        raise InputError("it is empty")
    if grids := _grids(source, options):
        from builder.read.graphs.triples import read_triples

        reading = read_triples(source, grids, schema, options)
    else:
        reading = _prose(source, schema, options)
    return reading._replace(notes=[*source.notes, *reading.notes])


def _grids(source: RawSource, options: ReadOptions) -> list[Grid]:
    from builder.read.graphs.records import json_grid, ntriples_grid

    if source.suffix in GRID_SUFFIXES:
        return read_grids(source, options) or [Grid("", "", [])]
    if source.suffix in JSON_SUFFIXES:
        return [json_grid(decode(source.data))]
    return [ntriples_grid(decode(source.data))] if source.suffix == ".nt" else []


def _prose(source: RawSource, schema: Schema, options: ReadOptions) -> Reading:
    if source.suffix == ".pdf" or source.data.startswith(b"%PDF-"):
        from builder.read.pdf.reader import read_pdf

        return read_pdf(source, options)
    if source.suffix == ".docx":
        from builder.read.word import read_docx

        return Reading(read_docx(source, options))
    if source.suffix not in (*TEXT_SUFFIXES, *HTML_SUFFIXES):
        remedy = f"save it as {SAVE_AS[source.suffix]}" if source.suffix in SAVE_AS else SUPPORTED
        raise InputError(f"{source.suffix} files are not supported; {remedy}")

    from builder.read.text import read_text
    from builder.read.web.page import markup_in_json, read_html

    text = decode(source.data)
    if not text.strip():
        raise InputError("it is empty")
    if markup := (text if source.suffix in HTML_SUFFIXES else markup_in_json(text)):
        return read_html(source, markup, schema)
    return read_text(source, text)
