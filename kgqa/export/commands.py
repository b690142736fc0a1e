"""`kgqa export`."""

from pathlib import Path
from pkgutil import resolve_name
from typing import Annotated, Literal

import typer

from kgqa.console import DEFAULT_DB, DbOption, tell
from kgqa.errors import UsageError
from kgqa.knowledge_base import KnowledgeBase

commands = typer.Typer()
Format = Literal["jsonl", "csv", "neo4j", "graphml", "rdf", "ngql"]
# Named, not imported: rdflib and networkx would slow the start of every command.
WRITERS: dict[Format, str] = {
    "jsonl": "kgqa.export.tables:write_json_lines",
    "csv": "kgqa.export.tables:write_triples",
    "neo4j": "kgqa.export.tables:write_neo4j_admin",
    "graphml": "kgqa.export.graphml:write_graphml",
    "rdf": "kgqa.export.rdf:write_rdf",
    "ngql": "kgqa.export.ngql:write_ngql",
}
ENDINGS: dict[str, Format] = {".jsonl": "jsonl", ".csv": "csv", ".graphml": "graphml", ".nt": "rdf", ".ngql": "ngql"}


@commands.command()
def export(
    out: Annotated[Path, typer.Argument(help="The file to write; for neo4j, a folder.")],
    db: DbOption = DEFAULT_DB,
    chosen: Annotated[Format | None, typer.Option("--format", help="By default, from the file's ending.")] = None,
) -> None:
    """Write the published graph, with its qualifiers and evidence, in another tool's format."""
    if (chosen := chosen or ENDINGS.get(out.suffix.lower())) is None:
        raise UsageError(f"{out} does not end in one of {', '.join(ENDINGS)}; choose a --format")
    kb = KnowledgeBase(db)
    if str(out.resolve()) in kb.ledger.sources():
        raise UsageError(f"{out} is a source of this knowledge base; export to another file")
    out.parent.mkdir(parents=True, exist_ok=True)
    resolve_name(WRITERS[chosen])(kb.snapshot(), out)
    tell(f"Wrote {out}.")
