from io import BytesIO

import pypdfium2 as pdfium
import pytest
from PIL import ImageFilter
from reportlab.lib.utils import ImageReader

from builder.read.pdf.loading import is_junk
from kgqa.errors import InputError

LINES = (
    "Colchicine 0.5 mg is taken twice a day for a flare of gout, but it",
    "is not given to people with kidney failure.",
)


@pytest.fixture(scope="module")
def picture(pdf):
    data = pdf().text(60, 300, *LINES, size=14).data()
    return pdfium.PdfDocument(data)[0].render(scale=2).to_pil().convert("L")


def scan(picture):
    picture.save(file := BytesIO(), "PDF", resolution=144)
    return file.getvalue()


@pytest.mark.parametrize("degrees", [0, 270, 180])
def test_a_scan_is_read_whichever_way_it_lies(reading, picture, degrees):
    turned = picture.rotate(degrees, expand=True)
    read = reading("scan.pdf", scan(turned))
    assert read.blocks() == [" ".join(LINES)]
    assert read.notes == ["read by OCR: page 1"]
    line = read.document.lines[0]
    assert 0.7 < line.confidence <= 1
    box = [edge * side for edge, side in zip(line.box, turned.size * 2, strict=True)]
    assert turned.crop(box).getextrema()[0] < 60, "its box lies on its ink"


def test_a_scan_with_a_watermark_for_its_only_text(pdf, picture):
    file = pdf()
    file.canvas.drawImage(ImageReader(picture), 0, 0, 600, 800)
    assert " ".join(LINES) in file.text(400, 780, "For members only").read().blocks()


def test_a_table_that_is_a_picture_in_a_page_of_text(pdf):
    rows = [["Drug", "Dose", "Route"], ["colchicine", "0.5 mg", "oral"], ["naproxen", "500 mg", "oral"]]
    table = pdf().rules(50, 550, 300, 318, 360).rows((60, 220, 380), 313, rows[0]).rows((60, 220, 380), 332, *rows[1:])
    picture = pdfium.PdfDocument(table.data())[0].render(scale=3, crop=(40, 430, 40, 295)).to_pil()
    file = pdf().text(50, 200, *LINES).text(50, 290, "Table 1. Doses for a flare")
    file.canvas.drawImage(ImageReader(picture), 40, 430, 520, 75)
    read = file.read()
    assert read.tables == [rows]
    assert read.document.lines[0].confidence == 1


def test_a_sentence_whose_end_is_blurred_has_a_low_confidence(reading, picture):
    blurred = picture.copy()
    area = 100, 612, 700, 650
    blurred.paste(picture.crop(area).filter(ImageFilter.GaussianBlur(4.5)), area)
    assert reading("scan.pdf", scan(blurred)).document.lines[-1].confidence < 0.7


def test_a_scan_with_ocr_off_says_so(reading, picture):
    with pytest.raises(InputError, match="needs OCR, which is turned off: page 1"):
        reading("scan.pdf", scan(picture), ocr=False)


def test_a_junk_text_layer_is_told_from_text():
    assert is_junk('!"#$%&\'() *+,-./ !"#$ %&@\\^_ `{}!" #$&@ ¡¢£¤ ¥¦§')
    assert not is_junk(" ".join(LINES))
    assert not is_junk("痛风急性发作时应尽早用药，严重肾功能不全的患者禁用秋水仙碱。" * 20)
