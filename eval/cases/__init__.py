"""How well case records are read, and how fast they are mined."""
