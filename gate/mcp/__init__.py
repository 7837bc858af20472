"""`outbox mcp`, the agent's side of MCP. Read `gateway` first."""
