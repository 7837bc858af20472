"""The kinds of step that a run records, and how each is undone."""
