"""The ledger: the only record of sources, claims and decisions, in one SQLite file."""
