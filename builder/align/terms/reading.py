"""Reads a terminology or thesaurus of any supported format."""

from collections.abc import Sequence
from pathlib import Path

from builder.align.terms.obo import read_obo
from builder.align.terms.rf2 import is_rf2, read_rf2
from builder.align.terms.tables import read_table
from builder.align.terms.terminology import Terminology, terminologies_of
from builder.read.archives import unpacked
from builder.read.grids import read_grids
from builder.read.reading import ReadOptions
from builder.read.sources import GRID_SUFFIXES, Failure, RawSource, collect
from kgqa.decoding import decode
from kgqa.documents import Block, Document
from kgqa.errors import InputError, UsageError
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


def load_terminologies(paths: Sequence[Path]) -> list[Terminology]:
    """From files or folders, with no knowledge base."""
    files = {}
    for source in collect([str(path) for path in paths], ReadOptions()):
        if isinstance(source, Failure):
            raise InputError(f"{source.source}: {source.cause}")
        try:
            files[source.id] = read_terms(source)[1]
        except InputError as error:
            raise InputError(f"{source.id}: {error}") from error
    if not (named := [terminology for terminology in terminologies_of(files) if terminology.terms]):
        raise InputError(f"{', '.join(map(str, paths))}: no term has a name; of RF2, give the description file too")
    return named


def load_terminology(paths: Sequence[Path]) -> Terminology:
    first, *others = load_terminologies(paths)
    if others:
        raise UsageError(f"{first.sources[0]} and {others[0].sources[0]} have different codes; give one at a time")
    return first
