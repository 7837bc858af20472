"""Taking a checkpoint of a run's context, memory and files."""
