"""What an action, its states and a policy are. Plain data, with no database."""
