"""Finds the names in a question."""
