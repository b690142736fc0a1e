"""Reads a terminology or thesaurus of any supported format."""

from builder.align.terms.obo import read_obo
from builder.align.terms.rf2 import is_rf2, read_rf2
from builder.align.terms.tables import read_table
from builder.read.archives import unpacked
from builder.read.grids import GRID_SUFFIXES, read_grids
from builder.read.reading import ReadOptions
from builder.read.sources import RawSource
from kgqa.decoding import decode
from kgqa.documents import Block, Document
from kgqa.errors import InputError
from kgqa.ledger.terms import Term


def read_terms(source: RawSource, options: ReadOptions | None = None) -> tuple[Document, list[Term]]:
    """The document's blocks are the terms' places in its text, in the terms' order."""
    options = options or ReadOptions()
    if source.suffix not in (".obo", ".txt", *GRID_SUFFIXES):
        raise InputError("a terminology is an OBO file, a table in CSV, TSV or XLSX, or an RF2 file of SNOMED CT")
    data = unpacked(source, options).data
    if source.suffix == ".obo":
        text = decode(data)
        located = list(read_obo(text))
    elif is_rf2(data):
        text = decode(data)
        located = read_rf2(text)
    else:
        text, located = read_table(read_grids(source, options))
    if not located:
        raise InputError("it holds no terms")
    blocks = tuple(Block("item", *span) for span, _ in located)
    return Document(source.id, text, "terms", source.stem, blocks=blocks), [term for _, term in located]
