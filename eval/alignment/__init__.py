"""Measures alignment: coding names to a terminology, and telling synonyms from look-alikes."""
