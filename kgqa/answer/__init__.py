"""Plan → Cypher → rows → Answer."""
