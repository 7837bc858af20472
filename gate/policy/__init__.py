"""The policy: its language, its checks, its totals and its stored versions."""
