"""The private folder in which a workspace's checkpoints are kept."""
