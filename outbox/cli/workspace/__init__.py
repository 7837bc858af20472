"""The commands for checkpoints of files. They need no database, and start quickly."""
