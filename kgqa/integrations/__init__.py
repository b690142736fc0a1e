"""Adapters for LlamaIndex and LangChain. Each module imports its framework; nothing else does."""
