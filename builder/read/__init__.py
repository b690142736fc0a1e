"""Sources in, Documents out."""
