"""What the adapters for all frameworks share."""
