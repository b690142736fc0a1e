"""The app: its tabs, and the HTML that they show."""
