"""The one way in for Cypher that the project did not write."""
