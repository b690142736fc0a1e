"""A question with its names → a typed Plan."""
