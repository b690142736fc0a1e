"""What a reader is given, what it returns, and the limits that it keeps to."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from kgqa.claims import Claim
from kgqa.documents import Document

MEGABYTE = 1_000_000


@dataclass(frozen=True)
class ReadOptions:
    password: str | None = field(default=None, repr=False)  # of encrypted PDFs
    mapping: Path | None = None  # a column mapping for tables that are not in the standard layout
    ocr: bool = True
    max_bytes: int = 100 * MEGABYTE  # of one document
    max_expanded_bytes: int = 200 * MEGABYTE  # of a gzipped document or a DOCX file once unpacked
    max_table_bytes: int = 400 * MEGABYTE  # of a table of data, packed or unpacked
    max_pages: int = 2000  # of one PDF
    crawl_depth: int = 2  # links followed from the first page; 0 reads that page alone
    crawl_pages: int = 50
    crawl_bytes: int = 20 * MEGABYTE  # of one page
    crawl_delay: float = 1.0  # seconds between requests, or the site's Crawl-delay where that is longer
    # Told the pages done and the pages in all while a PDF is read.
    on_page: Callable[[int, int], None] | None = field(default=None, repr=False, compare=False)


class Reading(NamedTuple):
    document: Document
    claims: Sequence[Claim] = ()  # only what the source states as data: rows of a table, an infobox
    notes: Sequence[str] = ()  # what was left out or is doubtful, for the user
