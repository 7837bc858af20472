"""One attempt at sending one action, and the state that its outcome leads to."""
