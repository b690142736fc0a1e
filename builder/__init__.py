"""Turns sources into a knowledge base. Start from `builder.pipeline.build`."""
