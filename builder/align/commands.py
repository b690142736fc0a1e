"""`kgqa link`, `embed`, `train-matcher` and `terms`."""

from pathlib import Path
from typing import Annotated, Literal

import typer
from pydantic import BaseModel

from builder.review.commands import NodeType, Who, reviewing
from kgqa.console import DEFAULT_DB, DbOption, JsonOption, print_json, progress_bars, tell
from kgqa.decoding import read_json_lines
from kgqa.errors import InputError, KgqaError
from kgqa.knowledge_base import KnowledgeBase

commands = typer.Typer()
terms_commands = typer.Typer(help="Review how concepts match your terminologies.", no_args_is_help=True)
commands.add_typer(terms_commands, name="terms")
Terms = Annotated[list[Path], typer.Option(help="The terminology; repeat it for each file of an RF2 release.")]
Matcher = Annotated[Path | None, typer.Option(help="A matcher of your own, from `kgqa train-matcher`.")]
Name = Annotated[str, typer.Argument(help="A concept's name.")]
Code = Annotated[str, typer.Argument(help="A term's code or name.")]


class Line(BaseModel):
    name: str


@commands.command()
def link(
    file: Annotated[Path, typer.Argument(help="JSON Lines with `name`.")],
    terms: Terms,
    top: Annotated[int, typer.Option(min=1, help="Candidates for each name.")] = 5,
    matcher: Matcher = None,
    as_json: Annotated[bool, typer.Option("--json", hidden=True)] = True,
) -> None:
    """Print each name's best terms, and whether the first is accepted."""
    from builder.align.terms.coding import Coder
    from builder.align.terms.reading import load_terminology

    read = list(read_json_lines(file, Line))
    if not read:
        raise InputError(f"{file} is empty")
    names = [line.name for line in read if isinstance(line, Line)]
    with progress_bars() as progress:
        codings = list(Coder(load_terminology(terms), matcher).code(names, top, progress))
    for coding in codings:
        print_json(coding.to_json())
    for error in read:
        if isinstance(error, InputError):
            tell(f"error: {error}")
    if len(names) < len(read):
        raise typer.Exit(1)


@commands.command()
def embed(db: DbOption = DEFAULT_DB) -> None:
    """Queue the names of similar meaning for review. Only new names are encoded."""
    from builder.align.embedding import find_neighbours
    from builder.publish.publishing import publish

    kb = KnowledgeBase(db)
    snapshot = kb.snapshot()
    types = {name for name, node_type in snapshot.schema.types.items() if not (node_type.record or node_type.literal)}
    names = [(concept.type, concept.name) for concept in snapshot.catalog.all_concepts() if concept.type in types]
    with progress_bars() as progress:
        pairs = find_neighbours(names, kb.ledger, progress)
        publish(kb.ledger, progress)
    tell(f"{len(names):,} concepts, {pairs:,} near pairs; `kgqa review list --kind merge` shows those with no veto.")


@commands.command()
def train_matcher(
    file: Annotated[Path, typer.Argument(help="JSON Lines with `name` and `concepts`, its terms' codes or names.")],
    terms: Terms,
    out: Annotated[Path, typer.Option(help="The file to write.")],
    synonyms: Annotated[list[Path] | None, typer.Option(help="A thesaurus to learn from too; may be repeated.")] = None,
) -> None:
    """Train a matcher for `kgqa link --matcher`."""
    from builder.align.matcher import training
    from builder.align.matcher.examples import read_examples
    from builder.align.terms.reading import load_terminologies, load_terminology

    if not out.parent.is_dir():
        raise InputError(f"{out.parent} is not a folder")
    terminology = load_terminology(terms)
    thesauri = [term for own in load_terminologies(synonyms) for term in own.terms] if synonyms else []
    with progress_bars() as progress:
        training.train_matcher(read_examples(file, terminology), terminology.terms, thesauri, progress).save(out)
    tell(f"Wrote {out}.")


@terms_commands.command("list")
def list_matches(
    db: DbOption = DEFAULT_DB,
    match: Literal["conflicting", "partial", "exact"] | None = None,
    name: Annotated[str, typer.Option(help="Only the concepts whose name holds this.")] = "",
    limit: Annotated[int, typer.Option(min=0, help="Of each kind of match; 0 shows all.")] = 20,
    as_json: JsonOption = False,
) -> None:
    """Show the conflicting, partial and exact matches."""
    from builder.align.terms.desk import TermDesk

    desk = TermDesk(KnowledgeBase(db))
    if not desk.alignment.terminologies:
        raise KgqaError(f"{db} has no terminology; add one with `kgqa build --terms FILE --db {db}`")
    for kind in (match,) if match else ("conflicting", "partial", "exact"):
        for row in desk.rows(kind, name, limit or None):
            term, state = row.link.term, "linked" if row.link.linked else "not linked"
            if as_json:
                print_json(desk.to_json(row))
            else:
                print(f"[{kind}, {state}] {row.concept.name} → {f'{term.code} {term.name}'.strip()}: {row.link.reason}")


@terms_commands.command("map")
def map_concept(name: Name, code: Code, who: Who, db: DbOption = DEFAULT_DB, type: NodeType = None) -> None:
    """Link a concept to a term."""
    from builder.align.terms.desk import TermDesk

    with reviewing(db, who):
        TermDesk(KnowledgeBase(db)).map(who, name, code, type)


@terms_commands.command()
def unmap(name: Name, code: Code, who: Who, db: DbOption = DEFAULT_DB, type: NodeType = None) -> None:
    """Say that a concept is not this term."""
    from builder.align.terms.desk import TermDesk

    with reviewing(db, who):
        TermDesk(KnowledgeBase(db)).map(who, name, code, type, linked=False)


@terms_commands.command()
def reparent(
    name: Name,
    parent: Annotated[str, typer.Argument(help="A concept's name, or a term's code or name.")],
    who: Who,
    db: DbOption = DEFAULT_DB,
    type: NodeType = None,
    inherit: Annotated[bool, typer.Option(help="Whether what holds for the parent holds for the concept.")] = False,
) -> None:
    """Put a concept under another, in place of its terminologies' parents."""
    from builder.align.terms.desk import TermDesk

    with reviewing(db, who):
        TermDesk(KnowledgeBase(db)).reparent(who, name, parent, type, inherit=inherit)
