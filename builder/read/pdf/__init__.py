"""PDF: from glyphs on pages to blocks and tables in reading order."""
