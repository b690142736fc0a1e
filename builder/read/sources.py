"""Files, folders and URLs, fetched as bytes."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePath

from builder.read.reading import MEGABYTE, ReadOptions
from kgqa.ledger.sources import is_url

MAPPING_SUFFIX = ".mapping.yaml"
TEXT_SUFFIXES = (".txt", ".text", ".md", ".markdown", "")
HTML_SUFFIXES = (".html", ".htm", ".xhtml", ".shtml")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
GRID_SUFFIXES = (".csv", ".tsv", *WORKBOOK_SUFFIXES)
JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
DATA_SUFFIXES = (".nt", *GRID_SUFFIXES, *JSON_SUFFIXES)
SUFFIXES = frozenset((".pdf", ".docx", *TEXT_SUFFIXES, *HTML_SUFFIXES, *DATA_SUFFIXES))


@dataclass(frozen=True)
class RawSource:
    id: str  # the resolved path, or the URL
    name: str  # a file name, whose suffix tells the format
    data: bytes = field(repr=False)
    notes: tuple[str, ...] = ()  # on how it was fetched

    @property
    def suffix(self) -> str:
        return suffix_of(self.name)

    @property
    def stem(self) -> str:
        return self.name[: self.name.lower().rfind(self.suffix)] if self.suffix else self.name


@dataclass(frozen=True)
class Failure:
    source: str
    cause: str


def suffix_of(name: str) -> str:
    """In lower case, and that of the packed file for a gzipped one."""
    return PurePath(name.lower().removesuffix(".gz")).suffix


def collect(inputs: Sequence[str], options: ReadOptions) -> Iterator[RawSource | Failure]:
    """Every source behind the inputs, once. One that cannot be fetched is a Failure and does not stop the rest."""
    seen: set[str] = set()
    for given in inputs:
        for found in _crawl(given, options) if is_url(given) else _collect_path(Path(given).expanduser(), options):
            identity = found.id if isinstance(found, RawSource) else found.source
            if identity not in seen:
                seen.add(identity)
                yield found


def _crawl(url: str, options: ReadOptions) -> Iterator[RawSource | Failure]:
    from builder.read.web.crawl import crawl  # slow to import, and it imports this module

    return crawl(url, options)


def _collect_path(path: Path, options: ReadOptions) -> Iterator[RawSource | Failure]:
    if not os.path.isdir(path):  # noqa: PTH112  Path.is_dir raises where the parent cannot be read
        yield _load(path, options)
        return
    errors: list[OSError] = []
    files: list[Path] = []
    for folder, subfolders, names in os.walk(path, onerror=errors.append):
        subfolders[:] = filter(_is_content, subfolders)
        files += (Path(folder, name) for name in names if _is_content(name))
    yield from (Failure(error.filename, str(error.strerror)) for error in errors)
    yield from (_load(file, options) for file in sorted(files))
    if not files and not errors:
        yield Failure(str(path), "the folder holds no files")


def _is_content(name: str) -> bool:
    """False for hidden files, what Office and file managers leave behind, and column mappings."""
    leftover = name.startswith((".", "~$")) or name.lower() in {"thumbs.db", "desktop.ini", "__macosx"}
    return not leftover and not name.endswith(MAPPING_SUFFIX)


def _load(path: Path, options: ReadOptions) -> RawSource | Failure:
    try:
        size = path.stat().st_size
        if not path.is_file():
            return Failure(str(path), "it is not a regular file")
        limit = options.max_table_bytes if suffix_of(path.name) in DATA_SUFFIXES else options.max_bytes
        if size > limit:
            return Failure(str(path), f"its {size / MEGABYTE:,.0f} MB pass the limit of {megabytes(limit)}")
        return RawSource(str(path.resolve()), path.name, path.read_bytes())
    except OSError as error:
        return Failure(str(path), str(error.strerror))


def megabytes(size: int) -> str:
    return f"{size / MEGABYTE:g} MB"
