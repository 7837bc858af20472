"""The work that no action sets off: heartbeats, sweeps, seals, retention and recovery."""

SECONDS_BETWEEN_BATCHES = 0.1  # SQLite's other writers poll for their turn.
