"""A run's journal and memory in the database, and the lease under which one process writes them."""
