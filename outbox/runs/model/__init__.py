"""What a run's entries, tools and reports are. Plain data, with no database."""
