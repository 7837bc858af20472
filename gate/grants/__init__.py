"""The PostgreSQL roles that keep an agent from approving, as SQL for `outbox grants`."""
