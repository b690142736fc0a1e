"""Scores the answers to questions."""
