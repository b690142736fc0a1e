"""The default extractor: a fine-tuned encoder that points at names and classifies their pairs."""
