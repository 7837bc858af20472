"""Who may see and decide what: reviewers, their roles, sessions and tokens."""
