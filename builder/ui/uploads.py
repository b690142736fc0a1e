"""Uploaded files → the knowledge base. They are built from memory, so no raw copy of a case file stays anywhere."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from builder import pipeline
from builder.processing import Role
from builder.read.reading import ReadOptions
from builder.read.sources import Failure, RawSource
from builder.ui.background import run_apart
from kgqa.console import Progress
from kgqa.knowledge_base import KnowledgeBase

UPLOADS = "uploads"  # names the sources; no such folder is made


def take(kb: KnowledgeBase, files: Sequence[str]) -> list[RawSource]:
    """Reads the files out of Gradio's cache, and deletes them there."""
    paths = [Path(file) for file in dict.fromkeys(files)]
    try:
        return [RawSource(str(kb.folder.resolve() / UPLOADS / p.name), p.name, p.read_bytes()) for p in paths]
    finally:
        for path in paths:
            path.unlink(missing_ok=True)


def add_uploads(
    kb: KnowledgeBase, files: Sequence[str], progress: Progress, *, role: Role, replace: bool, password: str
) -> pipeline.BuildReport:
    """Two files may share a name by chance, so an upload replaces another only on request."""
    taken = set() if replace else set(kb.ledger.sources())
    fresh, refused = [], []
    for source in take(kb, files):
        if source.id in taken:
            refused.append(Failure(source.id, "a source has this name already; rename the file, or choose to replace"))
        else:
            fresh.append(source)
            taken.add(source.id)
    options = ReadOptions(password=password or None)
    inputs, terms = ([], fresh) if role == "terms" else (fresh, [])
    build = partial(pipeline.build, inputs, kb.folder, cases=role == "cases", terms=terms, options=options)
    report = run_apart(build, progress) if fresh else pipeline.BuildReport()
    report.failures += refused
    return report
