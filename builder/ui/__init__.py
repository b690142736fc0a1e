"""The builder's side of the app, and the commands that start and deploy it."""
