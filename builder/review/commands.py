"""`kgqa review`."""

import getpass
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from kgqa.console import DEFAULT_DB, DbOption, JsonOption, print_json, tell
from kgqa.knowledge_base import KnowledgeBase

if TYPE_CHECKING:
    from builder.review.deciding import Reviewer

commands = typer.Typer(help="Work through the review queue, and report on quality.", no_args_is_help=True)
Who = Annotated[str, typer.Option(envvar="KGQA_REVIEWER", default_factory=getpass.getuser, help="The reviewer's name.")]
Ids = Annotated[list[str], typer.Argument(help="Ids of claims or facts.")]
Qualifiers = Annotated[list[str] | None, typer.Option("--qualifier", metavar="NAME=VALUE", help="May be repeated.")]
NodeType = Annotated[str | None, typer.Option("--type", help="Needed where the names are of several types.")]
Graphs = Annotated[list[Path], typer.Option("--db", envvar="KGQA_DB", help="A knowledge base; repeat it to compare.")]


@contextmanager
def reviewing(db: Path, who: str) -> Iterator["Reviewer"]:
    """Names the decisions taken inside, and publishes them."""
    from builder.review.deciding import Reviewer

    kb = KnowledgeBase(db)
    reviewer, known = Reviewer(kb, who), len(kb.ledger.history())
    yield reviewer
    for decision in kb.ledger.history()[known:]:
        tell(f"Decision {decision.id}: {decision.action} {decision.target}".strip())
    reviewer.publish()


@commands.command("list")
def list_queue(
    db: DbOption = DEFAULT_DB,
    kind: Literal["flag", "claim", "conflict", "merge", "chain"] | None = None,
    limit: Annotated[int, typer.Option(min=0, help="0 shows all, as --json does.")] = 20,
    as_json: JsonOption = False,
) -> None:
    """Show what awaits review, riskiest first."""
    from builder.review.queue import review_queue
    from builder.review.wording import describe

    entries = review_queue(KnowledgeBase(db), kind)
    if as_json:
        for entry in entries:
            print_json(entry.to_json())
        return
    shown = entries[: limit or None]
    for entry in shown:
        print(f"[{entry.kind}] {entry.reason}")
        if entry.names:
            print(f"  {entry.summary}")
        for fact in entry.facts:
            place = fact.evidence[0]
            page = f"page {place.page}, " if place.page else ""
            print(f"  {fact.id}  {describe(fact)}\n      {place.source}, {page}line {place.line}: {place.quote}")
    tell(f"Showing {len(shown):,} of {len(entries):,}.")


@commands.command()
def accept(ids: Ids, who: Who, db: DbOption = DEFAULT_DB) -> None:
    """Publish claims."""
    with reviewing(db, who) as reviewer:
        reviewer.accept(ids)


@commands.command()
def reject(ids: Ids, who: Who, db: DbOption = DEFAULT_DB) -> None:
    """Keep claims out of the graph."""
    with reviewing(db, who) as reviewer:
        reviewer.reject(ids)


@commands.command()
def edit(
    identity: Annotated[str, typer.Argument(metavar="ID")],
    who: Who,
    db: DbOption = DEFAULT_DB,
    head: str | None = None,
    head_type: str | None = None,
    relation: str | None = None,
    tail: str | None = None,
    tail_type: str | None = None,
    negated: Annotated[bool | None, typer.Option("--negated/--affirmed")] = None,
    qualifiers: Qualifiers = None,
) -> None:
    """Correct a claim and publish it. NAME= with no value drops a qualifier."""
    from builder.review.deciding import parse_qualifiers

    given = {"head": head, "head_type": head_type, "relation": relation, "tail": tail, "tail_type": tail_type}
    changes = {name: value for name, value in (given | {"negated": negated}).items() if value is not None}
    with reviewing(db, who) as reviewer:
        merged = reviewer.claims([identity])[0].qualifiers | parse_qualifiers(qualifiers or [])
        reviewer.edit(identity, changes | {"qualifiers": {name: value for name, value in merged.items() if value}})


@commands.command()
def add(
    head: str,
    head_type: str,
    relation: str,
    tail: str,
    tail_type: str,
    source: Annotated[str, typer.Option(help="The source that states it.")],
    quote: Annotated[str, typer.Option(help="The passage, exactly as `kgqa text` prints it.")],
    who: Who,
    db: DbOption = DEFAULT_DB,
    negated: bool = False,
    qualifiers: Qualifiers = None,
) -> None:
    """Add a fact that the extractor missed."""
    from builder.review.deciding import parse_qualifiers

    fields = {"head": head, "head_type": head_type, "relation": relation, "tail": tail, "tail_type": tail_type}
    with reviewing(db, who) as reviewer:
        reviewer.add(source, quote, fields | {"negated": negated, "qualifiers": parse_qualifiers(qualifiers or [])})


@commands.command()
def merge(first: str, second: str, who: Who, db: DbOption = DEFAULT_DB, node_type: NodeType = None) -> None:
    """Make two names one concept."""
    with reviewing(db, who) as reviewer:
        reviewer.merge(first, second, node_type)


@commands.command()
def split(first: str, second: str, who: Who, db: DbOption = DEFAULT_DB, node_type: NodeType = None) -> None:
    """Keep two names apart."""
    with reviewing(db, who) as reviewer:
        reviewer.split(first, second, node_type)


@commands.command()
def undo(decisions: list[int], who: Who, db: DbOption = DEFAULT_DB) -> None:
    """Take decisions back, by their numbers."""
    with reviewing(db, who) as reviewer:
        reviewer.undo(decisions)


@commands.command()
def log(db: DbOption = DEFAULT_DB) -> None:
    """Print every decision, with who and when, as JSON Lines."""
    for decision in KnowledgeBase(db).ledger.history():
        print_json(asdict(decision))


@commands.command()
def export(db: DbOption = DEFAULT_DB) -> None:
    """Print the reviewed passages as JSON Lines for `kgqa train`."""
    from builder.review.export import training_examples

    for example in training_examples(db):
        print_json(example)


@commands.command()
def report(graphs: Graphs = [DEFAULT_DB], as_json: JsonOption = False) -> None:  # noqa: B006  typer copies it
    """Count what a graph holds, side by side for several, and sample its merges for an audit."""
    from builder.review.quality import quality_of, show_quality

    reports = {str(db): quality_of(KnowledgeBase(db)) for db in graphs}
    if as_json:
        for db, quality in reports.items():
            print_json({"db": db, **quality})
    else:
        show_quality(reports)


@commands.command()
def sheet(folder: Path, graphs: Graphs = [DEFAULT_DB], seed: int = 0) -> None:  # noqa: B006  typer copies it
    """Write a blinded rating sheet of 50 random subgraphs of each graph, and its key."""
    from builder.review.rating import KEY, SHEET, write_sheet

    write_sheet({str(db): KnowledgeBase(db) for db in graphs}, folder, seed)
    tell(f"Give each rater a copy of {folder / SHEET}, and keep {folder / KEY} to yourself.")


@commands.command()
def scores(key: Path, sheets: list[Path]) -> None:
    """Print the means and ICC(3,k) of returned rating sheets, as JSON Lines."""
    from builder.review.rating import score_sheets

    for result in score_sheets(key, sheets):
        print_json(result)
