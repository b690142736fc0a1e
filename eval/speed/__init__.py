"""Every feature timed through its interfaces, on an input and on one ten times as large."""
