"""Case records → a de-identified Document and its Claims."""
