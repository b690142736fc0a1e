"""Fine-tuning of the extractors."""
