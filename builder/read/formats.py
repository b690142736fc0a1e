"""Chooses the reader for a source."""

from builder.read.archives import unpacked
from builder.read.graphs.triples import read_triples
from builder.read.grids import GRID_SUFFIXES, read_grids
from builder.read.reading import Reading, ReadOptions
from builder.read.sources import RawSource
from builder.read.text import read_text
from kgqa.decoding import decode
from kgqa.errors import InputError
from kgqa.schema import Schema

TEXT_SUFFIXES = (".txt", ".text", ".md", ".markdown", "")


def read(source: RawSource, schema: Schema, options: ReadOptions) -> Reading:
    """Raises InputError with the cause, which does not repeat the source's name."""
    source = unpacked(source, options)
    if not source.data.strip():
        raise InputError("it is empty")
    if source.suffix == ".pdf":
        from builder.read.pdf.reader import read_pdf

        return read_pdf(source, options)
    if source.suffix in GRID_SUFFIXES:
        return read_triples(source, read_grids(source, options), schema, options)
    if source.suffix in TEXT_SUFFIXES:
        return Reading(read_text(source, decode(source.data)))
    raise InputError(f"{source.suffix} files are not supported")
