"""Every file here is made by the tests, and every text is invented."""

from io import BytesIO

import pytest
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfgen.canvas import Canvas

from builder.read.formats import read
from builder.read.reading import ReadOptions
from builder.read.sources import RawSource
from kgqa.schema import default_schema

WIDTH, HEIGHT = 600, 800


class Read:
    """A Reading, as an extractor sees it."""

    def __init__(self, name, data, **options):
        data = data.encode() if isinstance(data, str) else data
        self.document, self.claims, self.notes = read(
            RawSource(name, name, data), default_schema(), ReadOptions(**options)
        )
        document = self.document
        for spans in (document.blocks, document.masks, document.lines):
            position = 0
            for span in spans:
                assert position <= span.start <= span.end <= len(document.text), "spans are in order and apart"
                position = span.end

    def clean(self, span):
        return self.document.passage(*span).text.strip() if span else ""

    def blocks(self, *kinds):
        return [self.clean(block[1:3]) for block in self.document.blocks if block.kind in (kinds or [block.kind])]

    def above(self, words):
        """The headings over the block that holds these words."""
        (found,) = (headings for headings, block in self.document.sections() if words in self.clean(block[1:3]))
        return [self.clean(heading[1:3]) for heading in found]

    @property
    def tables(self):
        return [[list(map(self.clean, row)) for row in table.rows] for table in self.document.tables]

    @property
    def triples(self):
        return [(claim.head, claim.relation, claim.tail) for claim in self.claims]


class Pdf:
    """Places are in points from the top left corner."""

    def __init__(self, **options):
        pdfmetrics.registerFont(UnicodeCIDFont("STSong-Light"))
        self._file = BytesIO()
        self.canvas = Canvas(self._file, pagesize=(WIDTH, HEIGHT), invariant=True, **options)

    def text(self, x, y, *lines, size=10, font=None):
        for number, line in enumerate(lines):
            self.canvas.setFont(font or ("Helvetica" if line.isascii() else "STSong-Light"), size)
            self.canvas.drawString(x, HEIGHT - y - 1.4 * size * number, line)
        return self

    def heading(self, y, words, size=13):
        return self.text(50, y, words, size=size, font="Helvetica-Bold")

    def runs(self, x, y, *runs):
        """Each run is its words, font, size and rise."""
        line = self.canvas.beginText(x, HEIGHT - y)
        for words, font, size, rise in runs:
            line.setFont(font, size)
            line.setRise(rise)
            line.textOut(words)
        self.canvas.drawText(line)
        return self

    def rules(self, left, right, *ys):
        self.canvas.lines([(left, HEIGHT - y, right, HEIGHT - y) for y in ys])
        return self

    def walls(self, top, bottom, *xs):
        self.canvas.lines([(x, HEIGHT - top, x, HEIGHT - bottom) for x in xs])
        return self

    def rows(self, xs, y, *rows):
        """Drawn cell by cell, 16 points to a line; "\\n" wraps a cell."""
        for row in rows:
            for x, cell in zip(xs, row, strict=False):
                self.text(x, y, *filter(None, cell.split("\n")))
            y += 2 + 14 * max(cell.count("\n") + 1 for cell in row)
        return self

    def page(self):
        self.canvas.showPage()
        return self

    def data(self):
        self.canvas.save()
        return self._file.getvalue()

    def read(self, **options):
        return Read("guide.pdf", self.data(), **options)


@pytest.fixture(scope="session")
def reading():
    return Read


@pytest.fixture(scope="session")
def pdf():
    return Pdf
