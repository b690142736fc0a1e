"""Each comparison runs both sides in one process and counts CPU time."""

import os
import re
import time
import unicodedata
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import pypdfium2 as pdfium

from builder.read.pdf.loading import OCR_PIXELS, PageLoader
from builder.read.pdf.reader import read_pdf
from builder.read.reading import ReadOptions
from builder.read.sources import RawSource
from kgqa.errors import InputError, UsageError
from kgqa.pages import render

Result = TypeVar("Result")


def _timed(work: Callable[[], Result]) -> tuple[Result, float]:
    start = time.process_time()
    return work(), time.process_time() - start


def compare_text_layer(path: Path) -> dict[str, float]:
    """The whole reader, against pdfplumber's text and tables with no layout analysis."""
    try:
        import pdfplumber
    except ImportError as error:
        raise UsageError("this comparison needs pdfplumber: pip install pdfplumber") from error

    def plumb() -> int:
        with pdfplumber.open(path) as pdf:
            for page in pdf.pages:
                page.extract_text()
                page.extract_tables()
                page.close()
            return len(pdf.pages)

    _, ours = _timed(lambda: read_pdf(RawSource(str(path), path.name, path.read_bytes()), ReadOptions(ocr=False)))
    pages, peer = _timed(plumb)
    return {"pages": pages, "seconds": round(ours, 2), "times_pdfplumber": round(peer / ours, 1)}


def compare_ocr(path: Path, number: int) -> dict[str, float]:
    """The page's picture is read, and scored against its own text layer."""
    from rapidocr import RapidOCR

    from builder.read.pdf.ocr import recognise

    os.environ["OMP_NUM_THREADS"] = "1"  # waiting threads would count as work
    with pdfium.PdfDocument(path) as pdf:
        if number > len(pdf):
            raise InputError(f"{path.name} has no page {number}")
        truth = " ".join(piece.text for piece in PageLoader(pdf, ReadOptions(ocr=False)).load(number).pieces)
        picture, size = render(pdf[number - 1], OCR_PIXELS), pdf[number - 1].get_size()
    peer = RapidOCR(params={"Global.log_level": "error", "EngineConfig.onnxruntime.intra_op_num_threads": 1})
    sample = picture.crop((0, picture.height // 2, 400, picture.height // 2 + 200))  # loads the models
    peer(sample)
    recognise(sample, number, *size)
    page, ours = _timed(lambda: recognise(picture, number, *size))
    result, theirs = _timed(lambda: peer(picture))
    figures = {"seconds": round(ours, 2), "times_rapidocr": round(theirs / ours, 1)}
    texts = {"": " ".join(piece.text for piece in page.pieces), "rapidocr_": " ".join(result.txts or ())}
    for side, text in texts.items():
        figures[f"{side}characters_f1"] = _overlap(r"[^\W_]", truth, text)
        figures[f"{side}numbers_f1"] = _overlap(r"\d+(?:\.\d+)?", truth, text)
    return figures


def _overlap(pattern: str, truth: str, text: str) -> float:
    wanted, found = (Counter(re.findall(pattern, unicodedata.normalize("NFKC", side))) for side in (truth, text))
    return round(2 * (wanted & found).total() / max(wanted.total() + found.total(), 1), 3)
