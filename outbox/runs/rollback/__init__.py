"""Going back: rolling a run back, rewinding it to a checkpoint, or recovering a failed step."""
