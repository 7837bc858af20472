"""`outbox mcp`, which gives an agent tools to propose, read and cancel."""
