"""The index by which the inbox searches, filters and sorts."""
