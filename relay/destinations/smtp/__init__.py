"""The destination type `smtp`."""
