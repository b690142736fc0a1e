"""QLoRA fine-tuning of a causal language model as an extractor."""
