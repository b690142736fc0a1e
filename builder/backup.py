"""A copy of a knowledge base that opens as it is."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from builder.publish.publishing import publish
from kgqa.console import Progress, no_progress
from kgqa.errors import UsageError
from kgqa.ledger.ledger import FILE_NAME, Ledger


def back_up(db: Path, destination: Path, progress: Progress = no_progress) -> None:
    """Safe during a build. The destination appears only once it is whole."""
    ledger = Ledger(db)
    if destination.exists():
        raise UsageError(f"{destination} exists; name a new folder")
    destination.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=destination.parent) as staging:
        folder = Path(staging) / destination.name
        folder.mkdir()
        ledger.copy_to(folder / FILE_NAME)
        copy = Ledger(folder)
        for original in filter(None, (source.original for source in copy.sources().values())):
            original.parent.mkdir(exist_ok=True)
            shutil.copyfile(db / original.relative_to(folder), original)
        # Publishing the copy to the server would replace the original's graph there.
        publish(copy, progress, embedded_only=True)
        copy.close()
        folder.rename(destination)
