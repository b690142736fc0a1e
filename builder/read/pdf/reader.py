"""Reads a PDF: each page from its text layer or by OCR, then the whole in reading order."""

import re
from itertools import groupby

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from builder.read.numbering import marker_of
from builder.read.pdf.columns import columns_of
from builder.read.pdf.continuation import WholeTable, joined_tables
from builder.read.pdf.figures import remove_figures
from builder.read.pdf.floats import with_tables_where_cited
from builder.read.pdf.loading import PageLoader
from builder.read.pdf.margins import remove_running_text
from builder.read.pdf.page import Page
from builder.read.pdf.paragraphs import Paragraph, Placed, Typography, lines_of, paragraphs_of
from builder.read.pdf.tables import PageTable, take_ruled_tables
from builder.read.pdf.unruled import take_middle_of_table
from builder.read.pdf.writing import Writer
from builder.read.reading import Reading, ReadOptions
from builder.read.sources import RawSource
from builder.read.titles import title_from_name, year_of
from builder.read.wording import SECTION
from builder.read.wrapping import separator, width_of
from kgqa.errors import InputError
from kgqa.pages import PDFIUM


def read_pdf(source: RawSource, options: ReadOptions) -> Reading:
    with PDFIUM:
        pdf = _open(source.data, options)
        count, stated_title = len(pdf), pdf.get_metadata_value("Title")
    try:
        if count > options.max_pages:
            raise InputError(f"its {count:,} pages pass the limit of {options.max_pages:,}")
        loader = PageLoader(pdf, options)
        pages = []
        for number in range(1, count + 1):
            pages.append(loader.load(number))
            if options.on_page:
                options.on_page(number, count)
    finally:
        with PDFIUM:
            pdf.close()
    front = "\n".join(piece.text for page in pages[:1] for piece in page.pieces)
    running = remove_running_text(pages)
    for page in pages:
        if remove_figures(page):
            loader.remarks["the words inside flowcharts and graphs are not read"].append(page.number)
    notes = [f"{what}: page{'s' * (len(numbers) > 1)} {_ranges(numbers)}" for what, numbers in loader.remarks.items()]
    entries = _in_reading_order(pages)
    if not entries:
        raise InputError("; ".join(["no text could be read from it", *notes]))

    lines = [entry for entry in entries if isinstance(entry, Placed)]
    typography = Typography(lines)
    blocks = with_tables_where_cited(joined_tables(paragraphs_of(entries, typography)))
    printed_title = _printed_title(blocks, typography)
    writer = Writer(typography, (line.piece.text for line in lines))
    for block, following in zip(blocks, [*blocks[1:], None], strict=True):
        writer.table(block) if isinstance(block, WholeTable) else writer.paragraph(
            block, following, block is printed_title
        )
    title = _title(stated_title, printed_title, front) or title_from_name(source.stem)
    year = year_of(title, source.stem, " ".join(running[:20]) + "\n" + front[:1500] + front[-1200:])
    return Reading(writer.composer.document(source.id, title, year), notes=notes)


def _open(data: bytes, options: ReadOptions) -> pdfium.PdfDocument:
    # A password that is given for other files must not lock out one that opens with none.
    for password in dict.fromkeys((options.password, None)):
        try:
            return pdfium.PdfDocument(data, password=password)
        except pdfium.PdfiumError as error:
            if error.err_code == raw.FPDF_ERR_SECURITY:
                raise InputError("it is locked by a rights-management system") from error
            if error.err_code != raw.FPDF_ERR_PASSWORD:
                raise InputError("it is damaged, or is not a PDF") from error
    raise InputError("the password is wrong" if options.password else "it is encrypted; give its password")


def _in_reading_order(pages: list[Page]) -> list[Placed | PageTable]:
    entries: list[Placed | PageTable] = []
    for page in pages:
        tables = take_ruled_tables(page)
        if entries and isinstance(entries[-1], PageTable):
            tables += take_middle_of_table(page, entries[-1], tables)
        entries += (entry for column in columns_of([*page.pieces, *tables]) for entry in lines_of(page, column))
    return entries


def _printed_title(blocks: list[Paragraph | WholeTable], typography: Typography) -> Paragraph | None:
    """The largest type on the first page that has text."""
    paragraphs = [block for block in blocks[:60] if isinstance(block, Paragraph)]
    candidates = [
        block
        for block in paragraphs
        if block.lines[0].page is paragraphs[0].lines[0].page
        and block.style.size > 1.15 * typography.body.size
        and 8 <= width_of(block.text) <= 250
        and not (marker_of(block.text) or SECTION.fullmatch(block.text) or block.text[0] in "·•")
    ]
    return max(candidates, key=lambda block: round(block.style.size), default=None)


def _title(stated: str, printed: Paragraph | None, front: str) -> str:
    """The title in the file's properties is often a leftover, so it counts only if the first page bears it out."""

    def letters(text: str) -> str:
        return re.sub(r"\W", "", text).casefold()

    if width_of(stated) >= 12 and letters(stated) in letters(front):
        return stated.strip()
    title = ""
    for line in printed.lines if printed else ():
        title += (separator(title, line.piece.text) if title else "") + line.piece.text
    return re.sub(r"\s+", " ", re.sub(r"\[[\d,-]+\]|\*$", "", title))


def _ranges(numbers: list[int]) -> str:
    runs = ([number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
