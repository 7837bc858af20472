"""Finding what a checkpoint should hold, and saving it."""
