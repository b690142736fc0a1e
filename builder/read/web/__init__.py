"""Web pages, their infoboxes, and the crawler."""
