"""Compact classical systems, trained briefly on the same split."""
