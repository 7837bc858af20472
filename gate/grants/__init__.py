"""The PostgreSQL roles that keep an agent from approving."""
