"""Calls of the functions that the operator lists."""
