"""The bilingual lexicon of common clinical names, and the spelling rules that names are compared by."""
