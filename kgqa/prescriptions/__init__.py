"""Herbal prescriptions as people write them, and what is known of their herbs."""
