"""Packed files, opened only as far as the limit on their expansion."""

import gzip
import zipfile
import zlib
from dataclasses import replace
from io import BytesIO

from builder.read.reading import ReadOptions
from builder.read.sources import DATA_SUFFIXES, RawSource, megabytes
from kgqa.errors import InputError

COMPOUND_FILE = b"\xd0\xcf\x11\xe0"  # the container of Office 97-2003 files, and of any with a password


def unpacked(source: RawSource, options: ReadOptions) -> RawSource:
    """A gzipped source as the file within it; any other as it is."""
    if not source.data.startswith(b"\x1f\x8b"):
        return source
    try:
        data = gzip.GzipFile(fileobj=BytesIO(source.data)).read(_limit(source, options) + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"the gzip file is damaged: {error}") from error
    _check_size(len(data), _limit(source, options))
    return replace(source, data=data)


def check_office_file(source: RawSource, options: ReadOptions) -> None:
    """Refuse a DOCX or XLSX file that is no zip archive, or one that expands too far."""
    if source.data.startswith(COMPOUND_FILE):
        raise InputError("it has a password or is in an old Office format; save it as DOCX or XLSX with no password")
    try:
        with zipfile.ZipFile(BytesIO(source.data)) as archive:
            _check_size(sum(member.file_size for member in archive.infolist()), _limit(source, options))
    except zipfile.BadZipFile as error:
        raise InputError("it is damaged, or is not the Office file that its name says") from error


def _limit(source: RawSource, options: ReadOptions) -> int:
    return options.max_table_bytes if source.suffix in DATA_SUFFIXES else options.max_expanded_bytes


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise InputError(f"it expands past the limit of {megabytes(limit)}")
