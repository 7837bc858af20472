"""What an agent does in its own transaction: enqueue, cancel and reopen."""
