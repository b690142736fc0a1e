"""`kgqa serve`, `user`, `mcp` and `space`."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from kgqa.console import DEFAULT_DB, DbOption, progress_bars, tell
from kgqa.errors import UsageError
from kgqa.knowledge_base import KnowledgeBase

commands = typer.Typer()
# A Space's proxy reaches the app from a private address, and names the visitor in a header.
PRIVATE_NETWORKS = "10.0.0.0/8,172.16.0.0/12,192.168.0.0/16"


@commands.command()
def serve(
    db: Annotated[
        Path | None,
        typer.Option(envvar="KGQA_DB", help=f"The knowledge base. Default: ./{DEFAULT_DB}, else the sample."),
    ] = None,
    new: Annotated[bool, typer.Option("--new", help="Start it empty if it does not exist, to upload into.")] = False,
    port: Annotated[int, typer.Option(min=0, max=65535, envvar="KGQA_PORT", help="0 takes a free one.")] = 7860,
    host: Annotated[
        str | None, typer.Option(envvar="KGQA_HOST", help="Default: 127.0.0.1. Any other address is public.")
    ] = None,
    public: Annotated[
        bool, typer.Option("--public", envvar="KGQA_PUBLIC", help="Be public on loopback too, behind a proxy.")
    ] = False,
    public_records: Annotated[
        bool,
        typer.Option("--public-records", envvar="KGQA_PUBLIC_RECORDS", help="Show case records without a login."),
    ] = False,
    rate: Annotated[int, typer.Option(min=1, help="Requests a minute from one visitor's address, when public.")] = 300,
    browser: Annotated[bool, typer.Option(help="Open a browser, when started from a terminal.")] = True,
) -> None:
    """Open the app, with its REST API and MCP tools."""
    from builder.ui.tabs import TABS
    from kgqa.serve import server

    on_space = "SPACE_ID" in os.environ
    if on_space:
        os.environ.setdefault("FORWARDED_ALLOW_IPS", PRIVATE_NETWORKS)
    if new:
        db = started_empty(db or DEFAULT_DB)
    elif db is None and DEFAULT_DB.is_dir():
        db = DEFAULT_DB
    server.serve(
        KnowledgeBase(db or built_sample()),
        TABS,
        host or ("0.0.0.0" if on_space else "127.0.0.1"),
        port,
        public=public or on_space,
        # A Space builds the sample afresh, so its only cases are the synthetic ones.
        public_records=public_records or (on_space and db is None),
        requests_per_minute=rate,
        open_browser=browser and sys.stderr.isatty(),
    )


def started_empty(db: Path) -> Path:
    from builder.publish.publishing import publish
    from kgqa.graph.snapshot import current_name
    from kgqa.ledger.ledger import Ledger

    ledger = Ledger(db, create=True)
    if current_name(db) is None:
        publish(ledger)
    return db


def built_sample() -> Path:
    from builder.sample.sample import sample_knowledge_base
    from builder.ui.background import run_apart

    tell("No knowledge base was given, so this is the model-written sample. It is built on the first start.")
    with progress_bars() as progress:
        return run_apart(sample_knowledge_base, progress)


@commands.command()
def user(
    name: Annotated[str, typer.Argument(help="Also the name on this user's review decisions.")],
    db: DbOption = DEFAULT_DB,
    remove: Annotated[bool, typer.Option("--remove", help="Remove the login instead.")] = False,
) -> None:
    """Add a login for a public server, or change its password. A piped password is read from standard input."""
    from kgqa.serve.accounts import Accounts

    accounts = Accounts(KnowledgeBase(db).folder)
    if remove:
        accounts.remove(name)
    elif sys.stdin.isatty():
        accounts.add(name, typer.prompt("Password", hide_input=True, confirmation_prompt=True, err=True))
    else:
        accounts.add(name, sys.stdin.readline().rstrip("\r\n"))
    tell(f"{name} can {'no longer ' * remove}log in.")


@commands.command()
def mcp(
    db: DbOption = DEFAULT_DB,
    records: Annotated[bool, typer.Option("--records", help="Let the assistant read case records.")] = False,
) -> None:
    """Offer the MCP tools on standard input and output, for a desktop assistant."""
    from kgqa.serve.mcp_tools import mcp_server
    from kgqa.viewer import Viewer

    mcp_server(Viewer(KnowledgeBase(db), records)).run()


@commands.command()
def space(
    name: Annotated[str | None, typer.Argument(help="OWNER/NAME to upload to. Without it, only stage.")] = None,
    db: Annotated[Path | None, typer.Option(help="The knowledge base to show. Default: the sample.")] = None,
    folder: Annotated[Path | None, typer.Option(help="Keep the staged files in this new folder.")] = None,
    public: Annotated[bool, typer.Option("--public", help="Make a new Space public, files included.")] = False,
    public_records: Annotated[bool, typer.Option("--public-records", help="Include and show case records.")] = False,
) -> None:
    """Stage the app with a prebuilt knowledge base, and upload it as a read-only Hugging Face Space."""
    from builder.ui.space import stage, upload

    if not (name or folder):
        raise UsageError("name a Space to upload to, or a --folder to stage in")
    with TemporaryDirectory() as scratch:
        staged = folder or Path(scratch) / "space"
        with progress_bars() as progress:
            stage(db, staged, public_records=public_records, progress=progress)
        # The sample's cases are synthetic.
        print(upload(staged, name, public=public, public_records=public_records or db is None) if name else staged)
