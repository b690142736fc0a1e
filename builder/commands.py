"""`kgqa build`, `remove`, `publish` and `backup`."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from builder.read.reading import ReadOptions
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
    sample: Annotated[bool, typer.Option("--sample", help="Build the model-written sample corpus.")] = False,
    terms: Annotated[list[str] | None, typer.Option(help="A terminology or thesaurus; may be repeated.")] = None,
    schema: Annotated[Path | None, typer.Option(help="Your own schema file; the knowledge base keeps it.")] = None,
    rules: Annotated[Path | None, typer.Option(help="Your own file of check rules.")] = None,
    extractor: Annotated[str | None, typer.Option(help="A trained adapter's folder, or an LLM.")] = None,
    mapping: Annotated[Path | None, typer.Option(help="A column mapping for tables of triples.")] = None,
    password: Annotated[str | None, typer.Option(envvar="KGQA_PDF_PASSWORD", help="Opens encrypted PDFs.")] = None,
    ocr: Annotated[bool, typer.Option(help="Read scanned pages by OCR.")] = ReadOptions.ocr,
    depth: Annotated[int, typer.Option(min=0, help="Links to follow from a URL.")] = ReadOptions.crawl_depth,
    max_pages: Annotated[int, typer.Option(min=1, help="Pages to fetch from a site.")] = ReadOptions.crawl_pages,
    delay: Annotated[float, typer.Option(min=0, help="Seconds between requests.")] = ReadOptions.crawl_delay,
    ray: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Read and extract on a Ray cluster.")] = None,
) -> None:
    """Add or update sources, and publish the graph."""
    from builder import pipeline
    from builder.sample.sample import build_sample

    if sample == bool(paths or terms):
        raise UsageError("name files, folders or URLs to build, or else use --sample alone")
    options = ReadOptions(password, mapping, ocr, crawl_depth=depth, crawl_pages=max_pages, crawl_delay=delay)
    with progress_bars() as progress:
        if sample:
            report = build_sample(db, progress)
        else:
            report = pipeline.build(
                paths or [],
                db,
                cases=cases,
                terms=terms or [],
                schema=schema,
                rules=rules,
                extractor=extractor,
                options=options,
                ray=ray,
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


@commands.command()
def backup(destination: Annotated[Path, typer.Argument(help="A new folder.")], db: DbOption = DEFAULT_DB) -> None:
    """Copy a knowledge base, even during a build. The copy opens with --db."""
    from builder.backup import back_up

    with progress_bars() as progress:
        back_up(db, destination, progress)
    tell(f"Copied {db} to {destination}.")
