"""Prescription patterns in case records."""
