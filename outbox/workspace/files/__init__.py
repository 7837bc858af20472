"""Paths, ignore rules, and reading the disk without following links."""
