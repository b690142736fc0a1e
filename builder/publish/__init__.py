"""Ledger → graph."""
