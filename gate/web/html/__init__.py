"""Templates, escaping, and the words that pages use."""
