"""The HTTP server: who may do what, the REST API, MCP, and the app behind them."""
