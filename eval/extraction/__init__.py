"""How well, and how fast, an extractor finds triples."""
