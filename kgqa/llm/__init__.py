"""The one interface to language models, and the questions that the templates leave to them."""
