"""The PDF reader and its OCR, measured against pdfplumber and RapidOCR as it comes."""
