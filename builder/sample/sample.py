"""Builds the sample corpus through the same pipeline as any other source."""

from pathlib import Path

from platformdirs import user_data_path

from builder.pipeline import BuildReport, build
from kgqa.console import Progress, no_progress
from kgqa.errors import KgqaError
from kgqa.ledger.ledger import Ledger

FOLDER = Path(__file__).parent


def build_sample(db: Path, progress: Progress = no_progress) -> BuildReport:
    Ledger(db, create=True).set("sample", "yes")
    report = build([FOLDER / "guidelines"], db, progress=progress)
    return report.extend(build(sorted((FOLDER / "cases").glob("*.csv")), db, cases=True, progress=progress))


def sample_knowledge_base(progress: Progress = no_progress) -> Path:
    """The user's own copy of the sample, built on first use and kept up to date."""
    db = user_data_path("clinical-kgqa", appauthor=False) / "sample"
    if failures := build_sample(db, progress).failures:
        raise KgqaError(f"the sample could not be built: {failures[0].source}: {failures[0].cause}")
    return db
