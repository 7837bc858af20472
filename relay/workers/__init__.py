"""The daemon's poll, and its workers other than those of `delivery` and `hooks`."""
