"""Adding, updating and removing sources: the Python counterpart of `kgqa build` and `kgqa remove`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from os import PathLike
from pathlib import Path

from builder.processing import Processed, Processor, Role, Task
from builder.publish.publishing import LOCK_FILE, drop_earlier_snapshot, publish
from builder.read.reading import ReadOptions
from builder.read.sources import Failure, RawSource, collect
from kgqa.claims import Status
from kgqa.console import Progress, no_progress
from kgqa.datafiles import load_data
from kgqa.documents import SourceKind
from kgqa.errors import UsageError
from kgqa.graph.snapshot import SNAPSHOTS
from kgqa.knowledge_base import KnowledgeBase
from kgqa.ledger.ledger import FILE_NAME, ORIGINALS, Ledger
from kgqa.schema import Schema

Location = str | PathLike[str]
Input = Location | RawSource  # an upload comes from memory
ROLES: dict[SourceKind, Role] = {"cases": "cases", "terms": "terms"}
LEFT_ITS_FOLDER = "this file is gone, but its facts stay until you withdraw it with `kgqa remove`"


@dataclass
class BuildReport:
    built: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)
    notes: list[tuple[str, str]] = field(default_factory=list)  # source, note
    claims: Counter[tuple[Status, str]] = field(default_factory=Counter)  # of the built sources, by status and reason
    facts: int = 0  # in the whole graph

    def extend(self, later: "BuildReport") -> "BuildReport":
        return BuildReport(
            self.built + later.built,
            self.unchanged + later.unchanged,
            self.failures + later.failures,
            self.notes + later.notes,
            self.claims + later.claims,
            later.facts,
        )


def build(
    inputs: Sequence[Input],
    db: Location,
    *,
    cases: bool = False,
    terms: Sequence[Input] = (),
    schema: Location | None = None,
    rules: Location | None = None,
    extractor: str | None = None,
    options: ReadOptions | None = None,
    ray: str | None = None,
    progress: Progress = no_progress,
) -> BuildReport:
    """Add or update files, folders and URLs, then publish. A source that fails is reported; the others are kept.

    Each source is stored as soon as it is done, so a killed build resumes where it stopped.
    """
    if isinstance(inputs, str):
        raise UsageError("`inputs` is a list of files, folders or URLs, not one string")
    ledger = Ledger(Path(db), create=True)
    if schema is not None:
        adopt_schema(ledger, load_data(Path(schema), Schema))
    processor = Processor(ledger.schema(), options or ReadOptions(), extractor, Path(rules) if rules else None)
    report = BuildReport()
    store(process_here(processor, pending_tasks(terms, "terms", processor, ledger, report), progress), ledger, report)
    processor = replace(processor, terms=tuple(chain.from_iterable(ledger.terms().values())))
    tasks = pending_tasks(inputs, "cases" if cases else "documents", processor, ledger, report)
    if ray:
        from builder.cluster import process_on_ray

        results = process_on_ray(ray, processor, tasks)
    else:
        results = process_here(processor, tasks, progress)
    stored_as_written = {path for path, source in ledger.sources().items() if source.kind != "cases"}
    store(results, ledger, report)
    report.notes += [(path, LEFT_ITS_FOLDER) for path in gone_from(inputs, ledger)]
    if cases and stored_as_written.intersection(report.built):
        publish_without_traces(ledger, progress)
    else:
        publish(ledger, progress)
    report.facts = sum(KnowledgeBase(db).snapshot().catalog.shapes.values())
    return report


def remove(sources: Sequence[Location], db: Location, progress: Progress = no_progress) -> None:
    """Withdraw sources and publish. Nothing is removed unless all of them are found."""
    ledger = Ledger(Path(db))
    for source in [ledger.source(str(spelling)) for spelling in sources]:
        ledger.remove(source)
    publish_without_traces(ledger, progress)


def publish_without_traces(ledger: Ledger, progress: Progress) -> None:
    """What was withdrawn may have named patients."""
    ledger.erase_traces()
    publish(ledger, progress)
    drop_earlier_snapshot(ledger)


def republish(db: Location, progress: Progress = no_progress) -> None:
    """Bring the latest decisions into the graph."""
    publish(Ledger(Path(db)), progress)


def adopt_schema(ledger: Ledger, schema: Schema) -> None:
    """A schema may grow, but it may not drop what stored claims use: their facts would vanish."""
    for source in ledger.sources().values() if schema != ledger.schema() else ():
        claims = ledger.claims(source, "published")
        used = {name for claim in claims for name in (claim.head_type, claim.relation, claim.tail_type)}
        if missing := used - schema.types.keys() - schema.relations.keys():
            raise UsageError(
                f"the schema lacks {', '.join(sorted(missing))}, which {source.label} uses; use another --db"
            )
    ledger.set("schema", schema.model_dump_json())


def pending_tasks(
    inputs: Sequence[Input], role: Role, processor: Processor, ledger: Ledger, report: BuildReport
) -> Iterator[Task]:
    """The sources that are new or changed. The others go straight into the report."""
    # Case records must not lose their de-identification because a later build of their folder omits --cases.
    kept_roles = {path: ROLES[source.kind] for path, source in ledger.sources().items() if source.kind in ROLES}
    # A folder that is built may hold the knowledge base itself.
    own = tuple(str(ledger.folder.resolve() / name) for name in (FILE_NAME, LOCK_FILE, ORIGINALS, SNAPSHOTS))
    in_memory = [given for given in inputs if isinstance(given, RawSource)]
    locations = [str(given) for given in inputs if not isinstance(given, RawSource)]
    for source in chain(in_memory, collect(locations, processor.options)):
        if isinstance(source, Failure):
            if not str(Path(source.source).resolve()).startswith(own):
                report.failures.append(source)
        elif not source.id.startswith(own):
            task = processor.task(source, kept_roles.get(source.id, role) if role == "documents" else role)
            if ledger.fingerprint(source.id) == task.fingerprint:
                report.unchanged.append(source.id)
            else:
                yield task


def gone_from(inputs: Sequence[Input], ledger: Ledger) -> list[str]:
    """The sources that were in one of these folders."""
    folders = {Path(given).resolve() for given in inputs if not isinstance(given, RawSource)}
    return [
        source
        for source in ledger.sources()
        if not folders.isdisjoint((path := Path(source)).parents) and not path.exists()
    ]


def process_here(processor: Processor, tasks: Iterator[Task], progress: Progress) -> Iterator[Processed | Failure]:
    for task in tasks:
        progress(task.source.name, 0, 1)
        yield processor.process(task, progress)
        progress(task.source.name, 1, 1)


def store(results: Iterator[Processed | Failure], ledger: Ledger, report: BuildReport) -> None:
    for result in results:
        if isinstance(result, Failure):
            report.failures.append(result)
            continue
        ledger.store(result.document, result.claims, result.fingerprint, terms=result.terms, pdf=result.pdf)
        report.built.append(result.document.source)
        report.notes += [(result.document.source, note) for note in result.notes]
        report.claims.update((claim.status, claim.reason) for claim in result.claims)
