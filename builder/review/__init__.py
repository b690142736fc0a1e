"""Expert review: what to look at, the decisions taken, and reports on quality."""
