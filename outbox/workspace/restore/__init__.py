"""Comparing the files with a checkpoint, and putting them back."""
