"""Reading actions, and how they stand. Nothing here decides or sends."""
