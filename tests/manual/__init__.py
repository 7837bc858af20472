"""The README and the docs, read as a user would."""
