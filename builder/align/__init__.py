"""Alignment: which names are one concept, and which term of a terminology a name is."""
