"""A table of triples, or a table that a column mapping turns into triples."""

from pathlib import Path

from builder.read.graphs.layouts import layout_of, why_no_layout
from builder.read.graphs.mapping import Mapping
from builder.read.graphs.rows import RowReader
from builder.read.grids import Grid
from builder.read.reading import Reading, ReadOptions
from builder.read.sources import MAPPING_SUFFIX, RawSource
from builder.read.titles import title_from_name, year_of
from kgqa.claims import Claim
from kgqa.datafiles import load_data
from kgqa.documents import Document
from kgqa.errors import InputError
from kgqa.ledger.sources import is_url
from kgqa.schema import Schema


def mapping_path(source: RawSource, options: ReadOptions) -> Path | None:
    """The mapping beside the file (`drugs.csv.mapping.yaml`), or else the one given for the whole build."""
    beside = Path(source.id + MAPPING_SUFFIX)
    return beside if not is_url(source.id) and beside.is_file() else options.mapping


def read_triples(source: RawSource, grids: list[Grid], schema: Schema, options: ReadOptions) -> Reading:
    path = mapping_path(source, options)
    mapping = load_data(path, Mapping) if path else None
    claims: list[Claim] = []
    notes: list[str] = []
    offset = 0
    for grid in grids:
        sheet = f"sheet {grid.name}: " if len(grids) > 1 else ""
        if layout := layout_of(grid, schema, mapping):
            reader = RowReader(grid, layout, schema, offset)
            claims += reader.claims()
            if layout.mapping.name and layout.mapping is not mapping:
                notes.append(f"{sheet}read as {layout.mapping.name}")
            notes += (sheet + note for note in reader.notes())
        elif grid.rows:
            notes.append(sheet + why_no_layout(grid, mapping))
        offset += len(grid.text) + 1
    if not claims:
        raise InputError("; ".join(notes) or "it has no rows of data")
    text = "\n".join(grid.text for grid in grids)
    title = title_from_name(source.stem)
    return Reading(Document(source.id, text, "triples", title, year_of(title, source.stem, "")), claims, notes)
