"""Sealing the audit record, and verifying it.

`tree`, `leaves` and `checkpoints` are the formats, and need no database. Checkpoints that people
keep depend on every byte that they hash, so none of that may change.
"""
