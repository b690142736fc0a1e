"""`kgqa build`, `remove`, `publish` and `backup`."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kgqa.console import DEFAULT_DB, DbOption, progress_bars, tell
from kgqa.errors import UsageError
from kgqa.ledger.ledger import Ledger

if TYPE_CHECKING:
    from builder.pipeline import BuildReport

commands = typer.Typer()
REASONS_SHOWN = 8


@commands.command()
def build(
    paths: Annotated[list[str] | None, typer.Argument(help="Files, folders or URLs.", show_default=False)] = None,
    db: DbOption = DEFAULT_DB,
    cases: Annotated[bool, typer.Option("--cases", help="Read them as case records, de-identified.")] = False,
    terms: Annotated[list[str] | None, typer.Option(help="A terminology or thesaurus; may be repeated.")] = None,
    schema: Annotated[Path | None, typer.Option(help="Your own schema file; the knowledge base keeps it.")] = None,
    rules: Annotated[Path | None, typer.Option(help="Your own file of check rules.")] = None,
    extractor: Annotated[str | None, typer.Option(help="A trained adapter's folder, or an LLM.")] = None,
    mapping: Annotated[Path | None, typer.Option(help="A column mapping for tables of triples.")] = None,
    password: Annotated[str | None, typer.Option(envvar="KGQA_PDF_PASSWORD", help="Opens encrypted PDFs.")] = None,
) -> None:
    """Add or update sources, and publish the graph."""
    from builder import pipeline
    from builder.read.reading import ReadOptions

    if not (paths or terms):
        raise UsageError("name at least one file, folder or URL, or use --sample")
    with progress_bars() as progress:
        report = pipeline.build(
            paths or [],
            db,
            cases=cases,
            terms=terms or [],
            schema=schema,
            rules=rules,
            extractor=extractor,
            options=ReadOptions(password=password, mapping=mapping),
            progress=progress,
        )
    tell_summary(report, db)
    if report.failures:
        raise typer.Exit(1)


def tell_summary(report: "BuildReport", db: Path) -> None:
    for source, note in report.notes:
        tell(f"note: {source}: {note}")
    tell(f"Sources: {len(report.built)} built, {len(report.unchanged)} unchanged, {len(report.failures)} failed.")
    for status, wording in (("published", "published"), ("review", "queued for review"), ("rejected", "rejected")):
        reasons = Counter({reason: count for (found, reason), count in report.claims.items() if found == status})
        if report.built:
            tell(f"Claims {wording}: {reasons.total():,}")
        shown = [(reason, count) for reason, count in reasons.most_common(REASONS_SHOWN) if reason]
        if shown and (rest := reasons.total() - sum(count for _, count in shown)):
            shown.append((f"other reasons; see `kgqa facts --status {status}`", rest))
        for reason, count in shown:
            tell(f"  {count:>7,}  {reason}")
    tell(f"The graph in {db} holds {report.facts:,} facts.")
    for failure in report.failures:
        tell(f"error: {failure.source}: {failure.cause}")


@commands.command()
def remove(
    sources: Annotated[list[str], typer.Argument(help="A source's path, URL or unique file name.")],
    db: DbOption = DEFAULT_DB,
) -> None:
    """Withdraw sources, with every fact that only they support."""
    from builder import pipeline

    with progress_bars() as progress:
        pipeline.remove(sources, db, progress)
    tell(f"Removed {', '.join(sources)}.")


@commands.command()
def publish(db: DbOption = DEFAULT_DB) -> None:
    """Compute the graph anew from the ledger."""
    from builder.publish import publishing

    with progress_bars() as progress:
        publishing.publish(Ledger(db), progress, force=True)
    tell(f"Published {db}.")
