"""The work that no action sets off: heartbeats, sweeps, retention and recovery."""
