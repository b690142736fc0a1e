"""The model-written sample corpus."""
