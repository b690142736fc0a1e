"""Pictures of PDF pages, with a passage highlighted."""

from collections.abc import Iterable
from pathlib import Path
from threading import RLock

import pypdfium2 as pdfium
from PIL import Image, ImageDraw

from kgqa.documents import Box, Document
from kgqa.errors import InputError

# PDFium is not thread-safe, even across documents: every call into it holds this lock.
PDFIUM = RLock()
HIGHLIGHT = (255, 208, 0, 90)
LONGER_SIDE = 1400  # pixels


def passage_boxes(document: Document, start: int, end: int, page: int) -> list[Box]:
    """The printed lines of `text[start:end]` that lie on this page."""
    return [line.box for line in document.lines_in(start, end) if line.page == page]


def page_picture(path: Path, page: int, boxes: Iterable[Box] = (), password: str | None = None) -> Image.Image:
    """The page, counted from 1, with the boxes highlighted."""
    with PDFIUM:
        try:
            pdf = pdfium.PdfDocument(path, password=password)
        except (OSError, pdfium.PdfiumError) as error:
            raise InputError(f"{path.name} cannot be shown: it is missing, damaged or needs a password") from error
        try:
            if not 1 <= page <= len(pdf):
                raise InputError(f"{path.name} has no page {page}")
            picture = render(pdf[page - 1], LONGER_SIDE)
        finally:
            pdf.close()
    pen = ImageDraw.Draw(picture, "RGBA")
    width, height = picture.size
    for left, top, right, bottom in boxes:
        pen.rectangle((left * width - 2, top * height - 1, right * width + 2, bottom * height + 1), fill=HIGHLIGHT)
    return picture


def render(page: pdfium.PdfPage, longer_side: int) -> Image.Image:
    """The size is set in pixels, so that a huge page takes no more memory than a small one."""
    bitmap = page.render(scale=longer_side / max(page.get_size()))
    try:
        return bitmap.to_pil().convert("RGB")
    finally:
        bitmap.close()
