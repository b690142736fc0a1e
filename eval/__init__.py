"""Scorers, benchmarks and baselines."""
