"""Removing content, while keys and events stay."""
