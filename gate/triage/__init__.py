"""The policy decides: each proposal is approved, rejected or held for people."""
