"""The clinical wording that the rules read. README.md explains the notation of the files."""
