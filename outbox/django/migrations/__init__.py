"""One mark for each version of the schema."""
