"""The published graph in other tools' formats."""
