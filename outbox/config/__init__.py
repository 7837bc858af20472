"""`outbox.toml`: its loader, and the settings of each of its tables."""
