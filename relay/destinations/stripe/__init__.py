"""The destination type `stripe`."""
