"""What slows or stops claims: pauses, circuit breakers and rate limits."""
