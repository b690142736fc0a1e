"""Prose to Claims: the structure of a Document, wording rules and the span model."""
