"""What a language model adds: as an extractor, and as a writer of Cypher beside other libraries."""
