"""Signing in, and finding out who a request comes from."""
