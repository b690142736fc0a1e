"""The published graph: immutable snapshots computed from the ledger."""
