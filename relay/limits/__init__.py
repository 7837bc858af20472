"""What holds claims back: pauses, circuit breakers and rate limits."""
