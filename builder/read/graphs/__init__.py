"""Tables of triples and other graphs that are already data."""
