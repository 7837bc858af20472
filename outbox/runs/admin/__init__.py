"""What a person or a relay does to somebody else's run."""
