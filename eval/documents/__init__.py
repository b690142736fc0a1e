"""Measures answers from real documents against files of cases."""
