"""One source → its Document and checked Claims. Touches no ledger, so it runs anywhere."""

from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from hashlib import sha256
from pathlib import Path
from typing import Literal

from builder.check.checks import check
from builder.extract.choose import load_extractor
from builder.extract.extractor import Extractor
from builder.extract.prose.claims import prose_claims
from builder.read.formats import read
from builder.read.graphs.triples import mapping_path
from builder.read.reading import Reading, ReadOptions
from builder.read.sources import Failure, RawSource
from builder.release import EXTRACTION, TERM_READING, digest_of
from kgqa.claims import Claim, content_id
from kgqa.console import Progress, no_progress
from kgqa.decoding import read_bytes
from kgqa.documents import Document
from kgqa.errors import KgqaError
from kgqa.ledger.terms import Term
from kgqa.schema import Schema

Role = Literal["documents", "cases", "terms"]


@dataclass(frozen=True)
class Task:
    source: RawSource
    role: Role
    fingerprint: str


@dataclass
class Processed:
    document: Document
    fingerprint: str
    claims: list[Claim] = field(default_factory=list)
    terms: list[Term] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    pdf: bytes | None = None


@dataclass(frozen=True)
class Processor:
    schema: Schema
    options: ReadOptions
    extractor_name: str | None = None
    rules: Path | None = None
    terms: tuple[Term, ...] = ()  # back up the model

    @cached_property
    def extractor(self) -> Extractor:
        return load_extractor(self.extractor_name, self.schema, self.terms)

    @cached_property
    def recipe(self) -> str:
        """Everything but the source itself that its claims depend on."""
        settings = self.schema.model_dump_json(), file_digest(self.rules), str(self.options.ocr)
        return content_id(digest_of(EXTRACTION), self.extractor.version, *settings)

    def task(self, source: RawSource, role: Role) -> Task:
        mapping = file_digest(mapping_path(source, self.options))
        recipe = digest_of(TERM_READING) if role == "terms" else self.recipe
        return Task(source, role, content_id(sha256(source.data).hexdigest(), role, mapping, recipe))

    def process(self, task: Task, progress: Progress = no_progress) -> Processed | Failure:
        try:
            return self._process(task, progress)
        except KgqaError as error:
            return Failure(task.source.id, str(error))
        except Exception as error:  # A file that trips a parser must not cost the user the other files.
            return Failure(task.source.id, f"it could not be processed ({type(error).__name__}: {error})")

    def _process(self, task: Task, progress: Progress) -> Processed:
        if task.role == "terms":
            from builder.align.terms.reading import read_terms

            document, terms = read_terms(task.source, self.options)
            return Processed(document, task.fingerprint, terms=terms)
        reading = self._read(task, replace(self.options, on_page=partial(progress, "Reading pages")))
        document, claims, notes = reading.document, list(reading.claims), list(reading.notes)
        if document.kind == "prose":
            claims += prose_claims(document, self.extractor, self.schema, progress, notes)
        # Case records are kept de-identified only, so their raw file is never copied.
        pdf = task.source.data if document.lines and task.role == "documents" else None
        checked = check(claims, document, self.schema, self.rules)
        return Processed(document, task.fingerprint, checked, notes=notes, pdf=pdf)

    def _read(self, task: Task, options: ReadOptions) -> Reading:
        if task.role == "cases":
            from builder.cases.reading import read_cases

            return read_cases(task.source, self.schema, self.extractor, options)
        return read(task.source, self.schema, options)


def file_digest(path: Path | None) -> str:
    return sha256(read_bytes(path)).hexdigest() if path else ""
